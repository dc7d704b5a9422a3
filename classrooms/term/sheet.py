"""A lesson's plan in the teacher's words, for the page and the PDF alike."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classrooms.models import Sign
from classrooms.models.values import Means
from classrooms.term.plans import Plan
from classrooms.term.steps import Step, in_minutes, steps_of


@dataclass(frozen=True)
class Box:
    title: str
    points: list[str]


@dataclass(frozen=True)
class Sheet:
    title: str
    subtitle: str
    aim: str
    before: list[Box]
    steps: list[Step]
    after: list[Box]
    caution: str


def sheet_of(plan: Plan, minutes: int = Means.minutes) -> Sheet:
    words = plan.words
    signs = ", ".join(str(Sign(sign).label).lower() for sign in plan.signs)
    materials = [
        _("A projector, and your phone to step through the lesson."),
        _("For each table of 3 to 6: a tablet, or a board, blocks, cards and a die."),
        _("A large sheet of paper, for what the class writes."),
    ]
    return Sheet(
        title=words.title,
        subtitle=" · ".join([plan.label, in_minutes(minutes), words.game]),
        aim=words.aim,
        before=[
            Box(_("Links to the programme"), words.programme),
            Box(_("Materials"), materials),
            Box(_("Today’s skill, in the children’s words"), [words.skill]),
            Box(_("Sentence starters"), words.starters),
        ],
        steps=steps_of(plan, Means(minutes=minutes)),
        after=[
            Box(
                _("What success looks like"),
                [*words.success, _("In your grid: %(signs)s.") % {"signs": signs}],
            ),
            Box(_("What the class writes down"), [words.written, _("Its resolution.")]),
            Box(pgettext("lesson plan", "Easier"), [words.easier]),
            Box(pgettext("lesson plan", "Harder"), [words.harder]),
            Box(_("With one screen"), [words.screen]),
            Box(_("With real blocks"), [words.blocks]),
            Box(_("At age five"), [words.young]),
            Box(_("Sentence starters at age five"), words.young_starters),
        ],
        caution=_(
            "A language model wrote this plan. Its links to the programme are pointers: check "
            "them against the official texts."
        ),
    )
