"""Scaling a story so that it takes one page, whatever its language and the paper."""

from collections.abc import Callable
from functools import partial

from reportlab.platypus import Flowable

from reports.pdf.document import MARGIN, Pages
from reports.pdf.options import PAPERS
from reports.pdf.page_parts import Figure
from reports.pdf.pictures import placed

Story = Callable[[float], list[Flowable]]  # What it holds, for a width.
LARGEST_ON_A4 = 1.12


def fitted(pages: Pages, story: Story, smallest: float = 0, largest: float = 1) -> Figure | None:
    """The story at a scale that fits a page. None, if that is below the smallest."""
    width, room = pages.inner_width, pages.inner_height - 1
    sheet = _Stack(pages, story, width / largest)
    if sheet.height * smallest > room:
        return None
    if sheet.height * largest > room:
        # Set wider, its lines are fewer but its charts are taller, so it is measured again.
        sheet = _Stack(pages, story, width * sheet.height / room)
    scale = min(width / sheet.width, room / sheet.height)
    return Figure(width, sheet.height * scale, partial(sheet.paint, scale=scale))


def one_page(pages: Pages, story: Story) -> None:
    """A page of its own, which grows with the paper."""
    sheet = fitted(pages, story, largest=LARGEST_ON_A4 * pages.width / PAPERS["a4"][0])
    assert sheet is not None
    sheet.drawOn(pages, MARGIN, pages.height - MARGIN - sheet.height)
    pages.showPage()


class _Stack:
    """Flowables one under the other, measured only once."""

    def __init__(self, pages: Pages, story: Story, width: float) -> None:
        self.width, self.height = width, 0.0
        self.bottoms: list[tuple[Flowable, float]] = []
        after = 0.0
        for flowable in story(width):
            self.height += max(after, flowable.getSpaceBefore()) if self.bottoms else 0
            self.height += flowable.wrapOn(pages, width, pages.height * 100)[1]
            self.bottoms.append((flowable, self.height))
            after = flowable.getSpaceAfter()

    def paint(self, pages: Pages, scale: float) -> None:
        with placed(pages, 0, 0, scale):
            for flowable, bottom in self.bottoms:
                flowable.drawOn(pages, 0, self.height - bottom)
