"""Reading a game's log: the actions that stand, and the positions they led through."""

from collections.abc import Iterable, Iterator

from games.engine import record
from games.engine.actions import read_action
from games.engine.fields import Json, typed
from games.engine.position import Outcome, Position
from games.models import Event, Game, decoding


def standing(events: Iterable[Event]) -> list[Event]:
    """The events that no undo has voided, less the undos themselves."""
    kept: list[Event] = []
    for event in events:
        if event.back_to is None:
            kept.append(event)
        else:
            kept = [earlier for earlier in kept if earlier.number <= event.back_to]
    return kept


def opening(setup: object, of: object) -> Position:
    with decoding(f"The set-up of {of}"):
        return record.opening(typed(setup, dict, "a set-up"))


def retrace(position: Position, events: Iterable[Event]) -> Iterator[tuple[Event, Outcome]]:
    """Play events on a position, stopping after each. Raises `Damaged` if one can't be played."""
    for event in events:
        with decoding(event):
            outcome = position.play(read_action(event.action))
        yield event, outcome


def position_after(game: Game, events: Iterable[Event]) -> Position:
    position = opening(game.setup, game)
    for _ in retrace(position, events):
        pass
    return position


def as_record(game: Game) -> Json:
    opening(game.setup, game)
    return record.write(game.setup, (event.action for event in standing(game.events.all())))
