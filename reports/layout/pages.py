"""The HTML of a report, which its view sets in the site's frame."""

from collections.abc import Callable, Sequence

from django.template.loader import render_to_string

from reports.content import certificates, debrief
from reports.content.parts import Point, Report
from reports.content.words import bare
from reports.measures.logs import Rows
from reports.pdf.coverage import unprintable


def report(tell: Callable[..., Report]) -> bytes:
    told = tell(on_paper=False)
    context = {"report": told, "names": unprintable(told.names)}
    return render_to_string("reports/chapters.html", context).encode()


def for_the_projector(rows: Rows, questions: Sequence[str] = ()) -> bytes:
    """A plan's own questions replace the usual ones."""
    told = debrief.debrief(rows)
    told.questions = [Point("icon-speak", question) for question in questions] or told.questions
    return render_to_string("reports/debrief.html", {"debrief": told}).encode()


def of_certificates(rows: Rows) -> bytes:
    made = certificates.certificates(rows, on_paper=False)
    context = {"certificates": made, "names": unprintable(bare(one.name) for one in made)}
    return render_to_string("reports/certificates.html", context).encode()
