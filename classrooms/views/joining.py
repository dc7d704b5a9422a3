"""From a code to a seat. Only a POST takes one: link previewers fetch these pages too."""

import secrets
from contextlib import suppress

from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.forms.joining import JoinForm
from classrooms.joining import addresses, claims, code_lookup, codes
from classrooms.lesson import seating
from classrooms.lesson.refusals import Refusal
from classrooms.models import Device, Place, Session, Table


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    access.ensure_token(request)
    return access.keep_token(request, _join(request, code))


def _join(request: HttpRequest, code: str) -> HttpResponse:
    typed = code or request.GET.get("code", "")
    if not typed:
        return _ask_code(request)
    class_code, number = codes.read_code(typed) or ("", None)
    try:
        session = code_lookup.session_for(request, class_code)
    except code_lookup.TooManyGuesses:
        return _ask_code(request, typed, "too-many", 429)
    table = session.tables.filter(number=number).first() if session and number else None
    if session is None or (number is not None and table is None):
        return _ask_code(request, typed, "unknown", 404)
    if not code:
        return redirect("classrooms:join", table.code if table else session.code)
    with translation.override(session.language):
        return _welcome(request, session, table)


def _ask_code(
    request: HttpRequest, typed: str = "", trouble: str = "", status: int = 200
) -> HttpResponse:
    context = {"typed": typed[:20], "trouble": trouble, "letters": codes.LETTERS}
    return render(request, "classrooms/joining/code.html", context, status=status)


def _welcome(request: HttpRequest, session: Session, table: Table | None) -> HttpResponse:
    held = access.places_of(access.token_hash(request.COOKIES)).filter(session=session)
    here = (held.filter(table=table) if table else held).first()
    if here and request.method != "POST" and "add" not in request.GET:
        return redirect("classrooms:play", here.table_id)
    expected = _expected(session).filter(table=table) if table else _expected(session)
    if not session.is_open or (session.locked and not expected):
        return render(request, "classrooms/joining/closed.html")
    if table is None:
        return _pick_table(request, session)
    if not here and request.method != "POST" and "move" not in request.GET and held:
        # One child at the wrong table must not unseat the others who share this tablet.
        context = {"table": table, "held": held, "playing_at": held[0].table}
        return render(request, "classrooms/joining/elsewhere.html", context)
    form = JoinForm(request.POST or None)
    if not form.is_valid():
        return _pick_name(request, table, here)
    try:
        with suppress(IntegrityError):  # The same form, sent twice by a double tap.
            _take_seat(request, table, form)
    except Refusal as refusal:
        return _pick_name(request, table, here, refusal, form.cleaned_data["pupil"])
    if form.cleaned_data["ask"]:
        return redirect(reverse("classrooms:find_seat", query={"asked": table.code}))
    return redirect("classrooms:play", table.pk)  # Which sends on a child who has been moved.


def _take_seat(request: HttpRequest, chosen: Table, form: JoinForm) -> None:
    asked, token = form.cleaned_data, access.token_hash(request.COOKIES)
    # Tapping a name twice is harmless; typing one twice would make two pupils.
    command_id = asked["name"] and asked["nonce"]
    with claims.arriving(chosen.session_id, token, command_id) as (change, device):
        session, table = change.session, change.table(chosen.pk)
        invited = session.locked and _expected(session).filter(pupil=asked["pupil"]).exists()
        if not session.is_open or (session.locked and (asked["ask"] or not invited)):
            raise Refusal("closed")
        session.address = addresses.tablet_address(request)
        if asked["ask"]:
            claims.ask_for(seating.place_of(change, asked["ask"]), device)
            return
        if asked["pupil"]:
            place = seating.place_of(change, asked["pupil"])
            claims.claim(change, place, device)
            table = change.table(place.table_id)  # They may have been moved since the page came.
        elif asked["everyone"]:
            claims.claim_table(change, table, device)
        elif change.session.school_class.listed:
            raise Refusal("closed")
        else:
            claims.give_name(change, table, asked["name"], device)
        seating.leave_other_tables(device, table)


def _pick_table(request: HttpRequest, session: Session) -> HttpResponse:
    tables = list(session.tables.all())
    if len(tables) == 1 and "missing" in request.GET:
        return render(request, "classrooms/joining/missing.html", {"table": tables[0]})
    if len(tables) == 1:
        return redirect(reverse("classrooms:join", args=[tables[0].code], query=request.GET))
    places = list(_expected(session))
    seated = [(table, [p for p in places if p.table_id == table.pk]) for table in tables]
    return render(request, "classrooms/joining/table.html", {"session": session, "tables": seated})


def _pick_name(
    request: HttpRequest,
    table: Table,
    here: Place | None,
    refusal: Refusal | None = None,
    tapped: int | None = None,
) -> HttpResponse:
    places = list(_expected(table.session).filter(table=table))
    taken = refusal and refusal.reason == "taken"
    context = {
        "table": table,
        "places": places,
        "listed": table.session.school_class.listed or table.session.locked,
        "device": here and here.device_id,
        "nonce": secrets.token_hex(8),
        "typed": request.POST.get("name", ""),
        "error": refusal and refusal.for_pupil,
        "taken": next((place for place in places if taken and place.pupil_id == tapped), None),
    }
    return render(request, "classrooms/joining/name.html", context)


def _expected(session: Session) -> QuerySet[Place]:
    """Absentees too: one who arrives late just taps their name. A lock leaves only the invited."""
    places = session.places.exclude(status=Place.Status.REMOVED).select_related("pupil")
    if session.locked:
        return places.filter(status=Place.Status.PRESENT).exclude(invitation="")
    return places


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def find_seat(request: HttpRequest) -> HttpResponse:
    """Where a tablet goes when it doesn't know its table: to it, to wait for it, or to goodbye."""
    token = access.token_hash(request.COOKIES)
    if place := access.places_of(token).first():
        return redirect("classrooms:play", place.table_id)
    device = Device.objects.filter(token_hash=token).select_related("session").last()
    if device is None:
        return render(request, "classrooms/joining/goodbye.html")
    with translation.override(device.session.language):
        return _without_a_seat(request, device)


def _without_a_seat(request: HttpRequest, device: Device) -> HttpResponse:
    # The way back is by the code that the tablet came with: the teacher may have replaced it since.
    code = request.GET.get("asked", "")
    names = reverse("classrooms:join", query={"code": code})
    if request.method == "POST":
        claims.stop_asking(device.session_id, device.token_hash)
        return redirect(names)
    if not device.session.finished_at:
        if device.session.places.filter(wanted_by=device).exists():
            return render(request, "classrooms/joining/waiting.html")
        if code:
            return render(request, "classrooms/joining/refused.html", {"names": names})
    kept = not device.session.finished_at and device.places.exists()
    return render(request, "classrooms/joining/goodbye.html", {"kept": kept})
