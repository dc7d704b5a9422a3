"""Importing a class list, into a new class or over an existing one."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext

from classrooms.forms.rosters import ReadingForm, SourceForm, pack, unpack
from classrooms.forms.who_is_who import WhoIsWhoForm
from classrooms.models import SchoolClass
from classrooms.preparing.class_list import MOST_PUPILS
from classrooms.rosters.listing import Listing
from classrooms.views.finding import class_or_404


def import_list(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    school_class = SchoolClass(teacher_id=request.user.pk)
    if pk is not None:
        school_class = class_or_404(request, pk)
    packed = request.POST.get("listing", "")
    if listing := unpack(packed):
        return _preview(request, school_class, listing, packed)
    source = SourceForm(request.POST, request.FILES) if request.method == "POST" else SourceForm()
    if source.is_valid():
        return _preview(request, school_class, source.listing, pack(source.listing))
    return render(
        request, "classrooms/teacher/import.html", {"form": source, "class": school_class}
    )


def _preview(
    request: HttpRequest, school_class: SchoolClass, listing: Listing, packed: str
) -> HttpResponse:
    reading = ReadingForm(request.POST, listing)
    context = {"class": school_class, "listing": listing, "packed": packed, "reading": reading}
    if not reading.is_valid():
        reading.errors.clear()  # They are questions that she has not answered yet.
    elif len((chosen := reading.chosen()).rows) > MOST_PUPILS:
        context["most"] = MOST_PUPILS
    else:
        # What is saved is what she saw: after a change of columns she first sees it again.
        shown = "|".join(map(str, reading.cleaned_data.values()))
        confirmed = "confirm" in request.POST and request.POST.get("shown") == shown
        form = WhoIsWhoForm(request.POST if confirmed else None, chosen, school_class)
        if form.is_valid():
            return _save(request, form)
        context |= {"form": form, "shown": shown}
    return render(request, "classrooms/teacher/preview.html", context)


def _save(request: HttpRequest, form: WhoIsWhoForm) -> HttpResponse:
    with transaction.atomic():
        form.save()
    added = len(form.kept) - len(form.known)
    told = ngettext(
        "The list is saved, with %(count)d new pupil.",
        "The list is saved, with %(count)d new pupils.",
        added,
    )
    messages.success(request, told % {"count": added})
    return redirect("classrooms:class", form.school_class.pk)
