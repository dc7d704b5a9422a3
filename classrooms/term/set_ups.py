"""What a plan asks of a table, in each way of playing."""

from classrooms.models.values import Means, PlaysWith
from classrooms.term.plans import Plan
from games.engine.fields import Json
from games.engine.real_blocks import RealBlocks


def set_up_for(plan: Plan, means: Means) -> Json:
    play = plan.young if means.young else plan.play
    if means.plays_with == PlaysWith.BLOCKS:  # The plan says what stands in for the rest.
        return {"mode": RealBlocks.mode, "level": play.level, "changes": play.changes}
    return {
        "mode": play.mode,
        "level": play.level,
        "changes": play.changes,
        "challenge": play.challenge,
    }
