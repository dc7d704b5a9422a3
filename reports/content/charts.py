"""A round's two charts: its turns in a row, and who did something to whom."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from games.engine.actions import Roll
from games.engine.seats import Colour
from reports.content.naming import Names
from reports.content.parts import FULL_WIDTH, Cell, Chart, Column, Section, Text
from reports.content.shapes import Block, Dot, Label, Line, Picture, Shape, Spot, arrow
from reports.content.words import NOTHING, duration, filled
from reports.inks import AMBER, INK, MUTED, PRIMARY, WHITE
from reports.measures.rounds import Act, PlayedRound
from reports.measures.seating import Author

LANE = 13
TOP, LEFT, RIGHT = 19, 20, 22
FLAG = 15
TICKS = 7
FEWEST_COLUMNS = 20

Pairs = Sequence[tuple[Author, Author]]


class Timeline:
    """A lane for each colour and a column for each roll. Each mode marks its own events on it."""

    def __init__(self, played: PlayedRound) -> None:
        self.colours = played.position.colours
        self.bottom = TOP + LANE * len(self.colours)
        self.rolls: list[Act] = []
        self.step = (FULL_WIDTH - LEFT - RIGHT) / max(played.position.rolls, FEWEST_COLUMNS)
        self.columns: dict[int, float] = {}
        for act in played.acts:
            if isinstance(act.action, Roll):
                self.rolls.append(act)
            self.columns[act.number] = LEFT + self.step * len(self.rolls)
        self.lines: list[Shape] = []
        self.marks: list[Shape] = []
        self.flags: list[tuple[float, str]] = []

    def join(self, act: Act, other: Colour) -> None:
        """An arrow from the colour that acted to another."""
        (x, start), end = self._spot(act, act.action.by), self._lane(other)
        self.lines += arrow([(x, start), (x, end + (4.5 if end < start else -4.5))], PRIMARY, 1.2)

    def flag(self, act: Act, picture: str) -> None:
        x = self.columns[act.number]
        self.lines.append(Line([(x, TOP - 3), (x, self.bottom)], AMBER, 0.6, dashed=True))
        self.flags.append((x, picture))

    def block(self, act: Act, colour: Colour) -> None:
        self.marks.append(Block(*self._spot(act, colour), 8.5, colour))

    def section(self, description: str, key: str) -> Section:
        shapes = [*self._lanes(), *self._axis(), *self.lines, *self._rolls(), *self.marks]
        chart = Chart(FULL_WIDTH, self.bottom + 22, [*shapes, *self._flags()], description)
        return Section(_("Turn by turn"), [chart, Text(key, small=True)])

    def _spot(self, act: Act, colour: Colour) -> Spot:
        return self.columns[act.number], self._lane(colour)

    def _lane(self, colour: Colour) -> float:
        return TOP + LANE * (self.colours.index(colour) + 0.5)

    def _lanes(self) -> Iterator[Shape]:
        for colour in self.colours:
            y = self._lane(colour)
            yield Line([(LEFT - 4, y), (FULL_WIDTH - 2, y)])
            yield Block(7, y, LANE - 1.5, colour)

    def _axis(self) -> Iterator[Shape]:
        every = 5 * (len(self.rolls) // (5 * TICKS) + 1)
        for count in range(every, len(self.rolls) + 1, every):
            roll = self.rolls[count - 1]
            x = self.columns[roll.number]
            yield Line([(x, self.bottom), (x, self.bottom + 3)], MUTED)
            yield Label(x, self.bottom + 11, _("roll %(number)d") % {"number": count}, 7)
            yield Label(x, self.bottom + 19.5, duration(roll.seconds), 7, ink=MUTED)

    def _rolls(self) -> Iterator[Shape]:
        radius = min(2.4, max(self.step * 0.6, 0.8))
        for roll in self.rolls:
            fill = INK if roll.author.is_child else WHITE
            yield Dot(*self._spot(roll, roll.action.by), radius, fill)

    def _flags(self) -> Iterator[Shape]:
        """Those that come close together step aside."""
        limit: float = FULL_WIDTH - FLAG / 2
        for x, picture in reversed(self.flags):
            limit = min(x, limit)
            yield Picture(limit, FLAG / 2, FLAG, picture)
            limit -= FLAG


def who_to_whom(
    title: str, played: PlayedRound, kinds: Mapping[str, Pairs], names: Names
) -> Section:
    """A line for each who did it, and a column for each kind: to whom, and how many times."""

    def to_whom(author: Author, pairs: Pairs) -> Cell:
        counts = Counter(other for one, other in pairs if one == author)
        each = (f"{names.brief(other)}\xa0({count})" for other, count in counts.items())
        return Cell(", ".join(each) or NOTHING)

    authors = dict.fromkeys(one for pairs in kinds.values() for one, _other in pairs)
    in_order = dict.fromkeys([*(one for one in played.players if one in authors), *authors])
    rows = [
        [
            names.cell(one)._replace(text=names.brief(one)),
            *(to_whom(one, pairs) for pairs in kinds.values()),
        ]
        for one in in_order
    ]
    heads = [Column(_("Player")), *(Column(head, 1.4) for head in kinds)]
    return Section(title, [filled(title, heads, rows)])
