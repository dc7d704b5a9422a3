"""The printed game's documents, each put together from its sheets."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from classrooms.preparing.wording import LEVEL_NAMES
from reports.kit import blocks, boards, cards, first_lesson, first_steps, rules, sheets
from reports.kit.orders import PARTS, Order
from reports.kit.scenes import game_in_play
from reports.pdf.document import MARGIN, Pages
from reports.pdf.fitting import one_page
from reports.pdf.options import Options
from reports.pdf.page_parts import Figure, masthead
from reports.pdf.pictures import picture
from reports.pdf.styles import BODY, LINE, PRIMARY, SMALL
from reports.pdf.text import paragraph, write

ROW = 12 * mm


class Section(NamedTuple):
    picture: str
    title: str
    draw: Callable[[Pages, Order], None]


def draw(order: Order, options: Options) -> bytes:
    pages = Pages(_("Dé-bloc: %(part)s") % {"part": PARTS[order.part]}, options)
    contents, sections = sheets.contents(order, options.paper), _sections()
    for name in contents:
        if len(contents) > 1:
            pages.bookmark(sections[name].title)
        sections[name].draw(pages, order)
    return pages.finish()


def _sections() -> dict[str, Section]:
    return {
        "cover": Section("icon-book", _("What is in the box"), _cover),
        "plan": Section("icon-teacher", _("Lesson plan"), _first_lesson),
        "rules": Section("icon-people", _("The rules"), _rules),
        "competitive": Section("icon-capture", _("Rules of the competitive game"), _competitive),
        "board": Section("square-house", _("The board"), boards.boards),
        "cards": Section("icon-cards", _("Cards"), cards.cards),
        "tokens": Section("square-boat", _("Meeting places"), cards.tokens),
        "nets": Section("icon-die", _("To cut and fold"), blocks.nets),
        "stickers": Section("icon-tower", _("Stickers for blocks"), blocks.stickers),
    }


def _first_lesson(pages: Pages, order: Order) -> None:
    one_page(pages, first_lesson.story)


def _rules(pages: Pages, order: Order) -> None:
    for level in order.levels * order.tables:
        if order.first_steps:
            first_steps.rules(pages)
        else:
            rules.cooperative(pages, level)


def _competitive(pages: Pages, order: Order) -> None:
    for _table in range(order.tables):
        rules.competitive(pages)


def _cover(pages: Pages, order: Order) -> None:
    one_page(pages, partial(_front, order, pages.paper))


def _front(order: Order, paper: str, width: float) -> list[Flowable]:
    side, contents = 112 * mm, sheets.contents(order, paper)
    count = sum(contents.values())
    printing = _("%(count)d sheets. Print them on one side, at actual size (100 percent).")
    if order.dice and order.level:
        needs = _("You also need scissors and glue.")
    else:
        needs = _("You also need scissors, glue, and a plain die for each table.")
    return [
        masthead("Dé-bloc", _for_whom(order), width),
        Spacer(0, 6),
        Figure(
            width, side, lambda pages: game_in_play(pages, order.box, width / 2, side / 2, side)
        ),
        Spacer(0, 12),
        paragraph(f"{printing % {'count': count}} {needs}", BODY),
        Figure(width, ROW * (len(contents) - 1), partial(_contents, contents, width)),
        Spacer(0, 10),
        paragraph(rules.credit(), SMALL),
    ]


def _for_whom(order: Order) -> str:
    tables = ngettext("%(count)d table", "%(count)d tables", order.tables) % {"count": order.tables}
    words = [str(LEVEL_NAMES[order.level]) if order.level else _("Every level"), tables]
    if players := order.players:
        each = ngettext("%(count)d player", "%(count)d players", players)
        words.append(each % {"count": players})
    return " · ".join(words)


def _contents(contents: dict[str, int], width: float, pages: Pages) -> None:
    sections, last = _sections(), sum(contents.values())
    for row, name in enumerate(reversed(list(contents)[1:])):
        y, first = row * ROW, last - contents[name] + 1
        picture(pages, sections[name].picture, 6 * mm, y + ROW / 2, 8.5 * mm)
        write(pages, sections[name].title, 15 * mm, y + 13, 12, bold=True, width=width - 3 * MARGIN)
        numbers = str(first) if first == last else f"{first}–{last}"
        write(pages, numbers, width - 4, y + 12, 14, bold=True, colour=PRIMARY, align="right")
        pages.setStrokeColor(LINE)
        pages.line(0, y, width, y)
        last = first - 1
