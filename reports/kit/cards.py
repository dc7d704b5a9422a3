"""Tower cards, colour cards, and the tokens that say where a card's players meet."""

from functools import partial

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from reportlab.lib.units import mm

from games.art import COLOUR_NAMES, PICTURE_NAMES
from games.engine.deck import TOWER_HEIGHT, Card
from reports.kit.cutting import Piece, lay_out
from reports.kit.orders import Order
from reports.kit.sheets import CARDS, TOKENS
from reports.pdf.board import SILVER, STEEL
from reports.pdf.document import Pages
from reports.pdf.pictures import box, pen, picture, placed
from reports.pdf.pieces import block, combination
from reports.pdf.styles import EDGE, LINE, MUTED, PAPER, TINTS, WHITE
from reports.pdf.text import write

TOKEN = 42 * mm
BORDER = 2 * mm  # Room for scissors that stray.
LEFT, RIGHT = -22 * mm, 21 * mm


def cards(pages: Pages, order: Order) -> None:
    pieces: list[Piece] = [partial(_colour, colour) for colour in order.colour_cards]
    for deck in order.decks:
        players = len({colour for card in deck for colour in card.colours})
        pieces += [partial(_tower, card, players) for card in deck]
    advice = _("Cut along the thin lines. Each table’s cards follow one another.")
    lay_out(pages, CARDS, pieces * order.tables, _("Cards"), advice)


def tokens(pages: Pages, order: Order) -> None:
    pieces = [partial(token, place) for place in order.places]
    advice = _("One of each for a table. The players lay the one that they choose on their card.")
    lay_out(pages, TOKENS, pieces * order.tables, _("Meeting places"), advice)


def token(place: str, pages: Pages) -> None:
    pen(pages, WHITE if pages.mono else SILVER, STEEL, 3)
    pages.circle(0, 0, TOKEN / 2 - 1.5, fill=1)
    picture(pages, f"square-{place}", 0, 8, TOKEN * 0.62)
    name = str(capfirst(PICTURE_NAMES[place]))
    write(pages, name, 0, -42, 11, bold=True, align="centre", width=TOKEN * 0.55)


def _blank(pages: Pages, colour: str | None = None) -> None:
    box(pages, 0, 0, CARDS.width, CARDS.height, 0, None, LINE, 0.5)
    fill = TINTS[colour] if colour and not pages.mono else PAPER
    box(pages, 0, 0, CARDS.width - 2 * BORDER, CARDS.height - 2 * BORDER, 11, fill, EDGE, 1.2)


def _colour(colour: str, pages: Pages) -> None:
    _blank(pages, colour)
    block(pages, colour, LEFT + 2 * mm, 0, 36 * mm)
    write(pages, str(COLOUR_NAMES[colour]), RIGHT, -8, 24, bold=True, align="centre", width=36 * mm)


def _tower(card: Card, players: int, pages: Pages) -> None:
    _blank(pages)
    height = len(card.colours)
    if height == TOWER_HEIGHT:
        combination(pages, card.colours, card.ordered, LEFT, 5, 41 if card.ordered else 47)
    else:
        _heap(pages, card)
    rule = _("In this order") if card.ordered else _("In any order")
    write(pages, rule, LEFT, -69, 9, bold=True, align="centre", width=38 * mm)
    # By this, decks that have been mixed up can be sorted again.
    picture(pages, "icon-people", 106, 67, 11, MUTED)
    write(pages, str(players), 113, 64, 9, bold=True, colour=MUTED)
    with placed(pages, RIGHT, 0):
        pen(pages, WHITE, STEEL, 1.5)
        pages.setDash(4, 5)
        pages.circle(0, 0, TOKEN / 2 - 2, fill=1)
        write(pages, "?", 0, -4, 46, bold=True, colour=STEEL, align="centre")
        write(pages, _("Where do we meet?"), 0, -26, 9, colour=MUTED, align="centre", width=88)


def _heap(pages: Pages, card: Card) -> None:
    """Two to six blocks, in pairs."""
    rows = [card.colours[start : start + 2] for start in range(0, len(card.colours), 2)]
    size = min(46, 118 / len(rows))
    for level, row in enumerate(rows):
        y = 6 + (level - (len(rows) - 1) / 2) * size * 1.08
        for column, colour in enumerate(row):
            x = LEFT + (column - (len(row) - 1) / 2) * size * 1.12
            with placed(pages, x, y, turn=5 if (level + column) % 2 else -5):
                block(pages, colour, 0, 0, size)
