"""What can be printed, as plain data for the process that draws it."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.engine.cooperative import Cooperative
from games.engine.levels import LEVELS

PARTS = {
    "kit": _("The whole game"),
    "board": _("The board"),
    "cards": _("Cards and counters"),
    "rules": _("The rules"),
    "plan": _("Lesson plan"),
}
TABLE_SIZES = Cooperative.players
PRINTED_LEVELS = {name: level for name, level in LEVELS.items() if level.board == "classic"}


@dataclass(frozen=True)
class Order:
    part: str = "kit"
    tiles: bool = False
    level: str | None = None
    players: int | None = None
    """With no level or no number of players, there are decks for all of them."""


@dataclass(frozen=True)
class Nameplate:
    name: str
    picture: str


@dataclass(frozen=True)
class Tent:
    number: int
    code: str
    link: str
    pupils: tuple[Nameplate, ...] = ()


@dataclass(frozen=True)
class Tents:
    classroom: str
    address: str
    """What to type on a tablet that can't scan."""
    tables: tuple[Tent, ...]
    everyone: tuple[Nameplate, ...] = ()
    """The whole class, for tents that outlast one seating plan."""
