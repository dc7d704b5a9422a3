"""Setting a new game up from the game master's choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from games.engine.board import BOARD
from games.engine.competitive import FEWEST_FOR_SHORT, Competitive
from games.engine.cooperative import Cooperative
from games.engine.deck import deal
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL, LEVELS
from games.engine.record import FORMAT
from games.engine.seats import COLOURS, Colour, usual_seats


@dataclass(frozen=True, kw_only=True)
class Choices:
    """Each game takes what concerns it, so a table can change game and keep its choices."""

    players: int
    mode: str = Cooperative.mode
    level: str = DEFAULT_LEVEL
    changes: Json = field(default_factory=dict)  # To single fields of the level.
    eased: Sequence[Colour] = ()  # Easy landing for these, whatever the level.
    deck: Sequence[Json] = ()  # Composed by the game master; dealt if empty.
    short: bool = False


def new_setup(choices: Choices, chance: Random) -> Json:
    """The head of a game record."""
    colours = COLOURS[: choices.players]
    return {
        "format": FORMAT,
        "board": BOARD.name,
        "mode": choices.mode,
        "seats": usual_seats(choices.players),
        "first": chance.choice(colours),
        **PARTS[choices.mode](choices, colours, chance),
    }


def _cooperative(choices: Choices, colours: Sequence[Colour], chance: Random) -> Json:
    level = replace(LEVELS[choices.level], **choices.changes)
    settings = level.settings(colours)
    easy = {*settings["easy_landing"], *choices.eased}
    deck = list(choices.deck) or [card.as_json() for card in deal(colours, level.ordered, chance)]
    chance.shuffle(deck)
    return {
        "settings": settings | {"easy_landing": [colour for colour in colours if colour in easy]},
        "deck": deck,
    }


def _competitive(choices: Choices, colours: Sequence[Colour], chance: Random) -> Json:
    return {"settings": {"short": choices.short and len(colours) >= FEWEST_FOR_SHORT}}


PARTS: dict[str, Callable[[Choices, Sequence[Colour], Random], Json]] = {
    Cooperative.mode: _cooperative,
    Competitive.mode: _competitive,
}
