"""The observation grid, and a child's goals."""

from datetime import date

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms import limits
from classrooms.forms.observing import DayForm, GoalForm, too_many_goals
from classrooms.models import Attempt, Goal, Observation, Session, Sign
from classrooms.observing import taps
from classrooms.observing.grid import grid, usual_day
from classrooms.privacy import passages
from classrooms.privacy.erasing import scrub
from classrooms.views.finding import pupil_or_404, session_or_404


@require_safe
def observe(request: HttpRequest, pk: int) -> HttpResponse:
    session = session_or_404(request, pk)
    day = _day(request, session)
    context = {
        "session": session,
        "grid": grid(session, day),
        "form": DayForm(request.GET if "day" in request.GET else None, initial={"day": day}),
        "labels": {
            "signs": Sign.choices,
            "sign_help": Observation.Help.choices,
            "goal_help": Attempt.Help.choices,
        },
    }
    return render(request, "classrooms/teacher/observe.html", context)


@require_POST
def tapped(request: HttpRequest, pk: int) -> HttpResponse:
    """Takes her taps, if any, and answers with the grid as it now stands."""
    session = session_or_404(request, pk)
    try:
        sent = taps.read(request.body)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return HttpResponseBadRequest()
    lost = taps.record(session, sent) if sent else 0  # No move need wait for a mere look.
    return JsonResponse({"grid": grid(session, _day(request, session)), "lost": lost})


def _day(request: HttpRequest, session: Session) -> date:
    form = DayForm(request.GET)
    return form.cleaned_data["day"] if form.is_valid() else usual_day(session)


def goal(request: HttpRequest, pk: int, goal: int | None = None) -> HttpResponse:
    """A new goal, or new words for one."""
    pupil = pupil_or_404(request, pk)
    own = Goal(pupil=pupil) if goal is None else get_object_or_404(pupil.goals, pk=goal)
    form = GoalForm(request.POST or None, own)
    if not form.is_valid():
        return render(request, "classrooms/teacher/goal.html", {"pupil": pupil, "form": form})
    form.save()
    messages.success(request, _("The goal is saved. It is on the grid of this pupil’s sessions."))
    if passages.of_goal(own).unchecked:
        return redirect("classrooms:goal_names", pk, own.pk)
    return redirect(reverse("reports:journal", args=[pk], query=request.GET))


@require_POST
def change_goal(request: HttpRequest, pk: int, goal: int) -> HttpResponse:
    pupil = pupil_or_404(request, pk)
    own = pupil.goals.filter(pk=goal)
    match request.POST.get("do"):
        case "end":
            own.filter(ended_on=None).update(ended_on=timezone.localdate())
        case "resume":
            if pupil.goals.filter(ended_on=None).exclude(pk=goal).count() < limits.GOALS_AT_ONCE:
                own.update(ended_on=None)
            else:
                messages.error(request, too_many_goals())
        case "delete":
            own.delete()
            scrub()
    return redirect("reports:journal", pk)
