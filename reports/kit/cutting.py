"""Sheets of things to cut out."""

from collections.abc import Callable, Sequence

from reports.kit.sheets import EDGE, HEADING, Grid
from reports.pdf.document import MARGIN, Pages
from reports.pdf.pictures import placed
from reports.pdf.styles import MUTED
from reports.pdf.text import write

Piece = Callable[[Pages], object]  # Draws itself around the origin.


def lay_out(pages: Pages, grid: Grid, pieces: Sequence[Piece], title: str, advice: str) -> None:
    columns, rows = grid.shape(pages.paper)
    top, room = pages.height - EDGE, pages.inner_width
    for first in range(0, len(pieces), columns * rows):
        write(pages, title, MARGIN, top - 17, 16, bold=True, width=room)
        write(pages, advice, MARGIN, top - 33, 10, colour=MUTED, width=room)
        for index, piece in enumerate(pieces[first : first + columns * rows]):
            row, column = divmod(index, columns)
            x = pages.width / 2 + (column - (columns - 1) / 2) * grid.width
            y = top - HEADING - (row + 0.5) * grid.height
            with placed(pages, x, y, turn=180 * (column % 2) if grid.overhang else 0):
                piece(pages)
        pages.showPage()
