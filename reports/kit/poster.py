"""The class's village, for its wall."""

from functools import partial

from django.utils.translation import gettext as _
from reportlab.lib.colors import HexColor

from classrooms.term import village as ground_plan
from classrooms.term.village import Plot, Village
from reports.content.words import we_built
from reports.pdf.document import FOOT, MARGIN, Pages
from reports.pdf.options import PAPERS, Options
from reports.pdf.pictures import path_through, pen, picture, placed
from reports.pdf.pieces import block
from reports.pdf.styles import ACCENT, INK, MUTED, PRIMARY
from reports.pdf.text import write

RESOLUTIONS, LINE = 6, 24  # The latest that it has room for, and each one's height.


def draw(village: Village, school_class: str, options: Options) -> bytes:
    """Laid out on A4, and scaled to the paper."""
    pages = Pages(_("Our village"), options)
    scale = pages.width / PAPERS["a4"][0]
    width, height = pages.inner_width / scale, pages.inner_height / scale
    resolutions = village.resolutions[-RESOLUTIONS:]
    floor = LINE * (len(resolutions) + 2) if resolutions else 0
    centred = partial(write, pages, x=width / 2, align="centre", width=width)
    with placed(pages, MARGIN, FOOT, scale):
        centred(_("Our village"), y=height - 38, size=44, bold=True, colour=PRIMARY)
        centred(school_class, y=height - 64, size=17, colour=MUTED)
        count = we_built(village.towers) if village.towers else _("Our towers will stand here.")
        centred(count, y=height - 94, size=22, bold=True)
        with placed(pages, 0, floor):
            _landscape(pages, village, width, height - 110 - floor)
        if resolutions:
            centred(_("Our resolutions"), y=floor - 28, size=18, bold=True, colour=PRIMARY)
        for line, resolution in enumerate(reversed(resolutions)):
            centred(resolution, y=LINE * line + 16, size=15)
    pages.showPage()
    return pages.finish()


def _landscape(pages: Pages, village: Village, width: float, height: float) -> None:
    frame = pages.beginPath()
    frame.roundRect(0, 0, width, height, 16)
    pages.clipPath(frame, stroke=0)
    pen(pages, HexColor(ground_plan.SKY_COLOUR))
    pages.rect(0, 0, width, height, stroke=0, fill=1)
    pen(pages, ACCENT)
    pages.circle(0.88 * width, 0.9 * height, 0.06 * height, stroke=0, fill=1)
    for street in ground_plan.streets(village.buildings, width, height):
        pen(pages, HexColor(street.colour))
        ground = path_through(((x, height - y) for x, y in street.ground), closed=True)
        pages.drawPath(ground, stroke=0, fill=1)
        for plot in street.plots:
            _building(pages, plot, height)


def _building(pages: Pages, plot: Plot, height: float) -> None:
    if plot.building.picture:
        picture(pages, plot.building.picture, plot.x, height - plot.y + plot.size / 2, plot.size)
        return
    for colour, _left, top in plot.blocks:
        block(pages, colour, plot.x, height - top - plot.size / 2, plot.size)
    pen(pages, HexColor(ground_plan.ROOF_COLOUR), INK, plot.size * 0.045)
    pages.drawPath(path_through(((x, height - y) for x, y in plot.roof), closed=True), fill=1)
