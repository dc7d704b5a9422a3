"""The chart of a round's players in a ring, joined by counted arrows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import cos, dist, hypot, pi, sin
from typing import NamedTuple

from reports.content.parts import Chart
from reports.content.shapes import Block, Dot, Label, Picture, Shape, Spot, arrow
from reports.content.words import Names
from reports.inks import AMBER, PRIMARY, WHITE
from reports.measures.seating import Author

WIDTH, HEIGHT = 190, 132
MARGINS = (27, 23)
NODE = 17
CURVE_STEPS = 24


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
