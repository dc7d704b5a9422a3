"""A lesson's plan, and the poster of a class's village."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.models.values import Means
from classrooms.term.plans import all_plans, plan_numbered
from classrooms.term.sheet import sheet_of
from classrooms.term.steps import SLOTS
from classrooms.term.village import village_of
from classrooms.views.finding import class_or_404
from classrooms.worker import LONG
from reports import jobs
from reports.pdf.coverage import if_printable
from reports.views.pdfs import options_for, pdf_response


@require_safe
def plan(request: HttpRequest, number: int, pdf: bool = False) -> HttpResponse:
    found = plan_numbered(number)
    if found is None:
        raise Http404
    minutes = {str(slot): slot for slot in SLOTS}.get(request.GET.get("minutes", ""), Means.minutes)
    sheet = sheet_of(found, minutes)
    if pdf:
        made = LONG.run(jobs.lesson_plan, sheet, options_for(request))
        return pdf_response(found.label, made)
    context = {"sheet": sheet, "number": number, "numbers": list(all_plans()), "minutes": minutes}
    return render(request, "reports/plan.html", context)


@require_safe
def poster(request: HttpRequest, pk: int) -> HttpResponse:
    school_class = class_or_404(request, pk)
    last, name = school_class.sessions.first(), if_printable(school_class.name)
    with translation.override(last.language if last else translation.get_language()):
        made = LONG.run(jobs.poster, village_of(school_class), name, options_for(request))
        return pdf_response(_("Our village"), made)
