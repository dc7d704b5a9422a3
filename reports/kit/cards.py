"""Colour cards and combination decks, each sheet of fronts followed by its backs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from reportlab.lib.units import mm

from classrooms.preparing.wording import LEVEL_NAMES
from games.art import COLOUR_NAMES, PICTURE_NAMES
from games.engine.deck import Card, deal
from games.engine.levels import LEVELS
from games.engine.seats import COLOURS
from reports.kit.orders import PRINTED_LEVELS, Order
from reports.pdf.document import FOOT, MARGIN, Pages
from reports.pdf.pictures import box, pen, picture, placed
from reports.pdf.pieces import block, combination, logo
from reports.pdf.styles import BLACK, EDGE, LINE, MUTED, PAPER, PRIMARY, PRIMARY_SOFT, TINTS, WHITE
from reports.pdf.text import write

WIDTH, HEIGHT = 58 * mm, 78 * mm
# Room for scissors that stray, and for a printer whose two sides don't quite meet.
BORDER = 3 * mm
ROOM = WIDTH - 5 * BORDER
# Three with six, and four with five, each fill a sheet of nine.
SIZES_IN_PRINTING_ORDER = (3, 6, 4, 5)

Side = Callable[[Pages], None]


@dataclass(frozen=True)
class Deck:
    """Levels whose cards are alike share a deck."""

    levels: tuple[str, ...]
    colours: tuple[str, ...]
    cards: list[Card]


def decks(order: Order) -> list[Deck]:
    levels = [order.level] if order.level else list(PRINTED_LEVELS)
    sizes = [order.players] if order.players else SIZES_IN_PRINTING_ORDER
    found = []
    for ordered, players in product((False, True), sizes):
        if alike := tuple(level for level in levels if LEVELS[level].ordered == ordered):
            # The same deck at every printing, so that a lost card can be replaced.
            cards = deal(COLOURS[:players], ordered, Random(players))
            found.append(Deck(alike, COLOURS[:players], cards))
    return found


def sheets(pages: Pages, order: Order) -> None:
    colours: list[tuple[Side, Side]] = [(partial(_colour, one), _colour_back) for one in COLOURS]
    combinations: list[tuple[Side, Side]] = [
        (partial(_combination, card, len(deck.colours)), partial(_deck_back, deck))
        for deck in decks(order)
        for card in deck.cards
    ]
    columns = int((pages.width - 2 * MARGIN) // WIDTH)
    rows = int((pages.height - 2 * FOOT) // HEIGHT)
    for pile in (colours, combinations):
        for start in range(0, len(pile), columns * rows):
            fronts, backs = zip(*pile[start : start + columns * rows], strict=True)
            _sheet(pages, fronts, columns, rows, backs=False)
            _sheet(pages, backs, columns, rows, backs=True)


def cut_marks(pages: Pages, across: Sequence[float], up: Sequence[float]) -> None:
    """Short lines around a grid, to lay a ruler on."""
    pen(pages, None, BLACK, 0.5)
    for near, far in ((1.5 * mm, 6 * mm), (-1.5 * mm, -6 * mm)):
        x, y = (max(across), max(up)) if near > 0 else (min(across), min(up))
        pages.lines([(at, y + near, at, y + far) for at in across])
        pages.lines([(x + near, at, x + far, at) for at in up])


def _sheet(pages: Pages, sides: Sequence[Side], columns: int, rows: int, backs: bool) -> None:
    """Backs run from the right, so that each lands behind its front when the sheet is turned."""
    way = -1 if backs else 1
    across = [pages.width / 2 + way * (line - columns / 2) * WIDTH for line in range(columns + 1)]
    up = [pages.height / 2 + (rows / 2 - line) * HEIGHT for line in range(rows + 1)]
    for index, side in enumerate(sides):
        row, column = divmod(index, columns)
        with placed(pages, across[column] + way * WIDTH / 2, up[row] - HEIGHT / 2):
            if not backs:
                box(pages, 0, 0, WIDTH, HEIGHT, 0, None, LINE, 0.4)
            side(pages)
    if backs:
        advice = _("Backs: print them behind the page before, flipped on the long edge.")
        write(pages, advice, pages.width / 2, up[0] + 3 * mm, 9, colour=MUTED, align="centre")
    else:
        cut_marks(pages, across, up[: (len(sides) - 1) // columns + 2])
    pages.showPage()


def _colour(colour: str, pages: Pages) -> None:
    fill = WHITE if pages.mono else TINTS[colour]
    box(pages, 0, 0, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 11, fill, EDGE, 1.2)
    block(pages, colour, 0, 20, 38 * mm)
    write(pages, str(COLOUR_NAMES[colour]), 0, -74, 24, bold=True, align="centre", width=ROOM)


def _combination(card: Card, players: int, pages: Pages) -> None:
    box(pages, 0, 0, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 11, PAPER, EDGE, 1.2)
    rule = _("In this order") if card.ordered else _("In any order")
    write(pages, rule, 0, 84, 11, bold=True, align="centre", width=ROOM)
    # The decks can be sorted again even if their backs were not printed.
    picture(pages, "icon-people", 51, 68, 11, MUTED)
    write(pages, str(players), 59, 65, 9, bold=True, colour=MUTED)
    combination(pages, card.colours, card.ordered, 0, 13, 43 if card.ordered else 52)
    write(pages, _("Where do we meet?"), 0, -66, 7.5, colour=MUTED, align="centre", width=ROOM)
    for index, name in enumerate(PICTURE_NAMES):
        picture(pages, f"square-{name}", (index - 3.5) * 17.4, -84, 16.5)


def _back(pages: Pages, title: str, top: float) -> None:
    fill = WHITE if pages.mono else PRIMARY_SOFT
    box(pages, 0, 0, WIDTH - 3 * BORDER, HEIGHT - 3 * BORDER, 11, fill, PRIMARY, 2)
    logo(pages, 0, top - 29, 58)
    write(pages, "Dé-bloc", 0, top - 81, 20, bold=True, align="centre")
    write(pages, title, 0, top - 107, 12, bold=True, colour=PRIMARY, align="centre", width=ROOM)


def _colour_back(pages: Pages) -> None:
    _back(pages, _("Colour card"), top=58)


def _deck_back(deck: Deck, pages: Pages) -> None:
    players = len(deck.colours)
    title = ngettext("%(count)d player", "%(count)d players", players) % {"count": players}
    _back(pages, title, top=77)
    levels = " · ".join(str(LEVEL_NAMES[level]) for level in deck.levels)
    write(pages, levels, 0, -46, 10, align="centre", width=ROOM)
    for index, colour in enumerate(deck.colours):
        block(pages, colour, (index - (players - 1) / 2) * 19, -71, 16)
