"""The teacher's notes on a table or a pupil."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.forms.notes import NoteForm
from classrooms.models import Note
from classrooms.privacy.passages import Passage, people_of
from classrooms.views.finding import session_or_404


def notes(request: HttpRequest, pk: int, note: int | None = None) -> HttpResponse:
    """The session's notes, with a form for a new one or for the one named."""
    session = session_or_404(request, pk)
    written = Note(session=session) if note is None else get_object_or_404(session.notes, pk=note)
    kind = "pupil" if "pupil" in request.GET else "table"
    form = NoteForm(request.POST or None, written, f"{kind}-{request.GET.get(kind)}")
    people = people_of(session.school_class)
    if form.is_valid():
        form.save()
        messages.success(request, _("The note is saved."))
        if Passage.of(written, people).unchecked:
            return redirect("classrooms:note_names", pk, written.pk)
        return redirect("classrooms:notes", pk)
    earlier = session.notes.select_related("table", "pupil").reverse()
    context = {"session": session, "form": form, "notes": [Passage.of(n, people) for n in earlier]}
    return render(request, "classrooms/teacher/notes.html", context)


@require_POST
def delete(request: HttpRequest, pk: int, note: int) -> HttpResponse:
    session = session_or_404(request, pk)
    session.notes.filter(pk=note).delete()
    messages.success(request, _("The note is deleted."))
    return redirect("classrooms:notes", pk)
