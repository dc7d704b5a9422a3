"""Playing at a table: pupils, the teacher and robots all come through `play`."""

from dataclasses import dataclass, replace

from django.utils import timezone

from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Seat, Table
from games import playing
from games.engine.actions import MASTER, Action, Adjust, Choose
from games.engine.cooperative import Cooperative
from games.engine.errors import Illegal
from games.models import Actor, Game


@dataclass(frozen=True)
class Seen:
    """The position that the sender of a command was looking at."""

    game: int
    version: int


def game_as_seen(table: Table, seen: Seen, action: Action | None = None) -> Game:
    if table.game is None:
        raise Refusal("not-started")
    # Three children may choose a square at once, and all of them succeed.
    any_version = isinstance(action, Choose)
    if seen.game != table.game.pk or not (any_version or seen.version == table.game.version):
        raise Refusal("stale")
    return table.game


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
    helped = bool(children) and all(pupil.helped for pupil in children)
    play(seat.table, action, Actor.HELPED if helped else Actor.HOLDER, log.take_command_id())


def by_teacher(log: Log, table: Table, seen: Seen, action: Action, child_chose: bool) -> None:
    """Her own actions, and those that she makes for a child. A pause doesn't hold her back."""
    position = game_as_seen(table, seen, action).position
    if action == Adjust(MASTER) and isinstance(position, Cooperative) and position.phase == "move":
        assert isinstance(action, Adjust)
        position.adjusted(action.settings)  # Refuse a bad change now, while she is looking.
        table.held = {**table.held, **action.settings}
        log.add(Kind.HELD, table)
    else:
        helped = child_chose and action.by != MASTER
        play(table, action, Actor.HELPED if helped else Actor.TEACHER, log.take_command_id())


def play(table: Table, action: Action, actor: Actor, command_id: str = "") -> None:
    assert table.game is not None
    outcome = playing.play(table.game, action, actor, command_id)
    # A trio that keeps changing its mind is still waiting for its square.
    if not isinstance(action, Choose) or outcome.agreed is not None:
        _moved_on(table)


def undo(log: Log, table: Table, seen: Seen) -> None:
    try:
        playing.undo(game_as_seen(table, seen), log.take_command_id())
    except Illegal as error:
        raise Refusal("nothing-to-undo") from error
    _moved_on(table)


def _moved_on(table: Table) -> None:
    table.waiting_since = timezone.now()
    table.talk = replace(table.talk, suggestions=(), asks=())
