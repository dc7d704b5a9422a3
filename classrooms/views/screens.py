"""The pages that hold a live screen."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_POST, require_safe

from classrooms import access, limits
from classrooms.joining import claims, code_lookup
from classrooms.joining.addresses import is_local, tablet_address
from classrooms.lesson import running
from classrooms.lesson.changes import changing_session
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.models import Session, Table
from classrooms.term import slides
from classrooms.term.plans import plan_numbered
from classrooms.term.steps import steps_in
from classrooms.views.finding import projected, session_or_404, table_or_404


@login_not_required
@require_safe
def play(request: HttpRequest, pk: int) -> HttpResponse:
    places = access.places_of(access.token_hash(request.COOKIES))
    place = places.filter(table=pk).select_related("session").first()
    if place is None:
        return redirect("classrooms:find_seat")
    context = {
        "live": reverse("classrooms:tablet_live", args=[pk]),
        "languages": settings.LANGUAGES,
    }
    if access.sessions_of(request.user).filter(pk=place.session_id).exists():
        context["console"] = reverse("classrooms:console", args=[place.session_id])
    with translation.override(place.session.language):
        return render(request, "classrooms/play.html", context)


@require_POST
def play_here(request: HttpRequest, pk: int) -> HttpResponse:
    return open_here(request, table_or_404(request, pk))


def open_here(request: HttpRequest, table: Table) -> HttpResponse:
    """Seat a table on the teacher's own screen, which needs no network."""
    if table.session.finished_at:
        with changing_session(table.session_id) as change:
            running.reopen(change)
    try:
        with claims.arriving(table.session_id, access.ensure_token(request)) as (change, device):
            claims.play_here(change, change.table(table.pk), device, request.user.pk)
    except Refusal as refusal:
        messages.error(request, refusal.for_teacher)
        return redirect("classrooms:console", table.session_id)
    return access.keep_token(request, redirect("classrooms:play", table.pk))


@require_safe
def console(request: HttpRequest, pk: int) -> HttpResponse:
    session = session_or_404(request, pk)
    code_lookup.vouch(request, session.code)
    presence.hear(presence.A_CONSOLE)
    signed = access.projector_pass(session, request.user.pk)
    context = _codes(session, tablet_address(request)) | {
        "live": reverse("classrooms:console_live", args=[pk]),
        "projector_url": reverse("classrooms:projector_pass", args=[signed]),
        **_leading(session),
    }
    # Its socket must carry the cookie that this browser will have if she plays on it.
    access.ensure_token(request)
    return access.keep_token(request, render(request, "classrooms/console.html", context))


@login_not_required
@require_safe
def projector_pass(request: HttpRequest, signed: str) -> HttpResponse:
    """Trade the link for a cookie, so that the pass is not on show in the address bar."""
    session = access.session_of_pass(signed)
    if session is None:
        raise Http404
    return access.keep_pass(signed, redirect("classrooms:projector", session.pk))


@login_not_required
@require_safe
def projector(request: HttpRequest, pk: int) -> HttpResponse:
    session = projected(request, pk)
    context: dict[str, Any] = {"live": reverse("classrooms:projector_live", args=[pk])}
    context |= _codes(session, tablet_address(request))
    context["real_blocks"] = all(table.real_blocks for table in session.tables.all())
    context["hers"] = access.sessions_of(request.user).filter(pk=pk).exists()
    with translation.override(session.language):
        context |= {"steps": steps_in(session), "starters": slides.starters(session)}
        return render(request, "classrooms/projector.html", context)


def _leading(session: Session) -> dict[str, Any]:
    """What the class will read is in its own language."""
    plan = plan_numbered(session.plan)
    with translation.override(session.language):
        resolutions = plan and plan.words.resolutions
    return {
        "plan": plan,
        "steps": steps_in(session),
        "some_real_blocks": any(table.real_blocks for table in session.tables.all()),
        "resolutions": resolutions,
        "longest": limits.RESOLUTION_LENGTH,
    }


def _codes(session: Session, address: str) -> dict[str, Any]:
    printed = session.school_class.printed_address
    # A laptop that has lost its Wi-Fi for a moment has not moved, nor one that tablets still reach.
    known = all(one and not is_local(one) for one in (address, session.address))
    moved = known and address != session.address and running.tablets_are_gone(session)
    return {
        "session": session,
        "tables": session.tables.all(),
        "address": address,
        "no_network": is_local(address),
        "address_changed": printed != address if printed else moved,
        "moved": moved,
    }
