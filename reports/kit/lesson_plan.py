"""One of the term's lessons, on one page."""

from collections.abc import Iterable, Sequence
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Spacer

from classrooms.term.sheet import Box, Sheet
from reports.pdf.document import Pages
from reports.pdf.fitting import one_page
from reports.pdf.options import Options
from reports.pdf.page_parts import Cell, columns, masthead, panel, table
from reports.pdf.styles import BODY, BULLET, CELL, CELL_HEAD, HEADING, PRIMARY, PRIMARY_SOFT, SMALL
from reports.pdf.text import paragraph

MINUTES = ParagraphStyle("minutes", CELL_HEAD, textColor=PRIMARY, fontSize=9, leading=11.5)
STAGE = ParagraphStyle("stage", CELL_HEAD, fontSize=9, leading=11.5)
POINT = ParagraphStyle("point", BULLET, fontSize=9, leading=11.5, spaceAfter=1.5)
BOX_TITLE = ParagraphStyle("box", HEADING, fontSize=10.5, leading=13, spaceBefore=0, spaceAfter=2)
GAP = 16


def draw(sheet: Sheet, options: Options) -> bytes:
    pages = Pages(f"Dé-bloc · {sheet.subtitle}", options)
    one_page(pages, partial(_story, sheet))
    return pages.finish()


def _story(sheet: Sheet, width: float) -> list[Flowable]:
    steps = [(step.length, step.name, step.advice) for step in sheet.steps]
    return [
        masthead(sheet.title, sheet.subtitle, width),
        panel([paragraph(sheet.aim, BODY)], width, PRIMARY_SOFT),
        *_boxes(sheet.before, width),
        Spacer(0, 8),
        timetable(_("What you say and do"), steps, [44, 96, width - 140]),
        *_boxes(sheet.after, width),
        Spacer(0, 8),
        paragraph(sheet.caution, SMALL),
    ]


def timetable(heading: str, steps: Iterable[Sequence[str]], widths: list[float]) -> Flowable:
    heads = [pgettext("lesson plan", "Time"), pgettext("lesson plan", "Stage"), heading]
    rows: list[list[Cell]] = [
        [paragraph(length, MINUTES), paragraph(name, STAGE), advice]
        for length, name, advice in steps
    ]
    return table([heads, *rows], widths)


def _boxes(boxes: list[Box], width: float) -> list[Flowable]:
    half = (width - GAP) / 2
    pairs = zip(boxes[::2], boxes[1::2], strict=True)
    rows = (columns([*map(_box, pair)], [half, half], GAP) for pair in pairs)
    return [part for row in rows for part in (Spacer(0, 5), row)]


def _box(box: Box) -> list[Flowable]:
    style, bullet = (POINT, "•") if box.points[1:] else (CELL, None)
    return [paragraph(box.title, BOX_TITLE), *(paragraph(one, style, bullet) for one in box.points)]
