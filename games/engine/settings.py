"""The cooperative game's settings."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.errors import Malformed
from games.engine.fields import Json, field, known
from games.engine.seats import Colour


@dataclass(frozen=True)
class Settings:
    open_cards: int
    easy_landing: list[Colour]
    helping: bool
    special_die: bool


def read_settings(data: Json, colours: Sequence[Colour]) -> Settings:
    for name in data:
        known(name, Settings.__dataclass_fields__, "setting")
    open_cards = field(data, "open_cards", int)
    if not 1 <= open_cards <= len(colours):
        raise Malformed('"open_cards" must be from 1 to the number of players')
    easy = [known(one, colours, "seated colour") for one in field(data, "easy_landing", list)]
    return Settings(
        open_cards, easy, field(data, "helping", bool), field(data, "special_die", bool)
    )
