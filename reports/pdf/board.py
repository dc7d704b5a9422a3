"""The board, from the same geometry and pictures as the screen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import atan2, degrees
from typing import Any

from reportlab.lib.colors import Color, HexColor

from games.engine.board import BASE, BOARD

from .document import Pages
from .pictures import box, pen, picture, placed
from .pieces import block
from .styles import ACCENT, EDGE, INK, LINE, PAPER, SAND, WHITE

SILVER = HexColor("#D5DAE3")
HATCH = HexColor("#8D93A0")
RADIUS = BOARD.square_radius
# The board's side in its own units, with its rim.
SIDE = 2 * BOARD.extent + 20
BLOCK = 56

Point = tuple[float, float]


def board(
    pages: Pages,
    x: float,
    y: float,
    size: float,
    pieces: Iterable[Mapping[str, Any]] = (),
    seats: Sequence[Mapping[str, str]] = (),
) -> None:
    """Centred on x, y. `pieces` and `seats` are as in a scene (games/static/games/types.js)."""
    with placed(pages, x, y, size / SIDE):
        pages.stamp("board", partial(_empty_board, pages))
        bases = {seat["colour"]: seat["base"] for seat in seats}
        crowds = defaultdict(list)
        for piece in pieces:
            if blocks := piece["blocks"]:
                at_home = piece["square"] == BASE
                crowds[_home(bases[blocks[-1]]) if at_home else centre(piece["square"])].append(
                    blocks
                )
        # From the top down, so that a tower stands in front of what is behind it.
        for point in sorted(crowds, key=lambda point: -point[1]):
            _crowd(pages, crowds[point], *point)


def centre(square: str) -> Point:
    """On paper, y runs upward."""
    return BOARD.squares[square].x, -BOARD.squares[square].y


def square(pages: Pages, x: float, y: float, radius: float, silver: str | None = None) -> None:
    """A plain square, or the silver one that has this picture."""
    with placed(pages, x, y, radius / RADIUS):
        pen(
            pages,
            (WHITE if pages.mono else SILVER) if silver else WHITE,
            INK if silver else EDGE,
            3,
        )
        pages.circle(0, 0, RADIUS - 1.5, stroke=0, fill=1)
        if silver:
            pages.stamp("hatch", partial(_hatch, pages))
            picture(pages, f"square-{silver}", 0, 0, RADIUS * 1.5)
        pages.circle(0, 0, RADIUS - 1.5)


def _empty_board(pages: Pages) -> None:
    pages.setLineCap(1)
    pages.setLineJoin(1)
    box(pages, 0, 0, SIDE - 4, SIDE - 4, 36, PAPER, EDGE, 4)
    for base in BOARD.bases.values():
        _base(pages, base.triangle)
    pen(pages, None, LINE, 30)
    pages.lines([(*centre(one), *centre(other)) for one, other in BOARD.links])
    for name, spot in BOARD.squares.items():
        square(pages, *centre(name), RADIUS, spot.picture)
    for base in BOARD.bases.values():
        x, y = centre(base.arrow)
        with placed(pages, x, y, turn=degrees(atan2(-y, -x))):
            points = [(-20, 7), (0, 7), (0, 17), (21, 0), (0, -17), (0, -7), (-20, -7)]
            polygon(pages, points, ACCENT, INK, 3)


def _base(pages: Pages, triangle: Sequence[tuple[int, int]]) -> None:
    # A thick stroke rounds the corners.
    middle = [sum(axis) / 3 for axis in zip(*triangle, strict=True)]
    points = [(middle[0] + (x - middle[0]) * 0.8, -middle[1] - (y - middle[1]) * 0.8)
              for x, y in triangle]  # fmt: skip
    polygon(pages, points, EDGE, EDGE, 40)
    polygon(pages, points, SAND, SAND, 34)


def polygon(pages: Pages, points: Sequence[Point], fill: Color, stroke: Color, line: float) -> None:
    path = pages.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    path.close()
    pen(pages, fill, stroke, line)
    pages.drawPath(path, fill=1)


def _hatch(pages: Pages) -> None:
    disc = pages.beginPath()
    disc.circle(0, 0, RADIUS - 1.5)
    pages.clipPath(disc, stroke=0)
    pen(pages, None, HATCH, 1.3)
    pages.lines([(start - RADIUS, -RADIUS, start + RADIUS, RADIUS) for start in range(-56, 57, 7)])


def _home(base: str) -> Point:
    x, y = BOARD.bases[base].triangle[0]
    return x * 0.82, -y * 0.82


def _crowd(pages: Pages, stacks: list[Sequence[str]], x: float, y: float) -> None:
    """Stacks stand side by side, three to a row. Tall ones are squeezed to stay on the board."""
    size = BLOCK if len(stacks) == 1 else BLOCK * 0.8
    rows = [stacks[start : start + 3] for start in range(0, len(stacks), 3)]
    for row_number, row in enumerate(rows):
        floor = y + ((len(rows) - 1) / 2 - row_number) * size
        for place, stack in enumerate(row):
            across = x + (place - (len(row) - 1) / 2) * size * 0.95
            step = min(size * 0.9, 3 * size / len(stack))
            bottom = min(floor, SIDE / 2 - size / 2 - step * (len(stack) - 1))
            for level, colour in enumerate(stack):
                block(pages, colour, across, bottom + level * step, size, plain=True)
