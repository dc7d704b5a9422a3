"""What can be printed, as plain data for the process that draws it."""

from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext_lazy as _

from games.engine.actions import Face
from games.engine.board import Board, board_named
from games.engine.cooperative import Cooperative, die_of
from games.engine.deck import Card, deal
from games.engine.levels import FIRST_STEPS, LEVELS
from games.engine.seats import COLOURS, Colour

PARTS = {
    "kit": _("The whole game"),
    "board": _("The board"),
    "cards": _("Cards and blocks"),
    "rules": _("The rules"),
    "plan": _("Lesson plan"),
}
BLOCKS = ("cubes", "stickers", "none")
TABLE_SIZES = Cooperative.players_on(board_named("small"))
PLAIN_DIE = die_of(board_named("classic"), special=False)


@dataclass(frozen=True)
class Order:
    """With no level, it is for all those of the classic board; with no players, for any number."""

    part: str = "kit"
    tiles: bool = False
    level: str | None = None
    players: int | None = None
    tables: int = 1
    blocks: str = "stickers"

    @property
    def first_steps(self) -> bool:
        return self.level == FIRST_STEPS

    @property
    def box(self) -> Board:
        return board_named(LEVELS[self.levels[0]].board)

    @property
    def levels(self) -> list[str]:
        return [self.level] if self.level else [name for name in LEVELS if name != FIRST_STEPS]

    @property
    def sizes(self) -> list[int]:
        return [self.players] if self.players else list(Cooperative.players_on(self.box))

    @property
    def is_playable(self) -> bool:
        return set(self.sizes) <= set(Cooperative.players_on(self.box))

    @property
    def tiled(self) -> bool:
        """On one sheet, the classic board is too small for a cube that a child could hold."""
        return not self.first_steps and (self.tiles or self.blocks == "cubes")

    # What one table needs.

    @property
    def colours(self) -> tuple[Colour, ...]:
        return COLOURS[: max(self.sizes)]

    @property
    def pieces(self) -> list[Colour]:
        """With every level comes the competitive game, and its spare block."""
        each = 0 if self.blocks == "none" else self.box.blocks_each + (not self.level)
        return [colour for colour in self.colours for _block in range(each)]

    @property
    def dice(self) -> list[tuple[Face, ...]]:
        """Every classroom has plain ones."""
        dice = (die_of(self.box, LEVELS[level].special_die) for level in self.levels)
        return [die for die in dict.fromkeys(dice) if die != PLAIN_DIE]

    @property
    def colour_cards(self) -> tuple[Colour, ...]:
        return () if self.first_steps else self.colours

    @property
    def decks(self) -> list[list[Card]]:
        """The same at every printing, so that a lost card can be replaced."""
        if self.first_steps:
            return [[Card(COLOURS[:size], ordered=False)] for size in self.sizes]
        kinds = sorted({LEVELS[level].ordered for level in self.levels})
        return [deal(COLOURS[:n], ordered, Random(n)) for ordered in kinds for n in self.sizes]

    @property
    def places(self) -> list[str]:
        return [spot.picture for spot in self.box.squares.values() if spot.picture]


@dataclass(frozen=True)
class Nameplate:
    name: str  # Blank: to be written by hand.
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
    address: str  # What to type on a tablet that can't scan.
    tables: tuple[Tent, ...]
    everyone: tuple[Nameplate, ...] = ()  # The whole class, for tents that outlast a seating plan.
