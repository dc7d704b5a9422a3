"""Importing a class list, into a new class or over an existing one."""

from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from classrooms.forms.rosters import ROWS_SHOWN, ReadingForm, SourceForm, pack, unpack
from classrooms.forms.who_is_who import WhoIsWhoForm
from classrooms.models import SchoolClass
from classrooms.preparing.class_list import MOST_PUPILS
from classrooms.rosters.listing import Line, Listing
from classrooms.views.finding import class_or_404


def import_list(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    school_class = SchoolClass(teacher_id=request.user.pk)
    if pk is not None:
        school_class = class_or_404(request, pk)
    packed = request.POST.get("listing", "")
    if listings := unpack(packed):
        return _preview(request, school_class, listings, packed)
    source = SourceForm(request.POST, request.FILES) if request.method == "POST" else SourceForm()
    if source.is_valid():
        return _preview(request, school_class, source.listings, pack(source.listings))
    return render(
        request, "classrooms/teacher/import.html", {"form": source, "class": school_class}
    )


def _preview(
    request: HttpRequest, school_class: SchoolClass, listings: list[Listing], packed: str
) -> HttpResponse:
    reading = ReadingForm(request.POST, listings)
    lines, rest = reading.sorted_out()
    found = sum(not line.left_out for line in lines)
    form, shown = None, _fingerprint(reading, school_class)
    if reading.is_answered and found <= MOST_PUPILS:
        confirmed = "confirm" in request.POST and request.POST.get("shown") == shown
        form = WhoIsWhoForm(request.POST if confirmed else None, lines, school_class, request.user)
        if form.is_valid():
            return _save(request, form)
    else:
        lines, rest = lines[:ROWS_SHOWN], lines[ROWS_SHOWN:] + rest
    grid = reading.listing.grid
    context = {
        "class": school_class,
        "packed": packed,
        "shown": shown,
        "reading": reading,
        "form": form,
        "found": found,
        "most": MOST_PUPILS,
        "rows": list(_rows(reading, lines, form)),
        "rest": [f"{one.row}. {' · '.join(filter(None, grid[one.row]))[:80]}" for one in rest],
    }
    return render(request, "classrooms/teacher/preview.html", context)


def _fingerprint(reading: ReadingForm, school_class: SchoolClass) -> str:
    """What is saved is what she saw: if the columns or the class change, she sees it again."""
    pupils = list(school_class.pupils.values_list("pk", "left")) if school_class.pk else []
    return salted_hmac("preview", str([reading.answers, pupils]), algorithm="sha256").hexdigest()


def _rows(reading: ReadingForm, lines: list[Line], form: WhoIsWhoForm | None) -> Iterator[Any]:
    for at, line in enumerate(lines):
        row = reading.listing.grid[line.row]
        # A row's second child is shown under the columns of the first.
        moved = [one.at + line.shift * bool(one.role) for one in reading.columns]
        cells = [
            (row[index] if index < len(row) else "", column.role)
            for index, column in zip(moved, reading.columns, strict=True)
        ]
        yield {"line": line, "cells": cells} | (form.fields_of(at) if form else {})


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
