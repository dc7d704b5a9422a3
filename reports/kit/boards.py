"""The board to play on: on one sheet, or over several so that real cubes fit."""

from dataclasses import dataclass
from functools import partial
from itertools import product
from math import ceil

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from reportlab.lib.units import cm, mm
from reportlab.platypus import Flowable, Spacer

from games.art import PICTURE_NAMES
from games.engine.board import board_named
from reports.pdf.board import RADIUS, board, side_of, square
from reports.pdf.document import FOOT, Pages
from reports.pdf.fitting import one_page
from reports.pdf.page_parts import Figure, masthead
from reports.pdf.pictures import box, pen, placed
from reports.pdf.pieces import logo
from reports.pdf.styles import BLACK, BULLET, HEADING, MUTED, PRIMARY, WHITE
from reports.pdf.text import paragraph, write

CLASSIC = board_named("classic")
SIDE = side_of(CLASSIC)
# Printers can't reach the very edge of a sheet.
EDGE = 8 * mm
CUBE = 25 * mm
# A cube's diagonal is 35.4 mm, so it stands wholly inside a square of 36.
TILED_SIDE = 36 * mm * SIDE / (2 * RADIUS)
OVERLAP = 10 * mm


def square_width(pages: Pages) -> float:
    """The width of a square when the board is on one sheet."""
    return (pages.width - 2 * EDGE) * 2 * RADIUS / SIDE


def sheet(pages: Pages) -> None:
    side = pages.width - 2 * EDGE
    middle, spare = pages.width / 2, (pages.height - side) / 2
    scale = spare / (51.5 * mm)
    board(pages, CLASSIC, middle, pages.height / 2, side)
    with placed(pages, middle, pages.height - spare / 2 - 3 * mm, scale):
        logo(pages, -82, 0, 58)
        write(pages, "Dé-bloc", -42, -14, 40, bold=True)
    with placed(pages, middle, (spare + FOOT) / 2 + 2 * mm, scale):
        for index, (name, words) in enumerate(PICTURE_NAMES.items()):
            x = (index - 3.5) * 64
            square(pages, x, 6, 19, name)
            write(pages, str(capfirst(words)), x, -28, 10, colour=MUTED, align="centre", width=60)
    pages.showPage()


@dataclass(frozen=True)
class Tiling:
    """Equal tiles. Each is printed with half the overlap to spare on every side."""

    columns: int
    rows: int

    @classmethod
    def of(cls, pages: Pages) -> "Tiling":
        across, down = pages.width - 2 * EDGE - OVERLAP, pages.height - EDGE - FOOT - OVERLAP
        return cls(ceil(TILED_SIDE / across), ceil(TILED_SIDE / down))

    def numbered(self) -> list[tuple[int, int, int]]:
        cells = product(range(self.rows), range(self.columns))
        return [(number, row, column) for number, (row, column) in enumerate(cells, 1)]


def tiles(pages: Pages) -> None:
    tiling, footer = Tiling.of(pages), pages.footer
    one_page(pages, partial(_instructions, tiling))
    for number, row, column in tiling.numbered():
        _tile(pages, tiling, row, column)
        where = {"number": number, "row": row + 1, "column": column + 1}
        pages.footer = _("Board, tile %(number)d: row %(row)d, column %(column)d") % where
        pages.showPage()
    pages.footer = footer


def _tile(pages: Pages, tiling: Tiling, row: int, column: int) -> None:
    width, height = TILED_SIDE / tiling.columns, TILED_SIDE / tiling.rows
    left, top = (pages.width - width) / 2, (pages.height - EDGE + FOOT + height) / 2
    with placed(pages, left, top):
        pages.saveState()
        window = pages.beginPath()
        window.rect(-OVERLAP / 2, OVERLAP / 2, width + OVERLAP, -height - OVERLAP)
        pages.clipPath(window, stroke=0)
        board(
            pages,
            CLASSIC,
            TILED_SIDE / 2 - column * width,
            row * height - TILED_SIDE / 2,
            TILED_SIDE,
        )
        pages.restoreState()
        for share in (0.12, 0.62, 0.88):
            for side in (0, 1):
                if 0 < column + side < tiling.columns:
                    _target(pages, side * width, -share * height)
                if 0 < row + side < tiling.rows:
                    _target(pages, share * width, -side * height)
        pen(pages, None, BLACK, 0.5)
        pages.setDash(4, 3)
        if column:
            pages.line(0, OVERLAP / 2, 0, -height - OVERLAP / 2)
            write(pages, "✂", -OVERLAP / 2 - 2, -height / 4, 11, align="right")
        if row:
            pages.line(-OVERLAP / 2, 0, width + OVERLAP / 2, 0)
            write(pages, "✂", -OVERLAP / 2 - 2, -4, 11, align="right")


def _target(pages: Pages, x: float, y: float) -> None:
    """The cut halves this mark, and the sheet underneath makes it whole again."""
    pen(pages, None, MUTED, 0.5)
    pages.circle(x, y, 2 * mm)
    pages.lines([(x - 3.5 * mm, y, x + 3.5 * mm, y), (x, y - 3.5 * mm, x, y + 3.5 * mm)])


def _instructions(tiling: Tiling, width: float) -> list[Flowable]:
    steps = [
        _("Print on one side, at actual size (100 percent), and check with the ruler below."),
        _("Cut each tile along its dashed lines. Tile 1 has none."),
        _(
            "Starting from tile 1, lay each cut edge over its neighbour so that the round marks "
            "meet."
        ),
        _("Glue the overlaps, then tape the joins from behind."),
    ]
    subtitle = _("%(size)d cm wide, for cubes of 25 mm") % {"size": round(TILED_SIDE / cm)}
    side = 135 * mm
    return [
        masthead(_("The large board"), subtitle, width),
        Figure(width, side, lambda pages: _map(pages, tiling, width / 2, side)),
        paragraph(_("Putting it together"), HEADING),
        *(paragraph(step, BULLET, str(number)) for number, step in enumerate(steps, 1)),
        Spacer(0, 12),
        Figure(width, 40, _ruler),
    ]


def _map(pages: Pages, tiling: Tiling, middle: float, side: float) -> None:
    board(pages, CLASSIC, middle, side / 2, side)
    width, height = side / tiling.columns, side / tiling.rows
    for number, row, column in tiling.numbered():
        x, y = middle - side / 2 + (column + 0.5) * width, side - (row + 0.5) * height
        box(pages, x, y, width, height, 0, None, PRIMARY, 1.2)
        box(pages, x, y, 30, 30, 15, PRIMARY, WHITE, 2)
        write(pages, str(number), x, y - 6, 17, bold=True, colour=WHITE, align="centre")


def _ruler(pages: Pages) -> None:
    # The page around it is scaled to fit, but a ruler must not be.
    scale = pages.absolutePosition(1, 0)[0] - pages.absolutePosition(0, 0)[0]
    with placed(pages, 0, 20, 1 / scale):
        pen(pages, None, BLACK, 0.7)
        pages.line(0, 0, 10 * cm, 0)
        pages.lines([(at * cm, 0, at * cm, 5 if at % 5 else 9) for at in range(11)])
        write(pages, _("This line must measure 10 cm."), 0, -13, 9, colour=MUTED)
