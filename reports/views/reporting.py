"""Reports. A view only reads the rows: measuring and drawing are for the worker process."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from classrooms import access
from classrooms.models import Pupil, SchoolClass, Session
from classrooms.refusals import Refusal
from games.history import as_record
from games.models import Damaged
from reports.pdf.download import download, options_for, press
from reports.reading import read, read_session
from reports.telling import one_pupil, over_time
from reports.telling import session as one_session
from reports.telling.parts import Report

Tell = Callable[..., Report]


@require_safe
def session(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = _session(request, pk)
    appendix = request.GET.get("appendix", "") not in ("", "0")
    tell = partial(one_session.report, read_session(found), appendix=appendix)
    if pdf:
        return _pdf(request, "report.pdf", tell)
    return _page(request, "session", pk, _html("report", tell), session=found, appendix=appendix)


@require_safe
def school_class(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found: SchoolClass = get_object_or_404(access.classes_of(request.user), pk=pk)
    tell = partial(over_time.report, read(found, found.sessions.filter(trial=False)))
    if pdf:
        return _pdf(request, "class.pdf", tell)
    return _page(request, "class", pk, _html("report", tell), school_class=found)


@require_safe
def pupil(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    pupils = access.pupils_of(request.user).select_related("school_class")
    found: Pupil = get_object_or_404(pupils, pk=pk, adult=False)
    sessions = found.school_class.sessions.filter(trial=False)
    tell = partial(one_pupil.report, read(found.school_class, sessions), pk)
    if pdf:
        return _pdf(request, "pupil.pdf", tell)
    return _page(request, "pupil", pk, _html("report", tell), pupil=found)


@require_safe
def certificates(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = _session(request, pk)
    rows = read_session(found)
    with translation.override(found.language):
        if pdf:
            drawer = "reports.showing.certificates.draw"
            return download("certificates.pdf", drawer, rows, options_for(request))
        body = _html("of_certificates", rows)
    return _page(request, "certificates", pk, body, session=found)


@require_safe
def turns_csv(request: HttpRequest, pk: int) -> HttpResponse:
    sheet = press.draw("reports.showing.spreadsheet.turns", read_session(_session(request, pk)))
    return _attach(HttpResponse(sheet, content_type="text/csv; charset=utf-8"), "turns.csv")


@require_safe
def record(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    played = get_object_or_404(access.rounds_of(request.user), table=pk, number=number)
    try:
        written = as_record(played.game)
    except Damaged:
        messages.error(request, Refusal("damaged").for_teacher)
        return redirect("reports:session", played.table.session_id)
    return _attach(JsonResponse(written), f"table-{played.table.number}-round-{number}.json")


@login_not_required
@require_safe
def debrief(request: HttpRequest, pk: int) -> HttpResponse:
    shown = access.projected_session(request.user, request.COOKIES, pk)
    if shown is None:
        raise Http404
    with translation.override(shown.language):
        return HttpResponse(_html("for_the_projector", read_session(shown)))


def _session(request: HttpRequest, pk: int) -> Session:
    return get_object_or_404(access.sessions_of(request.user), pk=pk)


def _html(maker: str, *arguments: object) -> SafeString:
    """Safe, as the worker renders it from templates."""
    return mark_safe(press.draw(f"reports.showing.pages.{maker}", *arguments).decode())


def _page(request: HttpRequest, kind: str, pk: int, body: str, **about: object) -> HttpResponse:
    pdf_url = reverse(f"reports:{kind}_pdf", args=[pk])
    context = {"body": body, "pdf_url": pdf_url, "paper": options_for(request).paper}
    return render(request, f"reports/{kind}_page.html", context | about)


def _pdf(request: HttpRequest, filename: str, tell: Tell) -> HttpResponse:
    return download(filename, "reports.showing.paper.report", tell, options_for(request))


def _attach(response: HttpResponse, filename: str) -> HttpResponse:
    response["Content-Disposition"] = content_disposition_header(True, filename) or "attachment"
    return response
