"""Playing at a table: pupils, the teacher and robots all come through `play`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import not_
from typing import Any

from django.utils import timezone

from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Seat, Session, Table
from classrooms.models.values import Notice
from games import history, playing
from games.engine.actions import MASTER, TABLE, Action, Adjust, Choose
from games.engine.cooperative import Cooperative
from games.engine.errors import Illegal
from games.engine.fields import Json
from games.engine.position import Position
from games.models import Actor, Game


@dataclass(frozen=True)
class Seen:
    """The position that the sender of a command was looking at."""

    game: int
    version: int


def game_as_seen(table: Table, seen: Seen, action: Action | None = None) -> Game:
    if (game := table.game) is None:
        raise Refusal("not-started")
    # Three children may choose a square at once, and all of them succeed.
    any_version = isinstance(action, Choose)
    if seen.game != game.pk or not (any_version or seen.version == game.version):
        raise Refusal("stale")
    return game


def check_open(session: Session) -> None:
    if session.finished_at:
        raise Refusal("finished")


def check_in_play(seat: Seat) -> None:
    if seat.table.paused:
        raise Refusal("paused")
    if seat.robot:
        raise Refusal("illegal")


def by_pupil(log: Log, seat: Seat, seen: Seen, action: Action) -> None:
    game_as_seen(seat.table, seen, action)
    check_in_play(seat)
    # On a colour that children share, one child's help is not the others'.
    children = [pupil for pupil in seat.pupils if not pupil.adult]
    helped = action.by != TABLE and bool(children) and all(pupil.helped for pupil in children)
    play(seat.table, action, Actor.HELPED if helped else Actor.HOLDER, log.take_command_id())


def by_teacher(log: Log, table: Table, seen: Seen, action: Action, child_chose: bool) -> None:
    """Her own actions, and those that she makes for a child. A pause doesn't hold her back."""
    position = game_as_seen(table, seen, action).position
    check_open(table.session)
    if action == Adjust(MASTER) and isinstance(position, Cooperative) and position.phase == "move":
        assert isinstance(action, Adjust)
        position.adjusted(action.settings)  # Refuse a bad change now, while she is looking.
        table.held = {**table.held, **action.settings}
        log.add(Kind.HELD, table)
    else:
        helped = child_chose and action.by != MASTER
        play(table, action, Actor.HELPED if helped else Actor.TEACHER, log.take_command_id())
    if isinstance(action, Adjust):
        _note_easing(table)


def play(table: Table, action: Action, actor: Actor, command_id: str = "") -> None:
    assert table.game is not None
    if table.at_goal and actor != Actor.ROBOT and action.by != MASTER:
        table.talk = replace(table.talk, played_on=True)
    outcome = playing.play(table.game, action, actor, command_id)
    # A trio that keeps changing its mind is still waiting for its square.
    if not isinstance(action, Choose) or outcome.agreed is not None:
        _moved_on(table)


def can_undo(table: Table, position: Position) -> bool:
    """A result stands once its day is over."""
    settled = table.session.finished_at or position.ended or (position.over and table.seats_freed)
    return bool(table.game and table.game.version and not settled)


def undo(log: Log, table: Table, seen: Seen) -> None:
    """Take back what was last decided. Rules that waited for a move were decided before it."""
    game = game_as_seen(table, seen)
    check_open(table.session)
    if not can_undo(table, game.position):
        raise Refusal("nothing-to-undo")
    now = {"round_number": table.round_number, "version": game.version}
    if table.held and table.events.filter(kind=Kind.HELD, **now).exists():
        table.held, undone = {}, Adjust(MASTER).as_json()
        log.add(Kind.HELD_UNDONE, table)
    else:
        undone = go_back(log, table, MASTER)
    table.talk = replace(table.talk, notice=Notice(table.revision + 1, undone["do"], undone["by"]))
    _note_easing(table)


def go_back(log: Log, table: Table, by: str) -> Json:
    """To before the last action that a person made, which is returned."""
    assert table.game is not None
    try:
        voided = playing.undo(table.game, log.take_command_id(), by)
    except Illegal as error:
        raise Refusal("nothing-to-undo") from error
    for event in filter(playing.is_deferred, reversed(voided)):
        table.held = {**event.action["settings"], **table.held}
    _moved_on(table)
    undone: Json = voided[0].action
    return undone


def _note_easing(table: Table) -> None:
    """One pupil's easy landing doesn't count: the console may be on the wall."""
    assert table.game is not None
    ease: dict[str, Callable[[Any], int]] = {
        "easy_landing": lambda colours: len(colours) == table.seat_count,
        "helping": int,
        "open_cards": int,
        "special_die": not_,
        "ordered": not_,
    }
    was = history.opening(table.game.setup, table.game).adjustable()
    now = {**table.game.position.adjustable(), **table.held}
    table.eased = any(ease[rule](now[rule]) > ease[rule](was[rule]) for rule in ease.keys() & was)


def _moved_on(table: Table) -> None:
    table.waiting_since = timezone.now()
    played_on = table.talk.played_on and table.goal_reached
    table.talk = replace(table.talk, suggestions=(), asks=(), played_on=played_on)
