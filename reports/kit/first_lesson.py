"""A first lesson on one page, with a tick sheet for watching a table."""

from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from reportlab.platypus import Flowable, Spacer

from classrooms.models.observations import SIGNS
from games.engine.seats import COLOURS
from reports.kit.lesson_plan import POINT, timetable
from reports.pdf.document import Pages
from reports.pdf.page_parts import Cell, Figure, columns, masthead, table
from reports.pdf.pieces import block
from reports.pdf.styles import CELL, EDGE, HEADING, SMALL, WHITE
from reports.pdf.text import paragraph

TICK_COLUMN = 54


def story(width: float) -> list[Flowable]:
    half = (width - 16) / 2
    aims = _list(
        _("What pupils practise"),
        _("Making a proposal, listening, and reaching an agreement."),
        _("Noticing what a teammate needs, and offering help."),
        _("Counting steps and comparing routes."),
    )
    before = _list(
        _("Before the lesson"),
        _("Form tables of 3 to 6; four is a good start."),
        _("For each table: a board, counters, a deck and a die, or a tablet and a table tent."),
        _("Begin with the Discovery level."),
    )
    return [
        masthead(_("Lesson plan"), _("A first cooperative lesson, in 45 minutes"), width),
        columns([aims, before], [half, half], gap=16),
        Spacer(0, 8),
        _stages(width),
        paragraph(_("Watching a table"), HEADING),
        paragraph(_("Stay ten minutes with one table. Tick each time you see or hear it."), SMALL),
        _tick_sheet(width),
        paragraph(
            _(
                "Ticks start a conversation: they are not marks. A quiet child may be following "
                "closely."
            ),
            SMALL,
        ),
    ]


def _list(title: str, *points: str) -> list[Flowable]:
    return [paragraph(title, HEADING), *(paragraph(point, POINT, "•") for point in points)]


def _stages(width: float) -> Flowable:
    stages = [
        (5, pgettext("lesson plan", "Show"),
         _("Build one tower with three volunteers. Say it clearly: the whole table wins "
           "together.")),
        (5, pgettext("lesson plan", "Agree"),
         _("Tables draw their cards and choose their squares. Let them talk, and settle a "
           "square only if they are stuck.")),
        (25, pgettext("lesson plan", "Build"),
         _("Walk round and ask: “Who could use this roll?” If time is short, make one or two "
           "towers the goal.")),
        (7, pgettext("lesson plan", "Talk it over"),
         _("How did you choose your square? When did someone help you? What will you try next "
           "time?")),
        (3, pgettext("lesson plan", "Celebrate"),
         _("Count the towers of the whole class together, then tidy up.")),
    ]  # fmt: skip
    steps = [(_("%(minutes)d min") % {"minutes": length}, *rest) for length, *rest in stages]
    return timetable(_("What you do"), steps, [46, 74, width - 120])


def _tick_sheet(width: float) -> Flowable:
    signs = [str(sign.label) for sign in SIGNS]
    blocks = [Figure(TICK_COLUMN - 8, 22, partial(_column_head, colour)) for colour in COLOURS]
    blanks = [""] * len(COLOURS)
    rows: list[list[Cell]] = [[_("Table and date:"), *blocks]]
    rows += [[paragraph(sign, CELL), *blanks] for sign in [_("First name"), *signs]]
    return table(
        rows,
        [width - TICK_COLUMN * len(COLOURS)] + [TICK_COLUMN] * len(COLOURS),
        ("BACKGROUND", (0, 0), (0, 0), WHITE),
        ("GRID", (0, 0), (-1, -1), 0.5, EDGE),
        row_padding=9,
    )


def _column_head(colour: str, pages: Pages) -> None:
    block(pages, colour, TICK_COLUMN / 2 - 4, 11, 22)
