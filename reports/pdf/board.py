"""The board, from the same geometry and pictures as the screen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import atan2, degrees
from typing import Any

from reportlab.lib.colors import HexColor

from games.engine.board import BASE, SQUARE_RADIUS, Board
from reports.pdf.document import Pages
from reports.pdf.pictures import box, path_through, pen, picture, placed
from reports.pdf.pieces import block
from reports.pdf.styles import INK, WHITE

# The screen's island (games/game.css), a shade paler on paper.
SEA, SHORE = HexColor("#CDECEE"), HexColor("#6DB1B7")
MEADOW, GRASS = HexColor("#DAEFC2"), HexColor("#9CCB7C")
ROAD, KERB = HexColor("#F3E0B3"), HexColor("#8A7048")
SILVER, STEEL = HexColor("#E3E8F0"), HexColor("#5A667E")
HATCH = HexColor("#9AA3B5")
HARBOUR = HexColor("#F2FAFA")

RADIUS = SQUARE_RADIUS
SILVER_RADIUS = RADIUS + 6
BLOCK = 56

Point = tuple[float, float]


def side_of(shown: Board) -> int:
    """In the board's own units, with its rim."""
    return 2 * shown.extent + 20


def board(
    pages: Pages,
    shown: Board,
    x: float,
    y: float,
    size: float,
    pieces: Iterable[Mapping[str, Any]] = (),
    seats: Sequence[Mapping[str, str]] = (),
) -> None:
    """Centred on x, y. `pieces` and `seats` are as in a scene (games/static/games/types.js)."""
    bases = {seat["colour"]: seat["base"] for seat in seats}
    crowds: dict[Point, list[Sequence[str]]] = defaultdict(list)
    for piece in pieces:
        if not (blocks := piece["blocks"]):
            continue
        if piece["square"] == BASE:
            crowds[_home(shown, bases[blocks[-1]])] += [[colour] for colour in blocks]
        else:
            crowds[_centre(shown, piece["square"])].append(blocks)
    with placed(pages, x, y, size / side_of(shown)):
        pages.stamp(f"board-{shown.name}", partial(_empty_board, pages, shown))
        # From the top down, so that a tower stands in front of what is behind it.
        for point in sorted(crowds, key=lambda point: -point[1]):
            _crowd(pages, crowds[point], *point, ceiling=side_of(shown) / 2)


def square(pages: Pages, x: float, y: float, radius: float, silver: str | None = None) -> None:
    """A plain square, or the silver one that has this picture."""
    with placed(pages, x, y, radius / RADIUS):
        if silver:
            pages.stamp("silver", partial(_silver, pages))
            picture(pages, f"square-{silver}", 0, 1, RADIUS * 1.5)
        else:
            pen(pages, WHITE, KERB, 3)
            pages.circle(0, 0, RADIUS - 1.5, fill=1)


def arrow(pages: Pages) -> None:
    pen(pages, None, INK, 7)
    pages.lines([(-18, 0, 18, 0), (3, 15, 18, 0), (3, -15, 18, 0)])


def _centre(shown: Board, square: str) -> Point:
    """On paper, y runs upward."""
    return shown.squares[square].x, -shown.squares[square].y


def _home(shown: Board, base: str) -> Point:
    x, y = shown.bases[base].triangle[0]
    return x * 0.83, -y * 0.83


def _empty_board(pages: Pages, shown: Board) -> None:
    with placed(pages, 0, 0):
        _island(pages, shown)
        for spot in shown.squares.values():
            square(pages, spot.x, -spot.y, SILVER_RADIUS if spot.picture else RADIUS, spot.picture)
        for base in shown.bases.values():
            _base(pages, [(x, -y) for x, y in base.triangle])
            x, y = _centre(shown, base.arrow)
            with placed(pages, x, y, turn=degrees(atan2(-y, -x))):
                arrow(pages)


def _island(pages: Pages, shown: Board) -> None:
    side = side_of(shown) - 5
    box(pages, 0, 0, side, side, 40, WHITE if pages.mono else SEA, SHORE, 5)
    pen(pages, WHITE if pages.mono else MEADOW, GRASS, 5)
    pages.circle(0, 0, max(spot.x for spot in shown.squares.values()), stroke=0, fill=1)
    for x, y in ((x, -y) for x, y in shown.tufts):
        pages.lines([(x, y, x - 7, y + 16), (x + 8, y, x + 8, y + 22), (x + 16, y, x + 23, y + 16)])
    pen(pages, None, ROAD, 92)
    pages.lines([(*_centre(shown, one), *_centre(shown, other)) for one, other in shown.links])


def _base(pages: Pages, triangle: list[Point]) -> None:
    middle_x, middle_y = (sum(axis) / 3 for axis in zip(*triangle, strict=True))
    inner = [(0.78 * x + 0.22 * middle_x, 0.78 * y + 0.22 * middle_y) for x, y in triangle]
    # Thick strokes with round joins make the round corners and the outline.
    for colour, line in (SHORE, 34), (HARBOUR, 27):
        pen(pages, colour, colour, line)
        pages.drawPath(path_through(inner, closed=True), fill=1)


def _silver(pages: Pages) -> None:
    """Hatched, so that it still looks silver from a black-and-white printer."""
    disc = pages.beginPath()
    disc.circle(0, 0, RADIUS - 2)
    with placed(pages, 0, 0):
        pen(pages, WHITE if pages.mono else SILVER, HATCH, 1)
        pages.clipPath(disc, stroke=0, fill=1)
        slants = range(-54, 55, 6)
        pages.lines([(start - RADIUS, -RADIUS, start + RADIUS, RADIUS) for start in slants])
    pen(pages, None, STEEL, 4)
    pages.drawPath(disc)


def _crowd(pages: Pages, stacks: list[Sequence[str]], x: float, y: float, ceiling: float) -> None:
    """Stacks stand side by side, three to a row. Tall ones are squeezed to stay on the board."""
    size = BLOCK if len(stacks) == 1 else BLOCK * 0.85
    rows = [stacks[start : start + 3] for start in range(0, len(stacks), 3)]
    for row_number, row in enumerate(rows):
        floor = y + ((len(rows) - 1) / 2 - row_number) * size
        for column, stack in enumerate(row):
            across = x + (column - (len(row) - 1) / 2) * size * 0.95
            step = min(size * 0.92, 3 * size / len(stack))
            bottom = min(floor, ceiling - size / 2 - step * (len(stack) - 1))
            for level, colour in enumerate(stack):
                block(pages, colour, across, bottom + level * step, size, plain=True)
