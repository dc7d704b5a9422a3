"""The steps through which the projector leads a lesson, fitted to her slot."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from classrooms.models import Session
from classrooms.models.values import Means, PlaysWith
from classrooms.term.plans import Plan, plan_numbered

Stage = Session.Stage
SLOTS = (20, 30, 45, 60)  # Minutes.

NAMES: dict[str, object] = {
    Stage.RECALL: pgettext_lazy("step", "To begin"),
    Stage.SKILL: pgettext_lazy("step", "Today’s skill"),
    Stage.DEMO: pgettext_lazy("step", "Demonstration"),
    Stage.JOIN: pgettext_lazy("step", "The code"),
    Stage.BOARDS: pgettext_lazy("step", "Play"),
    Stage.DEBRIEF: pgettext_lazy("step", "The debrief"),
    Stage.RESOLUTION: pgettext_lazy("step", "Our resolution"),
    Stage.VILLAGE: pgettext_lazy("step", "The village"),
}
# In a slot of the usual length. Play takes whatever is left.
USUAL_MINUTES: dict[str, int] = {
    Stage.RECALL: 2,
    Stage.SKILL: 4,
    Stage.DEMO: 4,
    Stage.JOIN: 3,
    Stage.DEBRIEF: 6,
    Stage.RESOLUTION: 2,
    Stage.VILLAGE: 2,
}


@dataclass(frozen=True)
class Step:
    stage: str
    name: str
    minutes: int
    advice: str  # What she says and does.

    @property
    def length(self) -> str:
        return in_minutes(self.minutes)


def in_minutes(minutes: int) -> str:
    return _("%(minutes)d min") % {"minutes": minutes}


def minutes_of(plan: Plan, means: Means) -> dict[str, int]:
    """By stage, in order. They add up to her slot."""
    shrunk = min(1, means.minutes / Means().minutes)
    talk = {
        stage: max(1, int(minutes * shrunk))
        for stage, minutes in (USUAL_MINUTES | plan.minutes).items()
    }
    every = talk | {Stage.BOARDS: means.minutes - sum(talk.values())}
    return {str(stage): every[stage] for stage in NAMES}


def steps_of(plan: Plan, means: Means) -> list[Step]:
    names, advice = dict(NAMES), _usual_advice(plan) | plan.words.say
    if means.plays_with != PlaysWith.TABLETS:
        names[Stage.JOIN] = pgettext_lazy("step", "Taking our places")
        advice[Stage.JOIN] = _("Children find their name and their colour on the screen, and sit.")
    return [
        Step(stage, str(names[stage]), minutes, advice.get(stage, ""))
        for stage, minutes in minutes_of(plan, means).items()
    ]


def steps_in(session: Session) -> list[Step]:
    """Free play has a few of them too, with no times."""
    if plan := plan_numbered(session.plan):
        return steps_of(plan, session.means)
    stages = [Stage.JOIN, Stage.BOARDS, Stage.DEBRIEF, Stage.VILLAGE]
    return [Step(stage, str(NAMES[stage]), 0, "") for stage in stages]


def _usual_advice(plan: Plan) -> dict[str, str]:
    empty = _("Show the empty meadow: “Every tower that you build will stand here.”")
    again = _("Read last time’s resolution, if any. “Who has tried it since? What happened?”")
    return {
        Stage.RECALL: empty if plan.number == 1 else again,
        Stage.JOIN: _("Each table takes its tablet and scans the code. Children tap their names."),
        Stage.DEBRIEF: " ".join(plan.words.questions),
        Stage.RESOLUTION: _("“What shall we do better next time?” Agree on one sentence."),
        Stage.VILLAGE: _("Count the class’s towers together, then tidy up."),
    }
