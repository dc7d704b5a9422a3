"""Setting a new game up from the game master's choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.engine.board import Board, board_named
from games.engine.cooperative import Cooperative
from games.engine.deck import Card
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL, LEVELS
from games.engine.record import FORMAT, MODES
from games.engine.seats import COLOURS, Colour, usual_seats
from games.modes import mode_named


@dataclass(frozen=True, kw_only=True)
class Choices:
    """Each game takes what concerns it, so a table can change game and keep its choices."""

    players: int
    mode: str = Cooperative.mode
    level: str = DEFAULT_LEVEL
    changes: Mapping[str, Any] = field(default_factory=dict)  # To single fields of the level.
    eased: Sequence[Colour] = ()  # Easy landing for these, whatever the level.
    deck: Sequence[Card] = ()  # Composed by the game master; dealt if empty.
    short: bool = False
    challenge: bool = True
    mission: int = 1

    @property
    def box(self) -> Board:
        """The level's board, for the blocks and the die that come with it."""
        return board_named(LEVELS[self.level].board)

    @property
    def board(self) -> Board:
        """The level's, in a mode that can be played on it."""
        wanted, boards = LEVELS[self.level].board, MODES[self.mode].boards
        return board_named(wanted if wanted in boards else boards[0])

    @property
    def table_sizes(self) -> range:
        return MODES[self.mode].players_on(self.box)


def new_setup(choices: Choices, chance: Random) -> Json:
    """The head of a game record."""
    colours = COLOURS[: choices.players]
    return {
        "format": FORMAT,
        "board": choices.board.name,
        "mode": choices.mode,
        "seats": usual_seats(choices.players),
        "first": chance.choice(colours),
        **mode_named(choices.mode).set_up(choices, colours, chance),
    }
