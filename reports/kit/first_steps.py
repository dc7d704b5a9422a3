"""First steps on paper: its board on one sheet, and its rules in four pictures."""

from bisect import bisect_left
from functools import partial
from itertools import accumulate, pairwise
from math import atan2, copysign, cos, degrees, dist, sin, tau

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Spacer

from games.engine.board import board_named
from reports.kit import cards, sheets
from reports.kit.cutting import Piece
from reports.kit.rules import credit
from reports.pdf.board import HARBOUR, MEADOW, ROAD, SEA, SHORE, Point, arrow, square
from reports.pdf.document import Pages
from reports.pdf.fitting import one_page
from reports.pdf.options import MM
from reports.pdf.page_parts import Figure, columns, masthead
from reports.pdf.pictures import box, pen, picture, placed
from reports.pdf.pieces import block, card_back, die, logo, tower
from reports.pdf.styles import BODY, EDGE, LINE, PAPER, PRIMARY, SMALL, WHITE
from reports.pdf.text import paragraph, write

SMALL_BOARD = board_named("small")
PANEL = 250
ADVICE = ParagraphStyle("advice", BODY, fontSize=10.5, leading=14)
TEAM = ["red", "blue", "yellow", "green"]


def board(pages: Pages) -> None:
    """The screen's ring, stretched to fill the sheet, so that each square takes a whole cube."""
    width, height = sheets.room(pages.paper)
    scale = max(1, min(width / 194, height / 272) / MM)  # It grows with larger paper.
    with placed(pages, pages.width / 2, sheets.BOTTOM + height / 2, scale):
        _island(pages, width / scale, height / scale)
    pages.showPage()


def _island(pages: Pages, width: float, height: float) -> None:
    radius = sheets.SQUARE / 2
    across, up = width / 2 - radius - 4, height / 2 - radius - 4
    spots = dict(zip(SMALL_BOARD.squares, _oval(across, up, len(SMALL_BOARD.squares)), strict=True))
    box(pages, 0, 0, width - 2, height - 2, 22, WHITE if pages.mono else SEA, SHORE, 2)
    pen(pages, WHITE if pages.mono else MEADOW, ROAD, radius * 1.5)
    pages.ellipse(-across, -up, across, up, fill=1)
    side = sheets.CUBE * 1.3
    for base in SMALL_BOARD.bases.values():
        x, y = spots[base.arrow]
        home = copysign((width - side) / 2 - 6, x), copysign((height - side) / 2 - 6, y)
        pen(pages, None, ROAD, radius * 0.8)
        pages.line(*home, x, y)
        box(pages, *home, side, side, 16, HARBOUR, SHORE, 2)
        with placed(pages, *home):
            pages.setDash(3, 5)
            box(pages, 0, 0, sheets.CUBE * 0.8, sheets.CUBE * 0.8, 10, None, SHORE, 1.5)
    for name, spot in SMALL_BOARD.squares.items():
        square(pages, *spots[name], radius, spot.picture)
    for base in SMALL_BOARD.bases.values():
        x, y = spots[base.arrow]
        with placed(pages, x, y, 1.2, turn=degrees(atan2(-y, -x))):
            arrow(pages)
    logo(pages, 0, 42, 96)
    write(pages, "Dé-bloc", 0, -44, 36, bold=True, align="centre")
    write(pages, _("First steps"), 0, -72, 18, colour=PRIMARY, align="centre", width=across)


def _oval(across: float, up: float, count: int) -> list[Point]:
    """Evenly spaced, clockwise from the top."""
    outline = [(across * sin(tau * n / 1440), up * cos(tau * n / 1440)) for n in range(1441)]
    walked = [0, *accumulate(dist(one, other) for one, other in pairwise(outline))]
    return [outline[bisect_left(walked, walked[-1] * n / count)] for n in range(count)]


def rules(pages: Pages) -> None:
    one_page(pages, _rules)


def _rules(width: float) -> list[Flowable]:
    steps = [
        (_card, pgettext("pupil", "We turn the card over.")),
        (_place, pgettext("pupil", "We choose where to meet.")),
        (_roll, pgettext("pupil", "We roll, and move to the tower.")),
        (_finished, pgettext("pupil", "Finished! We all win.")),
    ]
    side = (width - 12) / 2
    panels = [
        Figure(side, side, partial(_panel, number, scene, words, side))
        for number, (scene, words) in enumerate(steps, 1)
    ]
    advice = _(
        "For the adult: each child has one block, in a corner. Anyone may start. In turn, roll the "
        "die, and either move that many squares, one way or the other, or give the roll to a "
        "friend. The arrow square is step 1. A block that reaches the meeting place stops there, "
        "on top of the others."
    )
    return [
        masthead(_("First steps"), _("One tower for all, for 2 to 6 players"), width),
        columns(panels[:2], [side, side]),
        Spacer(0, 12),
        columns(panels[2:], [side, side]),
        Spacer(0, 12),
        paragraph(advice, ADVICE),
        paragraph(" ".join([_("First steps is our house rule."), credit()]), SMALL),
    ]


def _panel(number: int, scene: Piece, words: str, side: float, pages: Pages) -> None:
    with placed(pages, side / 2, side / 2, side / PANEL):
        box(pages, 0, 0, PANEL - 2, PANEL - 2, 18, PAPER, EDGE, 1.2)
        box(pages, -101, 101, 32, 32, 16, PRIMARY)
        write(pages, str(number), -101, 94, 20, bold=True, colour=WHITE, align="centre")
        write(pages, words, 0, -102, 16, bold=True, align="centre", width=PANEL - 24, lines=2)
        with placed(pages, 0, 12):
            scene(pages)


def _card(pages: Pages) -> None:
    card_back(pages, -76, 0, 92)
    picture(pages, "icon-next", -23, 0, 26, PRIMARY)
    box(pages, 54, 0, 104, 132, 10, WHITE, EDGE, 2)
    for index, colour in enumerate(TEAM):
        block(pages, colour, 31 + index % 2 * 46, 24 - index // 2 * 48, 42)


def _place(pages: Pages) -> None:
    with placed(pages, 0, 0, 0.8):
        cards.token("boat", pages)
    for index, colour in enumerate(TEAM):
        with placed(pages, 0, 0, turn=(28, 152, 208, 332)[index]):
            picture(pages, "icon-back", 62, 0, 20, PRIMARY)
        block(pages, colour, (86, -86, -86, 86)[index], (46, 46, -46, -46)[index], 34)


def _roll(pages: Pages) -> None:
    die(pages, 3, -38, 66, 46)
    pen(pages, None, LINE, 16)
    pages.line(-84, -50, 84, -50)
    for step, place in enumerate([None, None, None, "boat"]):
        x = step * 56 - 84
        square(pages, x, -50, 26, place)
        if step:
            pen(pages, None, PRIMARY, 2.5)
            pages.bezier(x - 50, -20, x - 44, 6, x - 12, 6, x - 6, -20)
            write(pages, str(step), x - 28, 6, 17, bold=True, colour=PRIMARY, align="centre")
    block(pages, "yellow", -84, -50, 34)
    tower(pages, TEAM[:2], 98, 8, 32)


def _finished(pages: Pages) -> None:
    square(pages, -56, -52, 28, "boat")
    tower(pages, TEAM, 0, 0, 42)
    for x, y, size in ((-66, 38, 44), (64, 54, 52), (72, -28, 36)):
        picture(pages, "icon-star", x, y, size)
