"""Blocks that stack, as cubes to fold or stickers for toy bricks, and the unusual dice."""

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _
from reportlab.lib.colors import HexColor

from games.art import PALETTE
from games.engine.actions import Face
from reports.kit import sheets
from reports.kit.cutting import Piece, lay_out
from reports.kit.orders import Order
from reports.kit.sheets import CUBE, TAB
from reports.pdf.document import Pages
from reports.pdf.pictures import box, path_through, pen, picture, placed
from reports.pdf.pieces import block, die
from reports.pdf.styles import BLACK, EDGE, LINE, SAND, WHITE

# A cross, in cubes from the middle of its column. Faces n and 5 - n end up opposite each other.
FACES = [(0, 1.5), (0, 0.5), (-1, 0.5), (1, 0.5), (0, -1.5), (0, -0.5)]
# The middle of each edge that has a tab, and which way the tab points. The arms have none.
TABS = [(0, -2, 270), *((x, y, 90 - 180 * x) for x in (-0.5, 0.5) for y in (1.5, -0.5, -1.5))]


def nets(pages: Pages, order: Order) -> None:
    cubes = order.pieces if order.blocks == "cubes" else []
    pieces: list[Piece] = [partial(_net, [partial(_side, colour)] * 6) for colour in cubes]
    pieces += [partial(_net, [partial(_pips, face) for face in _six(one)]) for one in order.dice]
    advice = _(
        "Use thick paper. Cut round the outside, fold on every line, and glue the tabs inside."
    )
    title = _("Cubes to fold") if cubes else _("Dice to fold")
    lay_out(pages, sheets.NETS, pieces * order.tables, title, advice)


def stickers(pages: Pages, order: Order) -> None:
    grid = sheets.stickers(order)
    pieces = [
        partial(_sticker, colour, grid.width)
        for colour in order.pieces
        for _side in range(sheets.STICKERS_A_BLOCK * order.tables)
    ]
    advice = _("Two for each block: stick them on opposite sides of a toy brick or a small cube.")
    lay_out(pages, grid, pieces, _("Stickers for blocks"), advice)


def _six(faces: Sequence[Face]) -> list[Face]:
    return list(faces) * (len(FACES) // len(faces))


def _net(faces: Sequence[Piece], pages: Pages) -> None:
    with placed(pages, 0, TAB / 2):
        for x, y, turn in TABS:
            with placed(pages, x * CUBE, y * CUBE, turn=turn):
                _tab(pages)
        for face, (x, y) in zip(faces, FACES, strict=True):
            with placed(pages, x * CUBE, y * CUBE):
                face(pages)
                box(pages, 0, 0, CUBE, CUBE, 0, None, EDGE, 0.7)


def _tab(pages: Pages) -> None:
    corners = [(0, -CUBE / 2), (TAB, TAB - CUBE / 2), (TAB, CUBE / 2 - TAB), (0, CUBE / 2)]
    pen(pages, SAND, BLACK, 0.5)
    pages.drawPath(path_through(corners), fill=1)


def _side(colour: str, pages: Pages) -> None:
    if pages.mono:
        block(pages, colour, 0, 0, CUBE * 0.94)
        return
    paint = PALETTE[colour]
    box(pages, 0, 0, CUBE, CUBE, 0, HexColor(paint.fill))
    picture(pages, f"symbol-{colour}", 0, 0, CUBE * 0.62, HexColor(paint.ink))


def _pips(face: Face, pages: Pages) -> None:
    box(pages, 0, 0, CUBE, CUBE, 0, WHITE)
    die(pages, face, 0, 0, CUBE * 0.9)


def _sticker(colour: str, side: float, pages: Pages) -> None:
    box(pages, 0, 0, side, side, 0, None, LINE, 0.4)
    block(pages, colour, 0, 0, side * 0.92)
