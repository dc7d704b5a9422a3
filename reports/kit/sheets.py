"""How a kit is shared out over sheets, so that they can be counted before any is drawn."""

from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

from games.engine.board import SQUARE_RADIUS, board_named
from reports.kit.orders import Order
from reports.pdf.options import MM, PAPERS

# Printers can't reach the very edge of a sheet. The footer lies below the rest.
EDGE, BOTTOM = 8 * MM, 17 * MM
HEADING = 16 * MM
CUBE, TAB = 25 * MM, 6 * MM
# A cube's diagonal is 35.4 mm, so it stands wholly inside a square of 36.
SQUARE = 36 * MM
FLAP = 10 * MM

CLASSIC = board_named("classic")
UNIT = SQUARE / (2 * SQUARE_RADIUS)  # Of the large board.
HALF_BOARD = (CLASSIC.extent + 10) * UNIT
# Pictures lie on both middle lines. A seam is safe between those and the next picture out.
NEAREST_SEAM = (SQUARE_RADIUS + 10) * UNIT
SAFEST_SEAM = CLASSIC.squares["e3"].x / 2 * UNIT


def room(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return width - 2 * EDGE, height - EDGE - BOTTOM


@dataclass(frozen=True)
class Grid:
    """Things to cut out, in equal cells under a heading."""

    width: float
    height: float
    overhang: float = 0  # Into the cells on either side.

    def shape(self, paper: str) -> tuple[int, int]:
        across, down = room(paper)
        return int((across - 2 * self.overhang) // self.width), int((down - HEADING) // self.height)

    def sheets(self, count: int, paper: str) -> int:
        columns, rows = self.shape(paper)
        return ceil(count / (columns * rows))


# Every other net is upside down, so that its arms fit between its neighbours'.
NETS = Grid(2 * CUBE + TAB + 2 * MM, 4 * CUBE + TAB + 5 * MM, overhang=8.5 * MM)
CARDS = Grid(92 * MM, 58 * MM)
TOKENS = Grid(46 * MM, 46 * MM)
STICKERS_A_BLOCK = 2


def stickers(order: Order) -> Grid:
    """For a large toy brick's side, or else for what fits the board on one sheet."""
    side = (18 if order.tiled or order.first_steps else 13) * MM
    return Grid(side, side)


class Span(NamedTuple):
    """A tile's share of the board, from its middle. Flaps lie under the neighbours' cut edges."""

    start: float
    end: float
    flaps: bool

    @property
    def printed(self) -> tuple[float, float]:
        flap = FLAP * self.flaps
        return max(self.start - flap, -HALF_BOARD), min(self.end + flap, HALF_BOARD)


def _spans(length: float) -> list[Span]:
    """As few as this much paper allows. The shortest has room for the flaps."""
    reach = length - HALF_BOARD  # How far past the middle a tile can go from the rim.
    if reach >= NEAREST_SEAM:
        seams = [min(reach, SAFEST_SEAM)]
    else:
        seams = [side * max(-reach, SAFEST_SEAM) for side in (-1, 1)]
    edges = pairwise([-HALF_BOARD, *seams, HALF_BOARD])
    return [Span(start, end, flaps=index == 1) for index, (start, end) in enumerate(edges)]


def tiles(paper: str) -> list[tuple[Span, Span]]:
    """Each one's span down and across, in reading order."""
    across, down = room(paper)
    return list(product(_spans(down), _spans(across)))


def nets(order: Order) -> int:
    return len(order.dice) + len(order.pieces) * (order.blocks == "cubes")


def contents(order: Order, paper: str) -> dict[str, int]:
    """The sheets of each section that the order has. All are printed on one side."""
    tables = order.tables
    cards = len(order.colour_cards) + sum(map(len, order.decks))
    stuck = len(order.pieces) * STICKERS_A_BLOCK * (order.blocks == "stickers")
    by_part = {
        "kit": {"cover": 1},
        # Five-year-olds need less than a lesson plan, and their rule sheet says it.
        "plan": {"plan": int(order.part == "plan" or not order.first_steps)},
        "rules": {"rules": tables * len(order.levels), "competitive": tables * (not order.level)},
        "board": {"board": 1 + tables * len(tiles(paper)) if order.tiled else tables},
        "cards": {
            "cards": CARDS.sheets(tables * cards, paper),
            "tokens": TOKENS.sheets(tables * len(order.places), paper),
            "nets": NETS.sheets(tables * nets(order), paper),
            "stickers": stickers(order).sheets(tables * stuck, paper),
        },
    }
    wanted = by_part.values() if order.part == "kit" else [by_part[order.part]]
    return {name: count for part in wanted for name, count in part.items() if count}


def total(order: Order, paper: str) -> int:
    return sum(contents(order, paper).values())
