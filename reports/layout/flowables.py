"""Each part of a report, as reportlab sets it on paper."""

from collections.abc import Iterable
from functools import partial, singledispatch

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Spacer, Table

from games.engine.board import board_named
from reports.content import parts
from reports.layout import drawings
from reports.pdf import page_parts, styles
from reports.pdf.board import board
from reports.pdf.document import Pages
from reports.pdf.page_parts import PANEL_PADDING, Figure, columns, panel
from reports.pdf.pictures import picture
from reports.pdf.text import paragraph, prose

GAP = 12
BOARD_SIZE = 165
TONES = {"success": styles.SUCCESS_SOFT, "warning": styles.SAND}

HEADING = ParagraphStyle("section", styles.HEADING, fontSize=11.5, leading=14, spaceBefore=9)
POINT = ParagraphStyle("point", styles.BODY, fontSize=10.5, leading=13.5, spaceAfter=0)
SMALL_POINT = ParagraphStyle("small-point", POINT, fontSize=9.5, leading=12.5)
KEY = ParagraphStyle("key", styles.SMALL, fontSize=8, leading=10, spaceBefore=4, spaceAfter=3)


def all_of(these: Iterable[parts.Part], width: float) -> list[Flowable]:
    return [flowable for part in these for flowable in flowables(part, width)]


@singledispatch
def flowables(part: parts.Part, width: float) -> list[Flowable]:
    """Links, and details that stay folded, have no place on paper."""
    return []


@flowables.register
def _text(part: parts.Text, width: float) -> list[Flowable]:
    return [paragraph(part.text, KEY if part.small else styles.BODY)]


@flowables.register
def _points(part: parts.Points, width: float) -> list[Flowable]:
    style = SMALL_POINT if part.small else POINT
    rows = [[_icon(one.picture, style.leading), paragraph(one.text, style)] for one in part.points]
    rules = [("VALIGN", (0, 0), (-1, -1), "TOP"), *page_parts.padding(0, 1.6)]
    return [Table(rows, [19, width - 19], style=rules, hAlign="LEFT", spaceAfter=2)]


@flowables.register
def _figures(part: parts.Figures, width: float) -> list[Flowable]:
    height = 42 if part.small else 62
    return [Figure(width, height, partial(drawings.figures, part, width, height - 6))]


@flowables.register
def _grid(part: parts.Grid, width: float) -> list[Flowable]:
    unit = width / sum(column.share for column in part.columns)
    widths = [unit * column.share for column in part.columns]
    rows: list[list[page_parts.Cell]] = [[column.head for column in part.columns]]
    rows += [list(map(_cell, row, widths)) for row in part.rows]
    grid = page_parts.table(rows, widths, row_padding=2.2)
    grid.spaceAfter = 3
    return [grid]


def _cell(cell: parts.Cell, width: float) -> page_parts.Cell:
    if not (cell.blocks or cell.picture):
        return cell.text
    marks = Figure(drawings.marks_width(cell), drawings.MARK, partial(drawings.marks, cell))
    if not cell.text:
        return marks
    words = paragraph(cell.text, styles.CELL)
    return columns([marks, words], [marks.width, width - marks.width - 11], gap=3, align="MIDDLE")


@flowables.register
def _chart(part: parts.Chart, width: float) -> list[Flowable]:
    # Only a chart across the page grows with it: the others would make a full page fuller.
    scale = width / part.width if part.wide else min(width / part.width, 1)
    return [Figure(width, part.height * scale, partial(drawings.chart, part, scale))]


@flowables.register
def _board(part: parts.Board, width: float) -> list[Flowable]:
    size = min(width, BOARD_SIZE)

    def paint(pages: Pages) -> None:
        shown = board_named(part.scene["board"])
        board(pages, shown, size / 2, size / 2, size, part.scene["pieces"], part.scene["seats"])

    return [Figure(size, size, paint)]


@flowables.register
def _skyline(part: parts.Skyline, width: float) -> list[Flowable]:
    skyline = drawings.Skyline(part.towers, width)
    return [Figure(width, skyline.height, skyline.paint), Spacer(0, 6)]


@flowables.register
def _note(part: parts.Note, width: float) -> list[Flowable]:
    about = [paragraph(part.about, styles.CELL_HEAD)] if part.about else []
    return [panel([*about, prose(part.text, width - 2 * PANEL_PADDING)], width)]


@flowables.register
def _section(part: parts.Section, width: float) -> list[Flowable]:
    if part.tone:
        inside = [paragraph(part.title, HEADING), *all_of(part.parts, width - 2 * PANEL_PADDING)]
        return [panel(inside, width, TONES[part.tone])]
    heading = paragraph(part.title, HEADING)
    # Kept with all of a long table or note, a heading would leave most of a page empty.
    heading.keepWithNext = False
    return [heading, *all_of(part.parts, width)]


@flowables.register
def _advice(part: parts.Advice, width: float) -> list[Flowable]:
    """No panel, which could not flow on to another page."""
    return [*_section(parts.Section(part.title, part.parts), width), Spacer(0, GAP)]


@flowables.register
def _beside(part: parts.Beside, width: float) -> list[Flowable]:
    widths = [(width - GAP) * part.share, (width - GAP) * (1 - part.share)]
    row = columns([flowables(part.left, widths[0]), flowables(part.right, widths[1])], widths, GAP)
    row.spaceBefore = 6
    return [row]


def _icon(name: str, size: float) -> Figure:
    ink = styles.PRIMARY
    return Figure(size, size, lambda pages: picture(pages, name, size / 2, size / 2, size + 1, ink))
