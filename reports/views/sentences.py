"""A sentence for each child of a class, to rewrite, copy or print."""

from collections import defaultdict
from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from classrooms.models import Observation, Pupil, SchoolClass
from classrooms.preparing.class_list import by_name
from classrooms.views.finding import class_or_404
from classrooms.worker import LONG
from reports import jobs, keeping
from reports.content import sentences
from reports.content.sentences import Draft, Line, Tick
from reports.forms import PeriodForm, SentencesForm
from reports.reading import children_of
from reports.views.pdfs import options_for, pdf_response


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, pk: int) -> HttpResponse:
    school_class, period = class_or_404(request, pk), PeriodForm(request.GET)
    drafts = _drafts(school_class, period.start)
    form = _form(request, school_class, drafts)
    if form.is_valid():
        form.save()
        if "print" in request.POST:
            return redirect(reverse("reports:sentences_pdf", args=[pk], query=request.GET))
        messages.success(request, _("Your sentences are saved."))
        return redirect(request.get_full_path())
    children = [
        (pupil, draft, form[f"text-{pupil.pk}"], form.hers.get(pupil.pk))
        for pupil, draft in drafts.items()
    ]
    context = {"school_class": school_class, "form": form, "period": period, "children": children}
    return render(request, "reports/sentences.html", context)


@require_safe
def sheet(request: HttpRequest, pk: int) -> HttpResponse:
    school_class = class_or_404(request, pk)
    drafts = _drafts(school_class, PeriodForm(request.GET).start)
    form = _form(request, school_class, drafts)
    lines = [Line(pupil.name, pupil.picture, form.text_of(pupil.pk)) for pupil in drafts]
    made = LONG.run(jobs.sentences_sheet, school_class.name, lines, options_for(request))
    return pdf_response(_("A sentence for each child"), made)


def _form(
    request: HttpRequest, school_class: SchoolClass, drafts: dict[Pupil, Draft]
) -> SentencesForm:
    texts = {pupil.pk: draft.text for pupil, draft in drafts.items()}
    return SentencesForm(request.POST if request.method == "POST" else None, school_class, texts)


def _drafts(school_class: SchoolClass, since: date | None) -> dict[Pupil, Draft]:
    since, lessons = since or date.min, school_class.sessions.filter(trial=False)
    past = keeping.past(school_class, lessons)
    past = [one for one in past if timezone.localdate(one.held_at) >= since]
    ticks = defaultdict(list)
    seen = Observation.objects.filter(session__in=lessons, day__gte=since)
    for pupil, sign, taken, day in seen.values_list("pupil", "sign", "help", "day"):
        ticks[pupil].append(Tick(sign, taken, day))
    return {
        pupil: sentences.draft(pupil.pk, pupil.first_name, ticks[pupil.pk], past)
        for pupil in by_name(children_of(school_class))
    }
