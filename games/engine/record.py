"""The game record: a whole game as portable JSON, without names."""

from collections.abc import Iterable

from games.engine.actions import read_action
from games.engine.board import board_named
from games.engine.competitive import Competitive
from games.engine.cooperative import Cooperative
from games.engine.errors import Malformed, RuleError
from games.engine.fields import Json, choice, field, typed
from games.engine.mission import Mission
from games.engine.position import Position
from games.engine.real_blocks import RealBlocks
from games.engine.seats import read_seats

FORMAT = 1
# The one list of modes. Each other layer finds its part by the mode's name: see games/modes/.
MODES: dict[str, type[Position]] = {
    rules.mode: rules for rules in (Cooperative, RealBlocks, Mission, Competitive)
}


class BadRecord(RuleError):
    """A record that can't be played. `action` is the index at fault, or None for the set-up."""

    def __init__(self, why: str, action: int | None = None) -> None:
        super().__init__(why)
        self.action = action


def opening(setup: Json) -> Position:
    """The position before any action, from a record's set-up."""
    if field(setup, "format", int) != FORMAT:
        raise Malformed(f"unknown format: only format {FORMAT} can be read")
    rules = MODES[choice(setup, "mode", MODES)]
    board = board_named(choice(setup, "board", rules.boards))
    bases = read_seats(setup, rules.players_on(board))
    first = choice(setup, "first", bases)
    return rules.set_up(setup, board=board, bases=bases, colours=[*bases], first=first, turn=first)


def write(setup: Json, actions: Iterable[Json]) -> Json:
    return setup | {"actions": list(actions)}


def replay(record: object) -> Position:
    """The position after a record's last action."""
    try:
        data = typed(record, dict, "a record")
        position = opening(data)
        actions = field(data, "actions", list)
    except RuleError as error:
        raise BadRecord(str(error)) from error
    for index, action in enumerate(actions):
        try:
            position.play(read_action(action))
        except RuleError as error:
            raise BadRecord(str(error), index) from error
    return position
