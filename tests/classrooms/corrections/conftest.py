import pytest
from django.utils import timezone

from tests.classrooms.corrections.room import Room
from tests.lessons import make_session
from tests.reports.script import stopped_clock


@pytest.fixture
def new_room(transactional_db, teacher, settings):
    """Takes the arguments of `make_session`."""
    settings.GAME_SEED = "tests"
    now = timezone.now()
    with stopped_clock() as clock:
        clock.time = now
        yield lambda *tables, **choices: Room(make_session(teacher, *tables, **choices), clock)


@pytest.fixture
def room(new_room):
    return new_room(["Ana", "Bo", "Cy", "Di"], ["Ed", "Flo", "Gus"], level="teamwork")
