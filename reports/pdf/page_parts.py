"""Parts of a flowing page: drawings, bookmarks, headings, tables and panels."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from reportlab.lib.colors import Color
from reportlab.platypus import Flowable, Table

from reports.pdf.document import Pages
from reports.pdf.pieces import logo
from reports.pdf.styles import CELL, CELL_HEAD, EDGE, LINE, PAPER, SAND, SUBTITLE, TITLE
from reports.pdf.text import paragraph

Cell = str | Flowable | Sequence[Flowable]
PANEL_PADDING = 9


class Figure(Flowable):
    """Room for a drawing. `paint` gets the pages with their origin at its lower left corner."""

    def __init__(self, width: float, height: float, paint: Callable[[Pages], object]) -> None:
        super().__init__()
        self.width, self.height, self.paint = width, height, paint

    def draw(self) -> None:
        self.paint(cast(Pages, self.canv))


class Bookmark(Figure):
    def __init__(self, title: str) -> None:
        super().__init__(0, 0, lambda pages: pages.bookmark(title))
        self.keepWithNext = True


def masthead(title: str, subtitle: str, width: float) -> Table:
    """The top of a document's first page."""
    mark = Figure(46, 46, lambda pages: logo(pages, 23, 23, 46))
    words = [paragraph(title, TITLE), paragraph(subtitle, SUBTITLE)]
    heading = columns([mark, words], [46, width - 58], align="MIDDLE")
    heading.spaceAfter = 10
    return heading


def table(
    rows: Sequence[Sequence[Cell]],
    widths: Sequence[float],
    *extra: tuple[Any, ...],
    row_padding: float = 3,
) -> Table:
    """Ruled rows under a heading that repeats on every page. Strings are plain text."""
    cells = [
        [paragraph(cell, CELL if number else CELL_HEAD) if isinstance(cell, str) else cell
         for cell in row]
        for number, row in enumerate(rows)
    ]  # fmt: skip
    style = [
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("BACKGROUND", (0, 0), (-1, 0), SAND),
        ("LINEBELOW", (0, 0), (-1, 0), 0.8, EDGE),
        ("LINEBELOW", (0, 1), (-1, -1), 0.5, LINE),
        *padding(4, 3),
        ("TOPPADDING", (0, 1), (-1, -1), row_padding),
        ("BOTTOMPADDING", (0, 1), (-1, -1), row_padding),
        *extra,
    ]
    return Table(cells, widths, style=style, repeatRows=1, hAlign="LEFT", spaceAfter=6)


def columns(
    cells: Sequence[Flowable | Sequence[Flowable]],
    widths: Sequence[float],
    gap: float = 12,
    align: str = "TOP",
) -> Table:
    """Side by side, with `gap` between the widths."""
    style = [("VALIGN", (0, 0), (-1, -1), align), *padding(0, 0)]
    style += [("RIGHTPADDING", (column, 0), (column, 0), gap) for column in range(len(cells) - 1)]
    padded = [width + gap for width in widths[:-1]] + [widths[-1]]
    return Table([list(cells)], padded, style=style, hAlign="LEFT")


def panel(content: Sequence[Flowable], width: float, tint: Color = PAPER) -> Table:
    """A tinted box with round corners, which may run over several pages."""
    style = [
        ("BACKGROUND", (0, 0), (-1, -1), tint),
        ("BOX", (0, 0), (-1, -1), 0.8, LINE),
        ("ROUNDEDCORNERS", [8] * 4),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *padding(PANEL_PADDING, 7),
    ]
    return _Panel(
        [[list(content)]],
        [width],
        style=style,
        splitInRow=1,
        hAlign="LEFT",
        spaceBefore=4,
        spaceAfter=4,
    )


class _Panel(Table):
    def split(self, width: float, height: float) -> list[Flowable]:
        """Begun at the very foot of a page, a panel would leave an empty box there."""
        return list(super().split(width, height)) if height > 100 else []


def padding(across: float, down: float) -> list[tuple[Any, ...]]:
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    return [(f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in sides.items()]
