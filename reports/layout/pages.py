"""The HTML of a report, which its view sets in the site's frame."""

from collections.abc import Callable

from django.template.loader import render_to_string

from reports.content import certificates, debrief
from reports.content.parts import Report
from reports.content.words import bare
from reports.measures.logs import Rows
from reports.pdf.coverage import unprintable


def report(tell: Callable[..., Report]) -> bytes:
    told = tell(on_paper=False)
    context = {"report": told, "names": unprintable(told.names)}
    return render_to_string("reports/chapters.html", context).encode()


def for_the_projector(rows: Rows) -> bytes:
    return render_to_string("reports/debrief.html", {"debrief": debrief.debrief(rows)}).encode()


def of_certificates(rows: Rows) -> bytes:
    made = certificates.certificates(rows, on_paper=False)
    context = {"certificates": made, "names": unprintable(bare(one.name) for one in made)}
    return render_to_string("reports/certificates.html", context).encode()
