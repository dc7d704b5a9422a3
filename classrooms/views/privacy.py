"""Exporting and erasing a pupil, a session or a class, and how long names are kept."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms import access
from classrooms.forms.mentions import MentionsForm, all_questions
from classrooms.forms.privacy import RetentionForm
from classrooms.models import Preferences
from classrooms.privacy import erasing, exports, passages, retention
from classrooms.views.downloads import named
from classrooms.views.finding import (
    as_owner,
    class_or_404,
    pupil_ever_or_404,
    pupil_or_404,
    session_or_404,
)
from games.engine.fields import Json


def privacy(request: HttpRequest) -> HttpResponse:
    preferences = Preferences.of(request.user.pk)
    form = RetentionForm(request.POST or None, initial={"months": preferences.keep_names_months})
    if form.is_valid():
        preferences.keep_names_months = form.cleaned_data["months"]
        preferences.save()
        # The dates have changed, so she is told afresh.
        retention.with_names(request.user).update(names_warned_at=None)
        messages.success(request, _("The period is saved."))
        return redirect("classrooms:privacy")
    context = {"form": form, "notices": retention.review(request.user)}
    return render(request, "classrooms/teacher/privacy.html", context)


@require_safe
def export_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(_("Pupil"), pk, exports.of_pupil(*pupil_ever_or_404(request, pk)))


@require_safe
def export_session(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(_("Session"), pk, exports.of_session(session_or_404(request, pk)))


@require_safe
def export_class(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(_("Class"), pk, exports.of_class(class_or_404(request, pk)))


def _download(kind: str, pk: int, data: Json) -> HttpResponse:
    """Known by a number: a file's name stays in the browser's history."""
    response = JsonResponse(data, json_dumps_params={"ensure_ascii": False})
    return named(response, f"{kind} {pk}", "json")


def erase_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    pupil = pupil_or_404(request, pk)
    as_owner(request, pupil.school_class)
    others = passages.to_blank(pupil, access.classes_of(request.user))
    questions = [question for one in others for question in all_questions(one, pupil)]
    form = MentionsForm(request.POST if request.method == "POST" else None, questions)
    if not form.is_valid():
        context = {"pupil": pupil, "form": form}
        return render(request, "classrooms/teacher/erase_pupil.html", context)
    form.save()
    if form.has_more:
        return redirect("classrooms:erase_pupil", pk)
    erasing.erase_pupil(pupil, others)
    messages.success(request, _("The pupil’s name, settings and notes are erased."))
    if pupil.school_class.listed:
        return redirect("classrooms:class", pupil.school_class_id)
    return redirect("classrooms:home")


def erase_session(request: HttpRequest, pk: int) -> HttpResponse:
    session = session_or_404(request, pk)
    as_owner(request, session.school_class)
    if request.method != "POST":
        return render(request, "classrooms/teacher/erase_session.html", {"session": session})
    erasing.erase_session(session)
    messages.success(request, _("The session is erased."))
    return redirect("classrooms:home")


def erase_class(request: HttpRequest, pk: int) -> HttpResponse:
    school_class = as_owner(request, class_or_404(request, pk))
    if request.method != "POST":
        return render(request, "classrooms/teacher/erase_class.html", {"class": school_class})
    erasing.erase_class(school_class)
    messages.success(request, _("The class is erased."))
    return redirect("classrooms:home")
