"""A report as a PDF, each chapter on a sheet of its own."""

from collections.abc import Callable, Iterable
from functools import partial

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import CondPageBreak, Flowable, PageBreak

from reports.pdf import styles
from reports.pdf.document import FOOT, MARGIN, Pages, flow, text_width
from reports.pdf.layout import Bookmark, Figure, masthead
from reports.pdf.options import Options
from reports.pdf.pictures import placed
from reports.pdf.text import paragraph
from reports.showing.flowables import all_of, flowables
from reports.telling import parts
from reports.telling.words import bare, dotted

# A page that is only so much too long is scaled down, rather than leave a few lines overleaf.
SMALLEST_SCALE = 0.77
SMALLEST_WITH_MORE = 0.86
ROOM_TO_BEGIN = 100

CHAPTER = ParagraphStyle("chapter", styles.TITLE, fontSize=19, leading=23)
UNDER_CHAPTER = ParagraphStyle("under-chapter", styles.SUBTITLE, fontSize=11, spaceAfter=6)


def report(tell: Callable[..., parts.Report], options: Options) -> bytes:
    told = tell(on_paper=True)
    opening = told.opening
    title = dotted(opening.title, opening.subtitle)
    pages = Pages(bare(title), options)
    pages.footer = title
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
            return [masthead(chapter.title, chapter.subtitle, width), *all_of(these, width)]
        head = [paragraph(chapter.title, CHAPTER), paragraph(chapter.subtitle, UNDER_CHAPTER)]
        return [*head, *all_of(these, width)]

    everything = partial(story, [*chapter.parts, *chapter.more])
    both = chapter.parts and chapter.more
    if both and (sheet := _on_one_sheet(pages, everything, width, SMALLEST_WITH_MORE)):
        return sheet
    first = partial(story, chapter.parts)
    sheets = _on_one_sheet(pages, first, width, SMALLEST_SCALE) or first(width)
    for part in chapter.more:
        sheets += [CondPageBreak(ROOM_TO_BEGIN), *flowables(part, width)]
    return sheets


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
