"""A report as a PDF: each part in flowables, and each chapter on a sheet of its own."""

from collections.abc import Callable, Iterable
from functools import partial, singledispatch
from itertools import chain

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import CondPageBreak, Flowable, PageBreak, Spacer, Table

from reports.pdf import layout, styles
from reports.pdf.board import board
from reports.pdf.document import FOOT, MARGIN, Pages, flow, text_width
from reports.pdf.layout import PANEL_PADDING, Bookmark, Figure, columns, masthead, panel
from reports.pdf.options import Options
from reports.pdf.pictures import picture, placed
from reports.pdf.text import paragraph, prose
from reports.showing import drawings
from reports.telling import parts
from reports.telling.words import bare, dotted

GAP = 12
# A page that is only so much too long is scaled down, rather than leave a few lines overleaf.
SMALLEST_SCALE = 0.77
SMALLEST_WITH_MORE = 0.86
BOARD_SIZE = 165
ROOM_TO_BEGIN = 100
TONES = {"success": styles.SUCCESS_SOFT, "warning": styles.SAND}

CHAPTER = ParagraphStyle("chapter", styles.TITLE, fontSize=19, leading=23)
UNDER_CHAPTER = ParagraphStyle("under-chapter", styles.SUBTITLE, fontSize=11, spaceAfter=6)
HEADING = ParagraphStyle("section", styles.HEADING, fontSize=11.5, leading=14, spaceBefore=9)
POINT = ParagraphStyle("point", styles.BODY, fontSize=10.5, leading=13.5, spaceAfter=0)
SMALL_POINT = ParagraphStyle("small-point", POINT, fontSize=9.5, leading=12.5)
KEY = ParagraphStyle("key", styles.SMALL, fontSize=8, leading=10, spaceBefore=4, spaceAfter=0)


def report(tell: Callable[..., parts.Report], options: Options) -> bytes:
    told = tell(on_paper=True)
    opening = told.opening
    pages = Pages(bare(dotted(opening.title, opening.subtitle)), options)
    pages.footer = dotted(opening.title, opening.subtitle)
    width = text_width(options)
    story: list[Flowable] = []
    for chapter in [opening, *told.chapters]:
        if story:
            story.append(PageBreak())
        story.append(Bookmark(bare(chapter.title)))
        story += _chapter(pages, chapter, chapter is opening, width)
    flow(pages, story)
    return pages.finish()


def _chapter(pages: Pages, chapter: parts.Chapter, opens: bool, width: float) -> list[Flowable]:
    def story(these: Iterable[parts.Part], width: float) -> list[Flowable]:
        if opens:
            return [masthead(chapter.title, chapter.subtitle, width), *_all(these, width)]
        head = [paragraph(chapter.title, CHAPTER), paragraph(chapter.subtitle, UNDER_CHAPTER)]
        return [*head, *_all(these, width)]

    everything = partial(story, [*chapter.parts, *chapter.more])
    both = chapter.parts and chapter.more
    if both and (sheet := _on_one_sheet(pages, everything, width, SMALLEST_WITH_MORE)):
        return sheet
    first = partial(story, chapter.parts)
    more = [[CondPageBreak(ROOM_TO_BEGIN), *flowables(part, width)] for part in chapter.more]
    return list(chain(_on_one_sheet(pages, first, width, SMALLEST_SCALE) or first(width), *more))


def _on_one_sheet(
    pages: Pages, story: Callable[[float], list[Flowable]], width: float, smallest: float
) -> list[Flowable]:
    """Nothing, if it would have to be too small."""
    room = pages.height - MARGIN - FOOT - 1
    sheet = Stack(pages, story(width), width)
    if sheet.height > room / smallest:
        return []
    if sheet.height > room:
        # Set wider, its lines are fewer but its timeline is taller, so it is measured again.
        wider = width * sheet.height / room
        sheet = Stack(pages, story(wider), wider)
    scale = min(width / sheet.width, room / sheet.height)
    return [Figure(width, sheet.height * scale, partial(sheet.paint, scale=scale))]


class Stack:
    """Flowables one under the other, measured only once."""

    def __init__(self, pages: Pages, flowables: list[Flowable], width: float) -> None:
        self.width, self.height = width, 0.0
        self.bottoms: list[tuple[Flowable, float]] = []
        after = 0.0
        for flowable in flowables:
            self.height += max(after, flowable.getSpaceBefore()) if self.bottoms else 0
            self.height += flowable.wrapOn(pages, width, pages.height * 100)[1]
            self.bottoms.append((flowable, self.height))
            after = flowable.getSpaceAfter()

    def paint(self, pages: Pages, scale: float) -> None:
        with placed(pages, 0, 0, scale):
            for flowable, bottom in self.bottoms:
                flowable.drawOn(pages, 0, self.height - bottom)


def _all(these: Iterable[parts.Part], width: float) -> list[Flowable]:
    return [flowable for part in these for flowable in flowables(part, width)]


@singledispatch
def flowables(part: parts.Part, width: float) -> list[Flowable]:
    """Links have no place on paper."""
    return []


@flowables.register
def _text(part: parts.Text, width: float) -> list[Flowable]:
    return [paragraph(part.text, KEY if part.small else styles.BODY)]


@flowables.register
def _points(part: parts.Points, width: float) -> list[Flowable]:
    style = SMALL_POINT if part.small else POINT
    rows = [[_icon(one.picture, style.leading), paragraph(one.text, style)] for one in part.points]
    padding = {"LEFT": 0, "RIGHT": 0, "TOP": 1.6, "BOTTOM": 1.6}
    rules = [(f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in padding.items()]
    top = ("VALIGN", (0, 0), (-1, -1), "TOP")
    return [Table(rows, [19, width - 19], style=[top, *rules], hAlign="LEFT", spaceAfter=2)]


@flowables.register
def _figures(part: parts.Figures, width: float) -> list[Flowable]:
    height = 42 if part.small else 62
    return [Figure(width, height, partial(drawings.figures, part, width, height - 6))]


@flowables.register
def _grid(part: parts.Grid, width: float) -> list[Flowable]:
    unit = width / sum(column.share for column in part.columns)
    widths = [unit * column.share for column in part.columns]
    rows: list[list[layout.Cell]] = [[column.head for column in part.columns]]
    rows += [list(map(_cell, row, widths)) for row in part.rows]
    tight = [(f"{side}PADDING", (0, 1), (-1, -1), 2.2) for side in ("TOP", "BOTTOM")]
    grid = layout.table(rows, widths, *tight)
    grid.spaceAfter = 3
    return [grid]


def _cell(cell: parts.Cell, width: float) -> layout.Cell:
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
        board(pages, size / 2, size / 2, size, part.scene["pieces"], part.scene["seats"])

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
        inside = [paragraph(part.title, HEADING), *_all(part.parts, width - 2 * PANEL_PADDING)]
        return [panel(inside, width, TONES[part.tone])]
    heading = paragraph(part.title, HEADING)
    # Kept with all of a long table or note, a heading would leave most of a page empty.
    heading.keepWithNext = False
    return [heading, *_all(part.parts, width)]


@flowables.register
def _beside(part: parts.Beside, width: float) -> list[Flowable]:
    widths = [(width - GAP) * part.share, (width - GAP) * (1 - part.share)]
    row = columns([flowables(part.left, widths[0]), flowables(part.right, widths[1])], widths, GAP)
    row.spaceBefore = 6
    return [row]


def _icon(name: str, size: float) -> Figure:
    ink = styles.PRIMARY
    return Figure(size, size, lambda pages: picture(pages, name, size / 2, size / 2, size + 1, ink))
