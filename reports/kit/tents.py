"""Table tents: a sheet folds into a prism that shows the same face to both sides of the table."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from reportlab.lib.units import mm

from reports.content.words import dotted, table_title
from reports.kit.orders import Nameplate, Tent, Tents
from reports.pdf.document import FOOT, MARGIN, Pages
from reports.pdf.options import Options
from reports.pdf.pictures import box, pen, picture, placed, qr_code
from reports.pdf.pieces import logo
from reports.pdf.styles import EDGE, LINE, MUTED, PAPER, PRIMARY, WHITE
from reports.pdf.text import write

# A face is laid out for A4, and scaled to the paper.
WIDTH, HEIGHT = 210 * mm, 116 * mm
QR = 62 * mm
NAMES_WIDTH = 104 * mm
NAMES_TOP, NAMES_HEIGHT = -92, 212
PLATES_A_PAGE = 30


def draw(tents: Tents, options: Options) -> bytes:
    pages = Pages(dotted(_("Table tents"), tents.classroom), options)
    for tent in tents.tables:
        pages.bookmark(table_title(tent.number))
        _sheet(pages, tents, tent)
    for start in range(0, len(tents.everyone), PLATES_A_PAGE):
        _class_pictures(pages, tents.everyone[start : start + PLATES_A_PAGE])
    return pages.finish()


def _sheet(pages: Pages, tents: Tents, tent: Tent) -> None:
    scale = min(pages.width / WIDTH, pages.height / (297 * mm))
    middle, face = pages.height / 2, HEIGHT * scale
    for turn in (0, 180):
        with placed(pages, pages.width / 2, middle, scale, turn):
            _face(pages, tents, tent)
    with placed(pages, 0, middle):
        pen(pages, None, EDGE, 0.6)
        pages.setDash(5, 4)
        pages.lines([(0, fold, pages.width, fold) for fold in (-face, 0, face)])
        advice = _("Fold back along the three dashed lines, then tape the two flaps together.")
        room = pages.inner_width
        write(
            pages, advice, pages.width / 2, face + 24, 10, colour=MUTED, align="centre", width=room
        )
    pages.showPage()


def _face(pages: Pages, tents: Tents, tent: Tent) -> None:
    """The origin is the middle of the ridge."""
    left, right = -WIDTH / 2 + 12 * mm, WIDTH / 2 - 47 * mm
    logo(pages, left + 24, -50, 48)
    title = table_title(tent.number)
    write(pages, title, left + 60, -57, 40, bold=True, width=NAMES_WIDTH - 60)
    write(pages, tents.classroom, left + 61, -76, 12, colour=MUTED, width=NAMES_WIDTH - 60)
    with placed(pages, left, NAMES_TOP):
        if tent.pupils:
            _plates(pages, tent.pupils, NAMES_WIDTH, NAMES_HEIGHT, ceil(sqrt(len(tent.pupils) / 6)))
        else:
            _how_to_join(pages)

    room = QR + 2 * mm
    box(pages, right, -HEIGHT / 2, QR + 10 * mm, 280, 14, WHITE, PRIMARY, 2)
    qr_code(pages, tent.link, right, -32 - QR / 2, QR)
    centred = partial(write, pages, x=right, align="centre", width=room)
    centred(pgettext("pupil", "No camera? Go to this address:"), y=-220, size=9, colour=MUTED)
    centred(tents.address, y=-237, size=14, bold=True)
    centred(pgettext("pupil", "Then type this code:"), y=-257, size=9, colour=MUTED)
    centred(tent.code, y=-289, size=32, bold=True, colour=PRIMARY)


def _how_to_join(pages: Pages) -> None:
    steps = [
        ("icon-qr", pgettext("pupil", "Scan the code")),
        ("icon-hand", pgettext("pupil", "Tap your name")),
        ("icon-tower", pgettext("pupil", "Build together")),
    ]
    height = NAMES_HEIGHT / len(steps)
    for index, (icon, words) in enumerate(steps):
        y = -(index + 0.5) * height
        box(pages, NAMES_WIDTH / 2, y, NAMES_WIDTH, height - 8, 12, PAPER, LINE)
        write(pages, str(index + 1), 22, y - 8, 22, bold=True, colour=PRIMARY, align="centre")
        picture(pages, icon, 64, y, 42)
        write(pages, words, 98, y - 7, 20, bold=True, width=NAMES_WIDTH - 110, lines=2)


def _plates(
    pages: Pages, pupils: Sequence[Nameplate], width: float, height: float, columns: int
) -> None:
    """A grid of pictures and names, hanging from the origin."""
    step = min(height / ceil(len(pupils) / columns), 72)
    gap = step * 0.1
    tall, wide = step - gap, (width + gap) / columns - gap
    for index, pupil in enumerate(pupils):
        row, column = divmod(index, columns)
        with placed(pages, column * (wide + gap), -(row + 0.5) * step):
            box(pages, wide / 2, 0, wide, tall, tall / 4, PAPER, LINE)
            picture(pages, f"pupil-{pupil.picture}", tall * 0.58, 0, tall * 0.8)
            room, size = wide - tall * 1.3, min(tall * 0.5, wide / 8, 24)
            lines = 3 if tall > 50 else 2
            if not pupil.name:
                box(pages, tall * 1.15 + room / 2, -tall / 4, room, 0.8, 0, EDGE)
            write(
                pages, pupil.name, tall * 1.15, -size / 3, size, bold=True, width=room, lines=lines
            )


def _class_pictures(pages: Pages, pupils: Sequence[Nameplate]) -> None:
    title = pgettext("pupil", "Find your picture")
    width, top = pages.inner_width, pages.height - MARGIN
    pages.bookmark(title)
    logo(pages, MARGIN + 23, top - 23, 46)
    write(pages, title, MARGIN + 58, top - 34, 28, bold=True, width=width - 58)
    with placed(pages, MARGIN, top - 62):
        _plates(pages, pupils, width, top - 62 - FOOT, columns=2 if len(pupils) <= 20 else 3)
    pages.showPage()
