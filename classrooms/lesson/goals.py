"""A proper end: a table stops at its goal, and finishes there or plays on."""

from dataclasses import replace

from classrooms.lesson import moves
from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.models import Seat
from games.engine.actions import MASTER, End
from games.models import Actor


def finish(log: Log, seat: Seat, game: int) -> None:
    """The game master's `end`, which she has allowed by setting the goal."""
    _check_at_goal(seat, game)
    moves.play(seat.table, End(MASTER, seat.colour), Actor.HOLDER, log.take_command_id())


def play_on(seat: Seat, game: int) -> None:
    _check_at_goal(seat, game)
    seat.table.talk = replace(seat.table.talk, played_on=True)


def _check_at_goal(seat: Seat, game: int) -> None:
    """Any version will do, as robots may have played on meanwhile."""
    if seat.table.game_id != game or not seat.table.at_goal:
        raise Refusal("stale")
    moves.check_in_play(seat)
