"""The printed game's documents, each put together from its sheets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from reports.kit import boards, cards, counters, plan, rules
from reports.kit.orders import PARTS, Order
from reports.kit.scenes import game_in_play
from reports.pdf.document import MARGIN, Pages
from reports.pdf.fitting import one_page
from reports.pdf.options import Options
from reports.pdf.page_parts import Figure, masthead
from reports.pdf.pictures import picture
from reports.pdf.styles import LINE, MUTED, PRIMARY, SMALL
from reports.pdf.text import paragraph, write

ROW = 15 * mm


@dataclass
class Section:
    part: str
    picture: str
    title: str
    advice: str
    draw: Callable[[Pages], None]
    first_page: int = 0
    last_page: int = 0


def draw(order: Order, options: Options) -> bytes:
    pages = Pages(_("Dé-bloc: %(part)s") % {"part": PARTS[order.part]}, options)
    sections = [one for one in _sections(order) if order.part in ("kit", one.part)]
    if order.part == "kit":
        pages.bookmark(_("What is in the box"))
        one_page(pages, partial(_cover, sections))
    for section in sections:
        section.first_page = pages.getPageNumber()
        if len(sections) > 1:
            pages.bookmark(section.title)
        section.draw(pages)
        section.last_page = pages.getPageNumber() - 1
    return pages.finish()


def _sections(order: Order) -> list[Section]:
    return [
        Section(
            "rules",
            "icon-people",
            _("Rules of the cooperative game"),
            _("One sheet for each table."),
            rules.cooperative,
        ),
        Section(
            "rules",
            "icon-capture",
            _("Rules of the competitive game"),
            _("For another day, to compare the two ways of playing."),
            rules.competitive,
        ),
        Section(
            "plan",
            "icon-teacher",
            _("Lesson plan"),
            _("For you, with a tick sheet for watching a table."),
            plan.sheet,
        ),
        # On page 5, so that fronts and backs pair up if the whole kit is printed on both sides.
        Section(
            "cards",
            "icon-cards",
            _("Colour cards and combination decks"),
            _("Print on both sides, flipped on the long edge, on thick paper if you can."),
            partial(cards.sheets, order=order),
        ),
        Section(
            "board",
            "square-house",
            _("The board"),
            _("Print on one side, at actual size (100 percent)."),
            boards.tiles if order.tiles else boards.sheet,
        ),
        Section(
            "cards",
            "icon-tower",
            _("Counters and the special die"),
            _("Print on one side, glue onto cardboard, then cut out."),
            partial(counters.sheet, tiles=order.tiles),
        ),
    ]


def _cover(sections: list[Section], width: float) -> list[Flowable]:
    side = 112 * mm
    height = ROW * len(sections)

    def contents(pages: Pages) -> None:
        # Drawn last, as stamps are, when every section knows its pages.
        pages.stamp("contents", partial(_contents, pages, sections, width))

    return [
        masthead("Dé-bloc", _("A game to print, cut out and play together"), width),
        Spacer(0, 6),
        Figure(width, side, lambda pages: game_in_play(pages, width / 2, side / 2, side)),
        Spacer(0, 12),
        Figure(width, height, contents),
        Spacer(0, 10),
        paragraph(
            _("You also need scissors, glue, and for each table a plain die and paper clips."),
            SMALL,
        ),
        paragraph(rules.credit(), SMALL),
    ]


def _contents(pages: Pages, sections: list[Section], width: float) -> None:
    room = width - 2 * MARGIN - 16 * mm
    for row, section in enumerate(reversed(sections)):
        y = row * ROW
        first, last = section.first_page, section.last_page
        picture(pages, section.picture, 6 * mm, y + ROW / 2, 10 * mm)
        write(pages, section.title, 15 * mm, y + 23, 12, bold=True, width=room)
        write(pages, section.advice, 15 * mm, y + 10, 9.5, colour=MUTED, width=room)
        numbers = str(first) if first == last else f"{first}–{last}"
        write(pages, numbers, width - 4, y + 16, 14, bold=True, colour=PRIMARY, align="right")
        pages.setStrokeColor(LINE)
        pages.line(0, y, width, y)
