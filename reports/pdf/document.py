"""What every PDF has: a title, a language, a footer with page numbers, and embedded fonts."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any

from django.utils.translation import get_language, gettext
from reportlab import rl_config
from reportlab.lib.colors import Color, toColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import standardFonts
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from reports.pdf.options import PAPERS, Options
from reports.pdf.styles import MUTED
from reports.pdf.text import write
from reports.pdf.typefaces import REGULAR

MARGIN = 15 * mm
FOOT = 18 * mm
FOOTER_BASELINE = 10 * mm
FOOTER_SIZE = 8
# A stamp may draw this far from its origin, in its own units.
STAMP_REACH = 2000

# Streams are deflated. Spelling them out in ASCII as well would only cost time and size.
rl_config.useA85 = 0


class Pages(Canvas):
    """A canvas that signs and numbers its pages, and prints in greys if asked to."""

    def __init__(self, title: str, options: Options) -> None:
        self._file = BytesIO()
        super().__init__(
            self._file,
            pagesize=PAPERS[options.paper],
            initialFontName=REGULAR,  # type: ignore[arg-type]
            lang=get_language(),
            enforceColorSpace=grey if options.mono else None,
        )
        self.paper, self.mono = options.paper, options.mono
        self.width, self.height = PAPERS[options.paper]
        self.inner_width, self.inner_height = self.width - 2 * MARGIN, self.height - MARGIN - FOOT
        self.footer = title
        self._stamps: dict[str, Callable[[], None]] = {}
        self._bookmarks = 0
        self.setTitle(title)
        self.setAuthor("Dé-bloc")
        self.setCreator("Dé-bloc")
        self.setSubject("")
        self.setViewerPreference("DisplayDocTitle", "true")

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """Something that repeats is drawn only once under its name, when the file is finished."""
        self._stamps.setdefault(name, draw)
        self.doForm(name)

    def bookmark(self, title: str) -> None:
        self._bookmarks += 1
        self.bookmarkPage(key := f"bookmark-{self._bookmarks}")
        self.addOutlineEntry(title, key)
        self.showOutline()

    def showPage(self) -> None:
        room = self.inner_width - 30 * mm
        write(self, self.footer, MARGIN, FOOTER_BASELINE, FOOTER_SIZE, colour=MUTED, width=room)
        # The number of pages is known only at the end, which is when stamps are drawn.
        self.stamp(f"folio-{self.getPageNumber()}", partial(self._folio, self.getPageNumber()))
        super().showPage()

    def finish(self) -> bytes:
        drawn: set[str] = set()
        while waiting := [name for name in self._stamps if name not in drawn]:
            for name in waiting:
                self.beginForm(name, -STAMP_REACH, -STAMP_REACH, STAMP_REACH, STAMP_REACH)
                self._stamps[name]()
                self.endForm()
            drawn.update(waiting)
        self.save()
        return self._file.getvalue()

    def setFont(self, psfontname: str, size: float, leading: float | None = None) -> None:
        """Tables ask for Helvetica even when they don't use it, and it can't be embedded."""
        super().setFont(REGULAR if psfontname in standardFonts else psfontname, size, leading)

    def _folio(self, page: int) -> None:
        numbers = {"page": page, "pages": self.getPageNumber() - 1}
        text = gettext("Page %(page)d of %(pages)d") % numbers
        right = self.width - MARGIN
        write(self, text, right, FOOTER_BASELINE, FOOTER_SIZE, colour=MUTED, align="right")


def grey(colour: Any) -> Color:
    """Pale tints turn white and mid tones lighten, so that dark outlines and words stand out."""
    colour = toColor(colour)
    light = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue
    light = 1 if light > 0.95 else light if light > 0.4 else light**2
    return Color(light, light, light, colour.alpha)


def flow(pages: Pages, story: list[Flowable]) -> None:
    """Set a story over as many pages as it needs."""
    frame = Frame(MARGIN, FOOT, pages.inner_width, pages.inner_height, 0, 0, 0, 0)
    layout: Any = BaseDocTemplate(
        BytesIO(),
        pagesize=(pages.width, pages.height),
        pageTemplates=[PageTemplate(frames=[frame])],
    )
    # The pages are ours to describe and save, which only private parts of reportlab allow.
    layout._makeCanvas = lambda **_: pages
    layout._doSave = False
    layout.build(story)
