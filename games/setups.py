"""Setting a new game up from the game master's choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.engine.cooperative import Cooperative
from games.engine.deck import Card
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL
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


def new_setup(choices: Choices, chance: Random) -> Json:
    """The head of a game record."""
    colours = COLOURS[: choices.players]
    return {
        "format": FORMAT,
        "board": MODES[choices.mode].boards[0],
        "mode": choices.mode,
        "seats": usual_seats(choices.players),
        "first": chance.choice(colours),
        **mode_named(choices.mode).set_up(choices, colours, chance),
    }
