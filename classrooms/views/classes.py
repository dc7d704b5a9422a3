"""A class's page, and its small forms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms.forms.classes import ClassNameForm, ShareForm, WishForm
from classrooms.forms.moving import NewPupilForm
from classrooms.forms.parts import PlainForm
from classrooms.lesson.changes import changing_session
from classrooms.models import Device, Pairing, SchoolClass
from classrooms.models.sessions import latest_first
from classrooms.preparing.class_list import by_name, off_the_list, on_the_list, tell_screens
from classrooms.preparing.progress import progress_of
from classrooms.views.finding import as_owner, class_or_404

SESSIONS_SHOWN = 6


@require_safe
def school_class(request: HttpRequest, pk: int) -> HttpResponse:
    return _page(request, class_or_404(request, pk))


def _page(request: HttpRequest, shown: SchoolClass, **refused: PlainForm) -> HttpResponse:
    """`refused` is a form to show again, with its errors."""
    pupils = on_the_list(shown)
    wishes = Pairing.objects.filter(one__school_class=shown, one__left=False, other__left=False)
    moved_on = shown.everyone().exclude(school_class=shown).named()
    context = {
        "class": shown,
        "pupils": pupils,
        "former": off_the_list(shown),
        "moved_on": by_name(moved_on.filter(adult=False)),
        "wishes": wishes.select_related("one", "other"),
        "sessions": progress_of(latest_first(shown.sessions.all())[:SESSIONS_SHOWN]),
        "opened": request.GET.get("open"),
        "pupil_form": NewPupilForm(None, shown, request.user),
        "wish_form": WishForm(None, pupils),
        "name_form": ClassNameForm(initial={"name": shown.name}),
        "share_form": ShareForm(None, shown),
    }
    return render(request, "classrooms/teacher/class.html", context | refused)


def _back(pk: int, fold: str) -> HttpResponse:
    return redirect(reverse("classrooms:class", args=[pk], query={"open": fold}, fragment=fold))


@require_POST
def add_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    form = NewPupilForm(request.POST, class_or_404(request, pk), request.user)
    if not form.is_valid():
        return _page(request, form.school_class, pupil_form=form)
    form.save()
    return _back(pk, "add")


@require_POST
def add_wish(request: HttpRequest, pk: int) -> HttpResponse:
    shown = class_or_404(request, pk)
    form = WishForm(request.POST, on_the_list(shown))
    if not form.is_valid():
        return _page(request, shown, wish_form=form)
    form.save()
    return _back(pk, "wishes")


@require_POST
def drop_wish(request: HttpRequest, pk: int, wish: int) -> HttpResponse:
    Pairing.objects.filter(pk=wish, one__school_class=class_or_404(request, pk)).delete()
    return _back(pk, "wishes")


@require_POST
def rename(request: HttpRequest, pk: int) -> HttpResponse:
    shown, form = class_or_404(request, pk), ClassNameForm(request.POST)
    if not form.is_valid():
        return _page(request, shown, name_form=form)
    shown.name = form.cleaned_data["name"]
    shown.save(update_fields=["name"])
    return redirect("classrooms:class", pk)


@require_POST
def replace_code(request: HttpRequest, pk: int) -> HttpResponse:
    shown = class_or_404(request, pk)
    shown.code = shown.printed_address = ""
    shown.save()
    tell_screens(shown)
    messages.success(request, _("The class has a new code. Print its table tents again."))
    return redirect("classrooms:class", pk)


@require_POST
def share(request: HttpRequest, pk: int) -> HttpResponse:
    shown = as_owner(request, class_or_404(request, pk))
    form = ShareForm(request.POST, shown)
    if not form.is_valid():
        return _page(request, shown, share_form=form)
    shown.colleagues.add(form.cleaned_data["colleague"])
    return _back(pk, "sharing")


@require_POST
def unshare(request: HttpRequest, pk: int, colleague: int) -> HttpResponse:
    shown = as_owner(request, class_or_404(request, pk))
    shown.colleagues.remove(*shown.colleagues.filter(pk=colleague))
    screens = Device.objects.filter(session__school_class=shown, teacher=colleague)
    for screen in screens.exclude(teacher=shown.teacher_id):
        with changing_session(screen.session_id):
            screen.delete()
    return _back(pk, "sharing")
