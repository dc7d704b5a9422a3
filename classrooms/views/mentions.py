"""The page on which the teacher says whom her words name."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from classrooms.forms.mentions import (
    MentionsForm,
    NicknameForm,
    Question,
    all_questions,
    open_questions,
)
from classrooms.privacy import passages
from classrooms.privacy.passages import Passage
from classrooms.views.finding import pupil_ever_or_404, pupil_or_404, session_or_404

# Where she was going, and where she came from.
WAYS = {
    "report": ("reports:pupil", "reports:pupil"),
    "export": ("classrooms:export_pupil", "classrooms:pupil"),
    "review": ("reports:journal_pdf", "reports:journal"),
}


def in_note(request: HttpRequest, pk: int, note: int) -> HttpResponse:
    session = session_or_404(request, pk)
    written = get_object_or_404(session.notes, pk=note)
    passage = Passage.of(written, passages.people_of(session.school_class))
    onward = reverse("classrooms:notes", args=[pk])
    return _ask(request, all_questions(passage), onward, onward, passage)


def in_goal(request: HttpRequest, pk: int, goal: int) -> HttpResponse:
    passage = passages.of_goal(get_object_or_404(pupil_or_404(request, pk).goals, pk=goal))
    onward = reverse("reports:journal", args=[pk])
    return _ask(request, all_questions(passage), onward, onward, passage)


def around_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    """On the way to a page for one family. With nothing to ask, it leads straight there."""
    pupil, classes = pupil_ever_or_404(request, pk)
    options = request.GET.dict()
    then = options.pop("then", "")
    to, back = WAYS.get(then, WAYS["report"])
    onward = reverse(to, args=[pk], query=options)
    questions = [
        question
        for passage in passages.to_check(pupil, classes)
        if then == "export" or passage.about == pk
        for question in open_questions(passage)
    ]
    if not questions:
        return redirect(onward)
    return _ask(request, questions, onward, reverse(back, args=[pk]))


def _ask(
    request: HttpRequest,
    questions: Sequence[Question],
    onward: str,
    back: str,
    only: Passage | None = None,
) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form, nickname = MentionsForm(data, questions), only and NicknameForm(data, only)
    if form.is_valid() and (not nickname or nickname.is_valid()):
        form.save()
        if nickname:
            nickname.save()
        again = form.has_more or (nickname and nickname.has_changed())
        return redirect(request.get_full_path() if again else onward)
    context = {"form": form, "nickname": nickname, "only": only, "back": back}
    return render(request, "classrooms/teacher/mentions.html", context)
