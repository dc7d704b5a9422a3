"""The board to play on: on one sheet, or over several so that real cubes fit."""

from functools import partial

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from reportlab.lib.units import cm, mm
from reportlab.platypus import Flowable, Spacer

from games.art import PICTURE_NAMES
from reports.kit import first_steps, sheets
from reports.kit.orders import Order
from reports.kit.sheets import BOTTOM, CLASSIC, EDGE, HALF_BOARD, Span
from reports.pdf.board import board, square
from reports.pdf.document import FOOT, Pages
from reports.pdf.fitting import one_page
from reports.pdf.page_parts import Figure, masthead
from reports.pdf.pictures import box, pen, placed
from reports.pdf.pieces import logo
from reports.pdf.styles import BLACK, BULLET, HEADING, MUTED, PRIMARY, WHITE
from reports.pdf.text import paragraph, write


def boards(pages: Pages, order: Order) -> None:
    if order.tiled:
        one_page(pages, partial(_instructions, pages.paper))
    draw = _tiles if order.tiled else first_steps.board if order.first_steps else _one_sheet
    for _table in range(order.tables):
        draw(pages)


def _one_sheet(pages: Pages) -> None:
    side = pages.width - 2 * EDGE
    middle, spare = pages.width / 2, (pages.height - side) / 2
    scale = spare / (51.5 * mm)
    board(pages, CLASSIC, middle, pages.height / 2, side)
    with placed(pages, middle, pages.height - spare / 2 - 3 * mm, scale):
        logo(pages, -82, 0, 58)
        write(pages, "Dé-bloc", -42, -14, 40, bold=True)
    with placed(pages, middle, (spare + FOOT) / 2 + 2 * mm, scale):
        for index, (name, words) in enumerate(PICTURE_NAMES.items()):
            x = (index - 3.5) * 64
            square(pages, x, 6, 19, name)
            write(pages, str(capfirst(words)), x, -28, 10, colour=MUTED, align="centre", width=60)
    pages.showPage()


def _tiles(pages: Pages) -> None:
    footer = pages.footer
    for number, (down, across) in enumerate(sheets.tiles(pages.paper), 1):
        (left, right), (top, bottom) = across.printed, down.printed
        # The origin is the middle of the board, wherever that falls.
        x, y = (pages.width - left - right) / 2, (pages.height - EDGE + BOTTOM + top + bottom) / 2
        with placed(pages, x, y):
            with placed(pages, 0, 0):
                window = pages.beginPath()
                window.rect(left, -top, right - left, top - bottom)
                pages.clipPath(window, stroke=0)
                board(pages, CLASSIC, 0, 0, 2 * HALF_BOARD)
                _targets(pages, down, across)
            pen(pages, None, BLACK, 0.8)
            pages.setDash(4, 3)
            pages.lines([(at, -top, at, -bottom) for at in _seams(across) if not across.flaps])
            pages.lines([(left, -at, right, -at) for at in _seams(down) if not down.flaps])
        pages.footer = _("Board, tile %(number)d") % {"number": number}
        pages.showPage()
    pages.footer = footer


def _seams(span: Span) -> list[float]:
    return [edge for edge in (span.start, span.end) if abs(edge) < HALF_BOARD]


def _targets(pages: Pages, down: Span, across: Span) -> None:
    for share in (0.15, 0.85):
        for x in _seams(across):
            _target(pages, x, -(down.start + share * (down.end - down.start)))
        for y in _seams(down):
            _target(pages, across.start + share * (across.end - across.start), -y)


def _target(pages: Pages, x: float, y: float) -> None:
    """The cut halves this mark, and the sheet underneath makes it whole again."""
    pen(pages, None, MUTED, 0.5)
    pages.circle(x, y, 2 * mm)
    pages.lines([(x - 3.5 * mm, y, x + 3.5 * mm, y), (x, y - 3.5 * mm, x, y + 3.5 * mm)])


def _instructions(paper: str, width: float) -> list[Flowable]:
    steps = [
        _("Print on one side, at actual size (100 percent), and check with the ruler below."),
        _("Cut each tile along its dashed lines, if it has any."),
        _("Lay each cut edge over its neighbour, so that the round marks meet."),
        _("Glue the overlaps, then tape the joins from behind."),
    ]
    subtitle = _("%(size)d cm wide, for cubes of 25 mm") % {"size": round(2 * HALF_BOARD / cm)}
    side = 135 * mm
    return [
        masthead(_("The large board"), subtitle, width),
        Figure(width, side, lambda pages: _map(pages, paper, width / 2, side)),
        paragraph(_("Putting it together"), HEADING),
        *(paragraph(step, BULLET, str(number)) for number, step in enumerate(steps, 1)),
        Spacer(0, 12),
        Figure(width, 40, _ruler),
    ]


def _map(pages: Pages, paper: str, middle: float, side: float) -> None:
    board(pages, CLASSIC, middle, side / 2, side)
    scale = side / (2 * HALF_BOARD)
    for number, (down, across) in enumerate(sheets.tiles(paper), 1):
        x = middle + (across.start + across.end) / 2 * scale
        y = side / 2 - (down.start + down.end) / 2 * scale
        width, height = (across.end - across.start) * scale, (down.end - down.start) * scale
        box(pages, x, y, width, height, 0, None, PRIMARY, 1.2)
        box(pages, x, y, 30, 30, 15, PRIMARY, WHITE, 2)
        write(pages, str(number), x, y - 6, 17, bold=True, colour=WHITE, align="centre")


def _ruler(pages: Pages) -> None:
    # The page around it is scaled to fit, but a ruler must not be.
    scale = pages.absolutePosition(1, 0)[0] - pages.absolutePosition(0, 0)[0]
    with placed(pages, 0, 20, 1 / scale):
        pen(pages, None, BLACK, 0.7)
        pages.line(0, 0, 10 * cm, 0)
        pages.lines([(at * cm, 0, at * cm, 5 if at % 5 else 9) for at in range(11)])
        write(pages, _("This line must measure 10 cm."), 0, -13, 9, colour=MUTED)
