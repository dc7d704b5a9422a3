"""A class's term, and the projector's steps through one of its lessons."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms.lesson import running
from classrooms.lesson.changes import changing_session
from classrooms.lesson.refusals import Refusal
from classrooms.models import SchoolClass
from classrooms.term import laying, sequence, slides
from classrooms.term.plans import all_plans, plan_numbered
from classrooms.term.village import village_of
from classrooms.views.finding import class_or_404, projected, session_or_404


@require_safe
def term(request: HttpRequest, pk: int) -> HttpResponse:
    school_class = class_or_404(request, pk)
    standing = sequence.standing_of(school_class)
    context = {
        "class": school_class,
        "village": village_of(school_class),
        "next": standing.next_plan,
        "minutes": standing.means.minutes,
        "lessons": [
            (plan, [session for session in reversed(standing.played) if session.plan == number])
            for number, plan in all_plans().items()
        ],
    }
    return render(request, "classrooms/term/term.html", context)


@require_POST
def prepare_lesson(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """With what she had last time. A second tap finds the session that the first one made."""
    school_class, plan = class_or_404(request, pk), plan_numbered(number)
    if plan is None:
        raise Http404
    if school_class.archived:  # Its page says so, and offers to use it again.
        return redirect("classrooms:class", pk)
    standing = sequence.standing_of(school_class)
    session = standing.prepared(plan) or laying.prepare(
        laying.Room(school_class, standing.means),
        plan,
        standing.newest.language if standing.newest else request.LANGUAGE_CODE,
    )
    SchoolClass.objects.filter(pk=pk).update(follows_term=True)
    return redirect("classrooms:prepare", session.pk)


@require_POST
def follow(request: HttpRequest, pk: int) -> HttpResponse:
    class_or_404(request, pk)
    follows = "leave" not in request.POST
    SchoolClass.objects.filter(pk=pk).update(follows_term=follows)
    if not follows:
        messages.success(request, _("Your home page no longer offers this class a lesson."))
    return redirect("classrooms:term", pk)


@login_not_required
@require_safe
def slide(request: HttpRequest, pk: int) -> HttpResponse:
    session = projected(request, pk)
    with translation.override(session.language):
        return render(request, "classrooms/term/slide.html", slides.slide(session))


@require_POST
def show(request: HttpRequest, pk: int) -> HttpResponse:
    """For a teacher with no phone, who steps on the projector's own page."""
    session_or_404(request, pk)
    try:
        with changing_session(pk) as change:
            running.show(change, request.POST.get("stage", ""))
    except Refusal as refusal:
        return HttpResponse(refusal.for_teacher, status=400)
    return HttpResponse(status=204)
