"""What a plan adds to a lesson: its timer, the class's goal, and its resolution."""

from django.utils import timezone

from classrooms import limits
from classrooms.lesson.changes import Change
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Session, Table
from classrooms.names import visible
from classrooms.term.plans import plan_numbered
from classrooms.term.steps import minutes_of
from games.engine.levels import FIRST_STEPS


def begin_play(change: Change) -> None:
    """With the first table that sets off today. The timer only shows: nothing reads it."""
    session, plan = change.session, plan_numbered(change.session.plan)
    if not plan or session.timer_from:
        return
    session.timer_from = timezone.now()
    session.timer_minutes = minutes_of(plan, session.means)[Session.Stage.BOARDS]
    if plan.class_goal and not session.class_goal:
        playing = [table for table in change.tables if table.present] or change.tables
        session.class_goal = sum(map(_share, playing))


def _share(table: Table) -> int:
    """One game's towers, or two games' at First steps."""
    return 2 if table.level == FIRST_STEPS else table.goal or table.seat_count


def set_timer(change: Change, minutes: int) -> None:
    """To its whole length, so that a tap which comes twice adds nothing. 0 hides it."""
    if not change.session.timer_from or not 0 <= minutes <= limits.TIMER_MINUTES:
        raise Refusal("illegal")
    change.session.timer_minutes = minutes
    change.log.add(Kind.TIMED, minutes=minutes)


def resolve(change: Change, typed: str) -> None:
    """The log only says that there is one: her words may name a child."""
    resolution = visible(typed)
    if len(resolution) > limits.RESOLUTION_LENGTH:
        raise Refusal("long-resolution")
    if change.session.names_erased_at or not change.session.plan:
        raise Refusal("illegal")
    change.session.resolution = resolution
    change.log.add(Kind.RESOLVED)
