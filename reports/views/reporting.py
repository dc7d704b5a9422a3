"""Reports. A view only reads the rows: measuring and drawing are for the worker process."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.lesson.refusals import Refusal
from classrooms.models import Session
from classrooms.views.downloads import named
from classrooms.views.finding import (
    class_or_404,
    projected,
    pupil_or_404,
    round_or_404,
    session_or_404,
)
from games.history import as_record
from games.models import Damaged
from reports.content import one_pupil, over_time
from reports.content import session as one_session
from reports.content.words import round_title
from reports.reading import read, read_session
from reports.views.pdfs import options_for, pdf_response, ticked
from reports.worker import worker

AS_PAGE = "reports.layout.pages.report"
AS_PDF = "reports.layout.paper.report"


@require_safe
def session(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = session_or_404(request, pk)
    appendix = ticked(request, "appendix")
    tell = partial(one_session.report, read_session(found), appendix=appendix)
    if pdf:
        return pdf_response(request, _dated(_("Session report"), found), AS_PDF, tell)
    return _page(request, "session", pk, _html(AS_PAGE, tell), session=found, appendix=appendix)


@require_safe
def school_class(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = class_or_404(request, pk)
    tell = partial(over_time.report, read(found, found.sessions.filter(trial=False)))
    if pdf:
        return pdf_response(request, _("The class over time"), AS_PDF, tell)
    return _page(request, "class", pk, _html(AS_PAGE, tell), school_class=found)


@require_safe
def pupil(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = pupil_or_404(request, pk)
    if found.adult:
        raise Http404
    sessions = found.school_class.sessions.filter(trial=False)
    tell = partial(one_pupil.report, read(found.school_class, sessions), pk)
    if pdf:
        return pdf_response(request, _("One pupil’s report"), AS_PDF, tell)
    return _page(request, "pupil", pk, _html(AS_PAGE, tell), pupil=found)


@require_safe
def certificates(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = session_or_404(request, pk)
    rows = read_session(found)
    with translation.override(found.language):
        if pdf:
            title = _dated(_("Certificates"), found)
            return pdf_response(request, title, "reports.layout.certificates.draw", rows)
        body = _html("reports.layout.pages.of_certificates", rows)
    return _page(request, "certificates", pk, body, session=found)


@require_safe
def turns_csv(request: HttpRequest, pk: int) -> HttpResponse:
    found = session_or_404(request, pk)
    sheet = worker.run("reports.layout.spreadsheet.turns", read_session(found))
    response = HttpResponse(sheet, content_type="text/csv; charset=utf-8")
    return named(response, _dated(_("Spreadsheet"), found), "csv")


@require_safe
def record(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    played = round_or_404(request, pk, number)
    try:
        written = as_record(played.game)
    except Damaged:
        messages.error(request, Refusal("damaged").for_teacher)
        return redirect("reports:session", played.table.session_id)
    return named(JsonResponse(written), round_title(played.table.number, number), "json")


@login_not_required
@require_safe
def debrief(request: HttpRequest, pk: int) -> HttpResponse:
    shown = projected(request, pk)
    with translation.override(shown.language):
        return HttpResponse(_html("reports.layout.pages.for_the_projector", read_session(shown)))


def _dated(title: str, session: Session) -> str:
    return f"{title} {timezone.localdate(session.created_at)}"


def _html(function: str, subject: object) -> SafeString:
    """Safe, as the worker renders it from templates."""
    return mark_safe(worker.run(function, subject).decode())


def _page(request: HttpRequest, kind: str, pk: int, body: str, **about: object) -> HttpResponse:
    pdf_url = reverse(f"reports:{kind}_pdf", args=[pk])
    context = {"body": body, "pdf_url": pdf_url, "paper": options_for(request).paper}
    return render(request, f"reports/{kind}_page.html", context | about)
