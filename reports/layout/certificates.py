"""Certificates on paper, two to a sheet."""

from itertools import cycle

from django.utils.translation import pgettext

from reports.content.certificates import Certificate, certificates
from reports.measures.logs import Rows
from reports.pdf import styles
from reports.pdf.board import GRASS
from reports.pdf.document import FOOT, MARGIN, Pages
from reports.pdf.options import Options
from reports.pdf.pictures import box, pen, picture, placed
from reports.pdf.pieces import block, standing_tower
from reports.pdf.text import write

WIDTH, HEIGHT = 510, 350
CUT = 24
BORDER_BLOCKS = 9


def draw(rows: Rows, options: Options) -> bytes:
    title = pgettext("pupil", "Team certificate")
    pages = Pages(title, options)
    made = certificates(rows, on_paper=True)
    half = pages.inner_height / 2
    scale = min(pages.inner_width / WIDTH, (half - CUT / 2) / HEIGHT)
    for first in range(0, len(made), 2):
        for certificate, side in zip(made[first : first + 2], (1, -1), strict=False):
            with placed(pages, pages.width / 2, FOOT + half + side * (half / 2 + CUT / 4), scale):
                _certificate(pages, title, certificate)
        with placed(pages, 0, FOOT + half):
            pen(pages, None, styles.EDGE, 0.5)
            pages.setDash([3, 4])
            pages.line(MARGIN / 2, 0, pages.width - MARGIN / 2, 0)
        pages.showPage()
    if not made:
        nothing = pgettext("certificates", "Nobody has played yet.")
        write(pages, nothing, MARGIN, pages.height - 2 * MARGIN, 12)
        pages.showPage()
    return pages.finish()


def _certificate(pages: Pages, title: str, certificate: Certificate) -> None:
    _frame(pages, certificate.colours)
    room = WIDTH - 130
    write(pages, title, 0, 122, 25, bold=True, colour=styles.PRIMARY, align="centre", width=room)
    picture(pages, certificate.picture, 0, 88, 42)
    if certificate.name:
        write(pages, certificate.name, 0, 35, 30, bold=True, align="centre", width=room, lines=2)
    else:
        box(pages, 0, 32, 260, 0.8, 0, styles.EDGE)
    write(pages, certificate.team, 0, 11, 12, colour=styles.MUTED, align="centre", width=room)
    write(pages, certificate.feat, 0, -19, 17, bold=True, align="centre", width=room)
    towers = certificate.towers or [[colour] for colour in certificate.colours]
    size = min(27, room / len(towers) / 1.3)
    floor = -118 if certificate.towers else -92
    box(pages, 0, floor - 3, len(towers) * size * 1.3 + 40, 6, 3, GRASS)
    for index, colours in enumerate(towers):
        x = (index - (len(towers) - 1) / 2) * size * 1.3
        standing_tower(pages, colours, x, floor, size)
    write(pages, certificate.footing, 0, -146, 10, colour=styles.MUTED, align="centre", width=room)


def _frame(pages: Pages, colours: list[str]) -> None:
    """The team's colours tumble down both sides."""
    box(pages, 0, 0, WIDTH - 3, HEIGHT - 3, 20, styles.PAPER, styles.PRIMARY, 3)
    box(pages, 0, 0, WIDTH - 17, HEIGHT - 17, 14, None, styles.ACCENT, 1.5)
    tumbling = zip(cycle(colours), cycle([-11, 7, -4, 13, -8]))
    for side in (-1, 1):
        for step in range(BORDER_BLOCKS):
            colour, turn = next(tumbling)
            x, y = side * (WIDTH / 2 - 34), (step - (BORDER_BLOCKS - 1) / 2) * 34
            with placed(pages, x + turn / 4, y, turn=turn):
                block(pages, colour, 0, 0, 19)
