"""Whatever a teacher, her tablets and the clock do, in any order, the lesson stays whole.

The rules and the checks are in `corrections/`. To add a rule, write a `@step` method that chooses
with `self.one_of`, acts, and says whom it `moves` or `adapts`, or who `made` a game's act. To add a
check, write an `@invariant`. A new file's class joins the bases of `AnyLesson`.

For a long run on new stories, set DEBLOC_TEST_STORIES to their number.
"""

import os
import sys
from random import Random
from unittest.mock import patch

from django.utils import timezone
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.classrooms.corrections.checks import Checks
from tests.classrooms.corrections.missions import Missions
from tests.classrooms.corrections.real_blocks import RealBlocks
from tests.classrooms.corrections.tablets import Tablets
from tests.classrooms.corrections.teacher_leads import TeacherLeads
from tests.classrooms.corrections.teacher_runs import TeacherRuns
from tests.classrooms.corrections.teacher_seats import TeacherSeats
from tests.classrooms.corrections.time_passes import TimePasses
from tests.reports.script import stopped_clock

LONG_RUN = int(os.environ.get("DEBLOC_TEST_STORIES", "0"))
STORIES = settings(
    max_examples=LONG_RUN or 8,
    stateful_step_count=40,
    derandomize=not LONG_RUN,
    phases=[Phase.generate],  # Shortening a story takes minutes, and it can be read as it is.
    report_multiple_bugs=False,
)


class AnyLesson(
    TeacherRuns, TeacherLeads, TeacherSeats, Tablets, Missions, RealBlocks, TimePasses, Checks
):
    def teardown(self):
        if hasattr(self, "room") and not sys.exception():
            self.the_lesson_can_always_be_set_going()
        self.teacher.classes.all().delete()


def test_a_lesson_survives_any_corrections(transactional_db, teacher, settings):
    settings.GAME_SEED = "corrections"
    today = timezone.now()

    def story():
        clock.time = today
        return AnyLesson()

    with stopped_clock() as clock, patch("classrooms.preparing.tables.Random", lambda: Random(0)):
        AnyLesson.teacher, AnyLesson.clock = teacher, clock
        run_state_machine_as_test(story, settings=STORIES)
