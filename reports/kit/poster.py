"""The class's village, for its wall."""

from django.utils.translation import gettext as _
from reportlab.lib.colors import Color, HexColor

from classrooms.term import village as ground_plan
from classrooms.term.village import Plot, Village
from reports.content.words import we_built
from reports.pdf.document import FOOT, MARGIN, Pages
from reports.pdf.options import PAPERS, Options
from reports.pdf.pictures import pen, picture, placed
from reports.pdf.pieces import block
from reports.pdf.styles import ACCENT, INK, MUTED, PRIMARY
from reports.pdf.text import write

RESOLUTIONS, LINE = 6, 24  # The latest that it has room for, and each one's height.


def draw(village: Village, school_class: str, options: Options) -> bytes:
    """Laid out on A4, and scaled to the paper."""
    pages = Pages(_("Our village"), options)
    scale = pages.width / PAPERS["a4"][0]
    width, height = (pages.width - 2 * MARGIN) / scale, (pages.height - MARGIN - FOOT) / scale
    resolutions = village.resolutions[-RESOLUTIONS:]
    floor = LINE * (len(resolutions) + 2) if resolutions else 0
    with placed(pages, MARGIN, FOOT, scale):
        _centred(pages, _("Our village"), width, height - 38, 44, bold=True, colour=PRIMARY)
        _centred(pages, school_class, width, height - 64, 17, colour=MUTED)
        count = we_built(village.towers) if village.towers else _("Our towers will stand here.")
        _centred(pages, count, width, height - 94, 22, bold=True)
        with placed(pages, 0, floor):
            _landscape(pages, village, width, height - 110 - floor)
        if resolutions:
            _centred(pages, _("Our resolutions"), width, floor - 28, 18, bold=True, colour=PRIMARY)
        for line, resolution in enumerate(reversed(resolutions)):
            _centred(pages, resolution, width, LINE * line + 16, 15)
    pages.showPage()
    return pages.finish()


def _centred(
    pages: Pages,
    text: str,
    width: float,
    y: float,
    size: float,
    bold: bool = False,
    colour: Color = INK,
) -> None:
    write(pages, text, width / 2, y, size, bold=bold, colour=colour, align="centre", width=width)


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
        _shape(pages, [(x, height - y) for x, y in street.ground], stroke=0)
        for plot in street.plots:
            _building(pages, plot, height)


def _building(pages: Pages, plot: Plot, height: float) -> None:
    if plot.building.picture:
        picture(pages, plot.building.picture, plot.x, height - plot.y + plot.size / 2, plot.size)
        return
    for colour, _left, top in plot.blocks:
        block(pages, colour, plot.x, height - top - plot.size / 2, plot.size)
    pen(pages, HexColor(ground_plan.ROOF_COLOUR), INK, plot.size * 0.045)
    _shape(pages, [(x, height - y) for x, y in plot.roof], stroke=1)


def _shape(pages: Pages, corners: list[tuple[float, float]], stroke: int) -> None:
    path = pages.beginPath()
    path.moveTo(*corners[0])
    for corner in corners[1:]:
        path.lineTo(*corner)
    path.close()
    pages.drawPath(path, stroke=stroke, fill=1)
