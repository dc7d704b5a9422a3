"""A round's two charts: its turns in a row, and arrows between its players."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import atan2, cos, dist, hypot, pi, sin

from django.utils.translation import gettext as _

from games.engine.actions import Roll
from games.engine.seats import Colour
from reports.measures.rounds import Act, PlayedRound
from reports.measures.seating import Author
from reports.telling.parts import Chart
from reports.telling.shapes import (
    AMBER,
    INK,
    MUTED,
    TEAL,
    WHITE,
    Block,
    Dot,
    Label,
    Line,
    Picture,
    Shape,
    Spot,
)
from reports.telling.words import Names, duration

WIDTH = 510
LANE = 13
TOP, LEFT, RIGHT = 19, 20, 22
FLAG = 15
TICKS = 7

RING = (190, 132)
RING_MARGINS = (27, 23)
NODE = 17
CURVE_STEPS = 24

Arrows = Counter[tuple[Author, Author]]


class Timeline:
    """A lane for each colour and a column for each roll. Each game marks its own events on it."""

    def __init__(self, played: PlayedRound) -> None:
        self.colours = played.position.colours
        self.bottom = TOP + LANE * len(self.colours)
        self.rolls: list[Act] = []
        self.step = (WIDTH - LEFT - RIGHT) / max(played.position.rolls, 20)
        self.columns: dict[int, float] = {}
        for act in played.acts:
            if isinstance(act.action, Roll):
                self.rolls.append(act)
            self.columns[act.number] = LEFT + self.step * len(self.rolls)
        self.lines: list[Shape] = []
        self.marks: list[Shape] = []
        self.flags: list[tuple[float, str]] = []

    def spot(self, act: Act, colour: Colour) -> Spot:
        return self.columns[act.number], self._lane(colour)

    def join(self, act: Act, other: Colour) -> None:
        """An arrow from the colour that acted to another."""
        (x, start), end = self.spot(act, act.action.by), self._lane(other)
        self.lines += _arrow([(x, start), (x, end + (4.5 if end < start else -4.5))], TEAL, 1.2)

    def flag(self, act: Act, picture: str) -> None:
        x = self.columns[act.number]
        self.lines.append(Line([(x, TOP - 3), (x, self.bottom)], AMBER, 0.6, dashed=True))
        self.flags.append((x, picture))

    def chart(self, description: str) -> Chart:
        shapes = [*self._lanes(), *self._axis(), *self.lines, *self._rolls(), *self.marks]
        return Chart(WIDTH, self.bottom + 22, [*shapes, *self._flags()], description)

    def _lane(self, colour: Colour) -> float:
        return TOP + LANE * (self.colours.index(colour) + 0.5)

    def _lanes(self) -> Iterator[Shape]:
        for colour in self.colours:
            y = self._lane(colour)
            yield Line([(LEFT - 4, y), (WIDTH - 2, y)])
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
            yield Dot(
                *self.spot(roll, roll.action.by), radius, INK if roll.author.is_child else WHITE
            )

    def _flags(self) -> Iterator[Shape]:
        """Those that come close together step aside."""
        limit: float = WIDTH - FLAG / 2
        for x, picture in reversed(self.flags):
            limit = min(x, limit)
            yield Picture(limit, FLAG / 2, FLAG, picture)
            limit -= FLAG


def ring(
    players: Sequence[Author], kinds: Mapping[str, Arrows], names: Names, description: str
) -> Chart:
    """Players in a ring, joined by counted arrows. The first kind is solid and the next dashed."""
    ends = [author for arrows in kinds.values() for pair in arrows for author in pair]
    seated = {one.colour for one in players if one.people}
    # A robot that only stood in, or the teacher, has a place only if an arrow needs it.
    shown = [one for one in players if one.people or (one.colour and one.colour not in seated)]
    everyone = list(dict.fromkeys([*shown, *ends]))
    width, height = RING
    spots = dict(zip(everyone, _round_the_ring(len(everyone)), strict=True))
    shapes: list[Shape] = []
    counts: list[Shape] = []
    taken: list[Spot] = []
    told = [description]
    for dashed, (sentence, arrows) in enumerate(kinds.items()):
        ink = AMBER if dashed else TEAL
        for (one, other), count in arrows.items():
            curve = _curve(spots[one], spots[other], bend=17 if dashed else 6)
            shapes += _arrow(curve, ink, min(0.7 + 0.4 * count, 2.4), bool(dashed))
            taken.append(_clear_spot(curve, taken))
            x, y = taken[-1]
            counts += [Dot(x, y, 4.8, WHITE, ink), Label(x, y + 2.4, str(count), 7)]
            told.append(sentence % {"one": names.of(one), "other": names.of(other), "count": count})
    for author, (x, y) in spots.items():
        counts.append(
            Block(x, y, NODE, author.colour)
            if author.colour
            else Picture(x, y, NODE, "icon-teacher")
        )
        counts.append(Label(x, y + (-12 if y < height / 2 - 1 else 18), names.short(author), 8))
    return Chart(width, height, shapes + counts, " ".join(told))


def _round_the_ring(count: int) -> list[Spot]:
    """Clockwise from the top left, stretched to fill the chart."""
    angles = [2 * pi * (index - 0.5) / count - pi / 2 for index in range(count)]
    axes = []
    for way, size, margin in zip((cos, sin), RING, RING_MARGINS, strict=True):
        values = [round(way(angle), 6) for angle in angles]
        low, high = min(values, default=0), max(values, default=0)
        shares = [(value - low) / (high - low) if high > low else 0.5 for value in values]
        axes.append([margin + share * (size - 2 * margin) for share in shares])
    return list(zip(*axes, strict=True))


def _clear_spot(curve: list[Spot], taken: list[Spot]) -> Spot:
    """Where an arrow's count hides no other: early on its way, if there is room."""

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


def _arrow(points: list[Spot], ink: str, width: float, dashed: bool = False) -> list[Shape]:
    (x0, y0), (x, y) = points[-2:]
    heading, size = atan2(y - y0, x - x0), 3 + width
    barbs = [
        (x - size * cos(heading + turn), y - size * sin(heading + turn)) for turn in (-0.5, 0.5)
    ]
    shaft = [*points[:-1], (x - 2 * cos(heading), y - 2 * sin(heading))]
    return [Line(shaft, ink, width, dashed), Line([(x, y), *barbs], ink, 0.6, filled=True)]
