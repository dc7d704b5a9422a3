"""A report as a PDF, each chapter on a sheet of its own unless it is short."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import CondPageBreak, Flowable, PageBreak

from reports.content import parts
from reports.content.words import bare, dotted
from reports.layout.flowables import all_of, flowables
from reports.pdf import styles
from reports.pdf.document import Pages, flow
from reports.pdf.fitting import fitted
from reports.pdf.options import Options
from reports.pdf.page_parts import Bookmark, masthead
from reports.pdf.text import paragraph

# A page that is only so much too long is scaled down, rather than leave a few lines overleaf.
SMALLEST_SCALE = 0.77
SMALLEST_WITH_MORE = 0.86
ROOM_TO_BEGIN = 100
BETWEEN_CHAPTERS = 22

CHAPTER = ParagraphStyle("chapter", styles.TITLE, fontSize=19, leading=23)
UNDER_CHAPTER = ParagraphStyle("under-chapter", styles.SUBTITLE, fontSize=11, spaceAfter=6)


def report(tell: Callable[..., parts.Report], options: Options) -> bytes:
    told = tell(on_paper=True)
    opening = told.opening
    title = dotted(opening.title, opening.subtitle)
    pages = Pages(bare(title), options)
    pages.footer = title

    def laid(chapter: parts.Chapter) -> list[Flowable]:
        mark = Bookmark(bare(chapter.title))
        mark.spaceBefore = BETWEEN_CHAPTERS  # None is left at the top of a sheet.
        shown = _unfolded(chapter) if options.details else chapter
        return [mark, *_chapter(pages, shown, chapter is opening)]

    story = laid(opening)
    for before, chapter in pairwise([opening, *told.chapters]):
        if not (before.short and chapter.short):
            story.append(PageBreak())
        story += laid(chapter)
    flow(pages, story)
    return pages.finish()


def _unfolded(chapter: parts.Chapter) -> parts.Chapter:
    folded = [one for one in [*chapter.parts, *chapter.more] if isinstance(one, parts.Details)]
    return replace(chapter, more=[*chapter.more, *(part for one in folded for part in one.parts)])


def _chapter(pages: Pages, chapter: parts.Chapter, opens: bool) -> list[Flowable]:
    def story(these: Iterable[parts.Part], width: float) -> list[Flowable]:
        if opens:
            return [masthead(chapter.title, chapter.subtitle, width), *all_of(these, width)]
        head = [paragraph(chapter.title, CHAPTER), paragraph(chapter.subtitle, UNDER_CHAPTER)]
        return [*head, *all_of(these, width)]

    everything = partial(story, [*chapter.parts, *chapter.more])
    both = chapter.parts and chapter.more
    if both and (sheet := fitted(pages, everything, SMALLEST_WITH_MORE)):
        return [sheet]
    first = partial(story, chapter.parts)
    sheet = fitted(pages, first, SMALLEST_SCALE)
    sheets: list[Flowable] = [sheet] if sheet else first(pages.inner_width)
    for part in chapter.more:
        sheets += [CondPageBreak(ROOM_TO_BEGIN), *flowables(part, pages.inner_width)]
    return sheets
