"""Reports. A view only reads the rows: measuring and drawing are for the worker process."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.lesson.refusals import Refusal
from classrooms.models import Session
from classrooms.term.plans import plan_numbered
from classrooms.views.downloads import named
from classrooms.views.finding import (
    class_or_404,
    projected,
    pupil_ever_or_404,
    round_or_404,
    session_or_404,
)
from classrooms.worker import LONG, SHORT
from games.history import as_record
from games.models import Damaged
from reports import jobs, keeping
from reports.advising import after, after_session
from reports.content.one_pupil import held_back
from reports.content.words import round_title
from reports.layout import pages, spreadsheet
from reports.measures.logs import Rows
from reports.reading import read_session, without_logs
from reports.views.pdfs import options_for, pdf_response, ticked


@require_safe
def session(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = session_or_404(request, pk)
    rows, appendix = read_session(found), ticked(request, "appendix")
    facts = after_session(found) if not pdf or ticked(request, "advice") else None
    if pdf:
        made = LONG.run(jobs.session_report, rows, appendix, facts, options_for(request))
        return pdf_response(_dated(_("Session report"), rows), made)
    body = SHORT.run(jobs.session_report, rows, appendix, facts, None)
    return _page(request, "session", pk, body, session=found, appendix=appendix)


@require_safe
def school_class(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = class_or_404(request, pk)
    lessons = found.sessions.filter(trial=False)
    past, rows = keeping.past(found, lessons), without_logs(found, lessons)
    facts = after(found, past) if not pdf or ticked(request, "advice") else None
    made = LONG.run(jobs.class_report, rows, past, facts, options_for(request) if pdf else None)
    if pdf:
        return pdf_response(_("The class over time"), made)
    return _page(request, "class", pk, made, school_class=found)


@require_safe
def pupil(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found, classes = pupil_ever_or_404(request, pk)
    if found.adult:
        raise Http404
    lessons = Session.objects.filter(school_class__in=classes, trial=False)
    past, rows = keeping.past(classes[-1], lessons), without_logs(classes[-1], lessons)
    made = LONG.run(jobs.pupil_report, rows, past, pk, options_for(request) if pdf else None)
    if pdf:
        return pdf_response(_("One pupil’s report"), made)
    about = {"pupil": found, "school_class": classes[-1]}
    return _page(request, "pupil", pk, made, held_back=held_back(rows, pk), **about)


@require_safe
def certificates(request: HttpRequest, pk: int, pdf: bool = False) -> HttpResponse:
    found = session_or_404(request, pk)
    rows = read_session(found)
    with translation.override(found.language):
        if pdf:
            title = _dated(_("Certificates"), rows)
            return pdf_response(title, LONG.run(jobs.certificates, rows, options_for(request)))
        body = SHORT.run(pages.of_certificates, rows)
    return _page(request, "certificates", pk, body, session=found)


@require_safe
def turns_csv(request: HttpRequest, pk: int) -> HttpResponse:
    rows = read_session(session_or_404(request, pk))
    sheet = SHORT.run(spreadsheet.turns, rows)
    response = HttpResponse(sheet, content_type="text/csv; charset=utf-8")
    return named(response, _dated(_("Spreadsheet"), rows), "csv")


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
        questions = plan.words.questions if (plan := plan_numbered(shown.plan)) else []
        return HttpResponse(SHORT.run(pages.for_the_projector, read_session(shown), questions))


def _dated(title: str, rows: Rows) -> str:
    [(_pk, _title, held_at, *_rest)] = rows.sessions
    return f"{title} {timezone.localdate(held_at)}"


def _page(request: HttpRequest, kind: str, pk: int, body: bytes, **about: object) -> HttpResponse:
    html = mark_safe(body.decode())  # The worker rendered it from templates.
    pdf_url = reverse(f"reports:{kind}_pdf", args=[pk])
    context = {"body": html, "pdf_url": pdf_url, "paper": options_for(request).paper}
    return render(request, f"reports/{kind}_page.html", context | about)
