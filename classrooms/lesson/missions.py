"""Missions at a table: time to plan, which one comes next, and whether its pupils may start it."""

from classrooms import limits
from classrooms.lesson import questions
from classrooms.models import Table
from games.engine.mission import Mission
from games.engine.position import Position
from games.missions import NUMBERS


def is_planning(table: Table, position: Position | None) -> bool:
    """Until a pupil says that they have a plan, no robot gives the first move away."""
    untouched = isinstance(position, Mission) and not position.over and not any(position.plays)
    return untouched and not table.talk.has_a_plan


def following(table: Table) -> int | None:
    """The same one until it is won, and none after the last."""
    if isinstance(position := table.position, Mission) and position.finished:
        return table.mission + 1 if table.mission + 1 in NUMBERS else None
    return table.mission


def on_offer(table: Table, position: Position | None) -> int | None:
    """If she allows it, and once the closing questions are answered."""
    if not (position and position.over) or table.paused or table.session.finished_at:
        return None
    allowed = table.free_missions
    if isinstance(position, Mission):
        # Those that she has set lead one to the next, until she ends one.
        allowed = position.finished and (allowed or not table.talk.in_spare_time)
    asked = questions.unanswered(table, position)
    answering = any(questions.asked_on(table, place) for place, _question in asked)
    if not allowed or answering or table.round_number >= limits.ROUNDS_PER_TABLE:
        return None
    return following(table)
