"""A round's two charts: its turns in a row, and its players in a ring joined by counted arrows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import cos, dist, hypot, pi, sin
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.actions import Roll
from games.engine.seats import Colour
from reports.content.parts import FULL_WIDTH, Chart, Section, Text
from reports.content.shapes import Block, Dot, Label, Line, Picture, Shape, Spot, arrow
from reports.content.words import Names, duration
from reports.inks import AMBER, INK, MUTED, PRIMARY, WHITE
from reports.measures.rounds import Act, PlayedRound
from reports.measures.seating import Author

LANE = 13
TOP, LEFT, RIGHT = 19, 20, 22
FLAG = 15
TICKS = 7
FEWEST_COLUMNS = 20

WIDTH, HEIGHT = 190, 132
MARGINS = (27, 23)
NODE = 17
CURVE_STEPS = 24


class Timeline:
    """A lane for each colour and a column for each roll. Each game marks its own events on it."""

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


class Arrows(NamedTuple):
    """Those of one kind."""

    counts: Counter[tuple[Author, Author]]
    sentence: str  # Tells one of them to a screen reader.
    dashed: bool = False


def ring(players: Sequence[Author], kinds: Sequence[Arrows], names: Names, title: str) -> Chart:
    everyone = _in_the_ring(players, kinds)
    spots = dict(zip(everyone, _round_the_ring(len(everyone)), strict=True))
    lines: list[Shape] = []
    counts: list[Shape] = []
    taken = list(spots.values())
    told = [title]
    for kind in kinds:
        ink, bend = (AMBER, 17) if kind.dashed else (PRIMARY, 6)
        for (one, other), count in kind.counts.items():
            curve = _curve(spots[one], spots[other], bend)
            lines += arrow(curve, ink, min(0.7 + 0.4 * count, 2.4), kind.dashed)
            x, y = _clear_spot(curve, taken)
            taken.append((x, y))
            counts += [Dot(x, y, 4.8, WHITE, ink), Label(x, y + 2.4, str(count), 7)]
            values = {"one": names.of(one), "other": names.of(other), "count": count}
            told.append(kind.sentence % values)
    return Chart(WIDTH, HEIGHT, [*lines, *counts, *_players(spots, names)], " ".join(told))


def _in_the_ring(players: Sequence[Author], kinds: Sequence[Arrows]) -> list[Author]:
    """A robot that only stood in, or the teacher, has a place only if an arrow needs it."""
    seated = {one.colour for one in players if one.people}
    shown = [one for one in players if one.people or (one.colour and one.colour not in seated)]
    ends = [author for kind in kinds for pair in kind.counts for author in pair]
    return list(dict.fromkeys([*shown, *ends]))


def _players(spots: dict[Author, Spot], names: Names) -> Iterator[Shape]:
    for author, (x, y) in spots.items():
        if author.colour:
            yield Block(x, y, NODE, author.colour)
        else:
            yield Picture(x, y, NODE, "icon-teacher")
        above = y < HEIGHT / 2 - 1
        yield Label(x, y - 12 if above else y + 18, names.short(author), 8)


def _round_the_ring(count: int) -> list[Spot]:
    """Clockwise from the top left, stretched to fill the chart."""
    angles = [2 * pi * (index - 0.5) / count - pi / 2 for index in range(count)]
    axes = []
    for way, size, margin in zip((cos, sin), (WIDTH, HEIGHT), MARGINS, strict=True):
        values = [round(way(angle), 6) for angle in angles]
        low, high = min(values), max(values)
        shares = [(value - low) / (high - low) if high > low else 0.5 for value in values]
        axes.append([margin + share * (size - 2 * margin) for share in shares])
    return list(zip(*axes, strict=True))


def _clear_spot(curve: list[Spot], taken: list[Spot]) -> Spot:
    """Where a count hides nothing: early on its arrow, if there is room."""

    def room(spot: Spot) -> float:
        return min([NODE, *(dist(spot, other) for other in taken)])

    return max(curve[len(curve) // 4 : len(curve) * 3 // 4 + 1], key=room)


def _curve(start: Spot, end: Spot, bend: float) -> list[Spot]:
    """It bows to one side, to leave room for the way back, and stops short of both blocks."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = hypot(across, down)
    points = []
    for step in range(CURVE_STEPS + 1):
        along = step / CURVE_STEPS
        aside = 4 * along * (1 - along) * bend * min(1 / length, 1 / 90)
        points.append(
            (start[0] + along * across + aside * down, start[1] + along * down - aside * across)
        )
    clear = [point for point in points if min(dist(point, start), dist(point, end)) > NODE * 0.7]
    return clear if len(clear) > 1 else points
