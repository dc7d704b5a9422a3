"""The parts of a PDF that are drawn rather than set: charts, figures, marks and the skyline."""

from collections.abc import Sequence
from math import ceil

from reportlab.lib.colors import HexColor

from reports.content import parts
from reports.content.shapes import Block, Dot, Label, Line, Picture
from reports.pdf import styles
from reports.pdf.board import GRASS, SEA
from reports.pdf.document import Pages
from reports.pdf.pictures import box, path_through, pen, picture, placed
from reports.pdf.pieces import block, standing_tower
from reports.pdf.text import fit, wrap, write

MARK = 11.5
CARD_GAP = 8


def chart(part: parts.Chart, scale: float, pages: Pages) -> None:
    with placed(pages, 0, part.height * scale, scale):
        for shape in part.shapes:
            match shape:
                case Line():
                    _line(pages, shape)
                case Dot(x, y, radius, fill, ink):
                    pen(pages, HexColor(fill), HexColor(ink), 0.7)
                    pages.circle(x, -y, radius, fill=1)
                case Label(x, y, text, size, align, ink):
                    write(pages, text, x, -y, size, colour=HexColor(ink), align=align)
                case Picture(x, y, size, name):
                    picture(pages, name, x, -y, size)
                case Block(x, y, size, colour):
                    block(pages, colour, x, -y, size)


def _line(pages: Pages, line: Line) -> None:
    pen(pages, HexColor(line.ink), HexColor(line.ink), line.width)
    pages.setDash([2, 2 + line.width] if line.dashed else [])
    pages.drawPath(path_through((x, -y) for x, y in line.points), fill=line.filled)
    pages.setDash([])


def figures(part: parts.Figures, width: float, height: float, pages: Pages) -> None:
    """A row of cards, each with its picture, its value, and what that counts."""
    across = max(len(part.figures), 3)
    card = (width - CARD_GAP * (across - 1)) / across
    # One size for the whole row, or the shortest value would seem to matter most.
    size = min((fit(one.value, 16, card - 38, bold=True)[1] for one in part.figures), default=16)
    for index, figure in enumerate(part.figures):
        with placed(pages, index * (card + CARD_GAP), 3):
            box(pages, card / 2, height / 2, card, height, 8, styles.PAPER, styles.LINE, 0.8)
            if part.small:
                _small_figure(pages, figure, card, height)
            else:
                _large_figure(pages, figure, card, height, size)


def _large_figure(
    pages: Pages, figure: parts.Figure, width: float, height: float, size: float
) -> None:
    picture(pages, figure.picture, 18, height - 18, 20, styles.PRIMARY)
    write(pages, figure.value, 32, height - 19 - 0.3 * size, size, bold=True)
    rows = wrap(figure.label, 8.5, width - 16)
    for row, text in enumerate([rows[0], " ".join(rows[1:])]):
        write(pages, text, 9, height - 39 - 10 * row, 8.5, colour=styles.MUTED, width=width - 16)


def _small_figure(pages: Pages, figure: parts.Figure, width: float, height: float) -> None:
    picture(pages, figure.picture, 16, height / 2, 21, styles.PRIMARY)
    room = width - 36
    write(pages, figure.label, 31, height - 11, 8, colour=styles.MUTED, width=room)
    write(pages, figure.value, 31, height - 22, 9.5, bold=True, width=room)
    write(pages, figure.detail, 31, height - 31.5, 8, colour=styles.MUTED, width=room)


def marks_width(cell: parts.Cell) -> float:
    return MARK * len(cell.blocks) + (MARK + 4 if cell.picture else 0)


def marks(cell: parts.Cell, pages: Pages) -> None:
    if cell.picture:
        picture(pages, cell.picture, MARK / 2 + 1, MARK / 2, MARK + 2.5)
    left = marks_width(cell) - MARK * len(cell.blocks)
    for index, colour in enumerate(cell.blocks):
        block(pages, colour, left + MARK * (index + 0.5), MARK / 2, MARK - 1)


class Skyline:
    """Every tower, on strips of grass. The more there are, the smaller they stand."""

    SPACING = 1.4

    def __init__(self, towers: Sequence[Sequence[str]], width: float) -> None:
        self.width = width
        rows = ceil((len(towers) / 40) ** 0.5)
        per_row = ceil(len(towers) / rows)
        self.rows = [towers[start : start + per_row] for start in range(0, len(towers), per_row)]
        self.size = min(20, (width - 20) / per_row / self.SPACING)
        self.storey = self.size * 3.3 + 4
        self.height = self.storey * len(self.rows) + 8

    def paint(self, pages: Pages) -> None:
        sky = styles.WHITE if pages.mono else SEA
        box(pages, self.width / 2, self.height / 2, self.width, self.height, 8, sky)
        for number, row in enumerate(self.rows):
            floor = self.storey * number + 5
            box(pages, self.width / 2, floor - 2.5, self.width, 5, 2.5, GRASS)
            for index, colours in enumerate(row):
                x = self.width / 2 + (index - (len(row) - 1) / 2) * self.size * self.SPACING
                standing_tower(pages, colours, x, floor, self.size)
