"""What the worker process makes. With no options for printing, a report comes as HTML.

Each job imports what draws only when it runs, so that the site never loads reportlab.
"""

from collections.abc import Callable
from functools import partial

from django.urls import reverse

from classrooms.term.sheet import Sheet
from classrooms.term.village import Village
from games.art import PUPIL_PICTURES
from reports.content import one_pupil, over_time, sentences, session
from reports.content.advice import Facts
from reports.content.journal import Journal
from reports.content.parts import Report
from reports.content.summaries import Past
from reports.kit.orders import Order, Tents
from reports.layout import pages
from reports.measures.logs import Rows
from reports.pdf.options import Options


def warm_up() -> None:
    """Load the code, routes, fonts and pictures that the day's first report would wait for."""
    reverse("reports:kit")
    sentences_sheet("", [sentences.Line("", PUPIL_PICTURES[0], "")], Options())


def session_report(
    rows: Rows, appendix: bool, facts: Facts | None, options: Options | None
) -> bytes:
    return _report(partial(session.report, rows, appendix=appendix, facts=facts), options)


def class_report(
    rows: Rows, past: list[Past], facts: Facts | None, options: Options | None
) -> bytes:
    return _report(partial(over_time.report, rows, past, facts=facts), options)


def pupil_report(rows: Rows, past: list[Past], pupil: int, options: Options | None) -> bytes:
    return _report(partial(one_pupil.report, rows, past, pupil), options)


def sentences_sheet(class_name: str, lines: list[sentences.Line], options: Options) -> bytes:
    return _report(partial(sentences.sheet, class_name, lines), options)


def _report(tell: Callable[..., Report], options: Options | None) -> bytes:
    if options is None:
        return pages.report(tell)
    from reports.layout import paper

    return paper.report(tell, options)


def certificates(rows: Rows, options: Options) -> bytes:
    from reports.layout.certificates import draw

    return draw(rows, options)


def review_sheet(journal: Journal, options: Options) -> bytes:
    from reports.layout.journal import draw

    return draw(journal, options)


def kit(order: Order, options: Options) -> bytes:
    from reports.kit.documents import draw

    return draw(order, options)


def tents(order: Tents, options: Options) -> bytes:
    from reports.kit.tents import draw

    return draw(order, options)


def lesson_plan(sheet: Sheet, options: Options) -> bytes:
    from reports.kit.lesson_plan import draw

    return draw(sheet, options)


def poster(village: Village, school_class: str, options: Options) -> bytes:
    from reports.kit.poster import draw

    return draw(village, school_class, options)
