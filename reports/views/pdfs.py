"""A PDF for the teacher, printed as she wants it."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from classrooms.views.downloads import named
from reports.pdf.options import PAPERS, Options

LETTER_COUNTRIES = ("-US", "-CA", "-MX")


def pdf_response(title: str, pdf: bytes) -> HttpResponse:
    return named(HttpResponse(pdf, content_type="application/pdf"), title, "pdf")


def options_for(request: HttpRequest) -> Options:
    paper = request.GET.get("paper", "")
    paper = paper if paper in PAPERS else _likely_paper(request)
    return Options(paper, ticked(request, "mono"), ticked(request, "details"))


def ticked(request: HttpRequest, name: str) -> bool:
    return request.GET.get(name, "") not in ("", "0")


def _likely_paper(request: HttpRequest) -> str:
    """Browsers say en-US all over the world, so the clock has to agree."""
    locale = request.headers.get("Accept-Language", "").partition(",")[0].upper()
    american = timezone.get_current_timezone_name().startswith(("America/", "US/", "Canada/"))
    return "letter" if american and locale.endswith(LETTER_COUNTRIES) else "a4"
