"""Flat counters to stand for the blocks, and a key that makes a plain die special."""

from django.utils.translation import gettext as _
from reportlab.lib.units import mm

from games.engine.seats import BLOCKS_EACH, COLOURS
from reports.kit.boards import CUBE, square_width
from reports.kit.cards import cut_marks
from reports.pdf.document import MARGIN, Pages
from reports.pdf.pictures import box, picture, placed
from reports.pdf.pieces import block, die
from reports.pdf.styles import EDGE, LINE, MUTED, PAPER, PRIMARY
from reports.pdf.text import write

# The fourth is the competitive game's spare.
EACH = BLOCKS_EACH + 1
KEY_WIDTH, KEY_HEIGHT = 174 * mm, 76 * mm


def counter_size(pages: Pages, tiles: bool) -> float:
    """As large as it can be without touching a counter on the next square."""
    return CUBE if tiles else square_width(pages) * 0.9


def sheet(pages: Pages, tiles: bool) -> None:
    size = counter_size(pages, tiles)
    advice = _("Three for each player. The fourth is the spare, for the competitive game.")
    top = _heading(pages, _("Counters"), advice, pages.height - MARGIN) - 8 * mm
    left = (pages.width - len(COLOURS) * size) / 2
    for column, colour in enumerate(COLOURS):
        for row in range(EACH):
            x, y = left + (column + 0.5) * size, top - (row + 0.5) * size
            box(pages, x, y, size, size, 0, None, LINE, 0.4)
            block(pages, colour, x, y, size * 0.94)
    across = [left + line * size for line in range(len(COLOURS) + 1)]
    cut_marks(pages, across, [top - line * size for line in range(EACH + 1)])

    advice = _("No special die? Roll a plain one, and keep this key beside the board.")
    top = _heading(pages, _("The special die"), advice, top - EACH * size - 14 * mm) - 8 * mm
    with placed(pages, pages.width / 2, top - KEY_HEIGHT / 2):
        _key(pages)
    pages.showPage()


def _heading(pages: Pages, title: str, advice: str, top: float) -> float:
    write(pages, title, MARGIN, top - 18, 20, bold=True)
    write(pages, advice, MARGIN, top - 36, 11, colour=MUTED, width=pages.width - 2 * MARGIN)
    return top - 40


def _key(pages: Pages) -> None:
    cut_marks(pages, [-KEY_WIDTH / 2, KEY_WIDTH / 2], [-KEY_HEIGHT / 2, KEY_HEIGHT / 2])
    box(pages, 0, 0, KEY_WIDTH - 6 * mm, KEY_HEIGHT - 6 * mm, 11, PAPER, EDGE, 1.2)
    for face in range(1, 7):
        x = (face - 3.5) * 72
        die(pages, face, x, 62, 44)
        with placed(pages, x, 25, turn=-90):
            picture(pages, "icon-next", 0, 0, 16, PRIMARY)
        if face < 6:
            write(pages, str(face), x, -22, 32, bold=True, align="centre")
        else:
            die(pages, "back", x, -11, 44)
    room = KEY_WIDTH - 18 * mm
    rule = _("A 6 means: go back two squares. There is no extra roll.")
    write(pages, rule, 0, -58, 13, bold=True, align="centre", width=room)
    detail = _("Take the last block you moved that is not in a tower, back the way it came.")
    write(pages, detail, 0, -77, 10.5, align="centre", width=room)
