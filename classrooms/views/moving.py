"""Moving a pupil to another class, and a class to another year. Only its owner does either."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.forms.moving import MoveForm, NextYearForm
from classrooms.preparing import class_list, school_years
from classrooms.views.finding import as_owner, class_or_404


def move_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    pupil = get_object_or_404(school_years.pupils_she_may_move(request.user), pk=pk)
    form = MoveForm(request.POST if request.method == "POST" else None, pupil, request.user)
    if form.is_valid():
        class_list.move([pupil], form.cleaned_data["to"])
        messages.success(request, _("The pupil is now in this class."))
        return redirect("classrooms:class", pupil.school_class_id)
    return render(request, "classrooms/teacher/move.html", {"pupil": pupil, "form": form})


def next_year(request: HttpRequest, pk: int) -> HttpResponse:
    old = as_owner(request, class_or_404(request, pk))
    form = NextYearForm(request.POST if request.method == "POST" else None, old)
    if form.is_valid():
        new = school_years.start_next_year(old, **form.cleaned_data)
        messages.success(request, _("Here is the new class. Last year’s is archived."))
        return redirect("classrooms:class", new.pk)
    return render(request, "classrooms/teacher/next_year.html", {"class": old, "form": form})


@require_POST
def archive(request: HttpRequest, pk: int) -> HttpResponse:
    school_class = as_owner(request, class_or_404(request, pk))
    if "undo" in request.POST:
        school_class.archived = False
        school_class.save(update_fields=["archived"])
    else:
        school_years.archive(school_class)
    return redirect("classrooms:class", pk)
