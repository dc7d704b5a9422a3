"""One pupil's name, picture and aids."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.forms.pupils import PupilForm
from classrooms.models import Pupil
from classrooms.preparing import class_list
from classrooms.views.finding import pupil_or_404


def pupil(request: HttpRequest, pk: int) -> HttpResponse:
    shown = pupil_or_404(request, pk)
    form = PupilForm(request.POST or None, shown)
    back = _whence(request, shown)
    if form.is_valid():
        form.save()
        class_list.tell_screens(shown.school_class)
        # Messages wait in a cookie, so they never hold a name.
        messages.success(request, _("The pupil’s settings are saved."))
        return redirect(back)
    context = {"pupil": shown, "form": form, "back": back}
    return render(request, "classrooms/teacher/pupil.html", context)


def _whence(request: HttpRequest, shown: Pupil) -> str:
    """The preparation that she came from, or else the class."""
    for session in shown.school_class.sessions.values_list("pk", flat=True):
        unlisted_here = not shown.school_class.listed and shown.places.filter(session=session)
        if str(session) == request.GET.get("session") or unlisted_here:
            return reverse("classrooms:prepare", args=[session])
    return reverse("classrooms:class", args=[shown.school_class_id])


@require_POST
def take_off(request: HttpRequest, pk: int) -> HttpResponse:
    shown = pupil_or_404(request, pk)
    class_list.take_off([shown])
    messages.success(request, _("The pupil is off the list, and stays in past reports."))
    return redirect(_whence(request, shown))


@require_POST
def put_on(request: HttpRequest, pk: int) -> HttpResponse:
    shown = pupil_or_404(request, pk)
    if shown.left and class_list.is_full(shown.school_class):
        messages.error(request, class_list.too_many())
    else:
        class_list.put_on(shown)
    return redirect(_whence(request, shown))
