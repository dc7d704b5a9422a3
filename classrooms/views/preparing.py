"""The preparation of a session: its tables, and who sits where."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms.forms.sessions import GroupingForm
from classrooms.lesson.changes import changing_session
from classrooms.lesson.keeping import load_tables
from classrooms.lesson.refusals import Refusal
from classrooms.models import Place, Table
from classrooms.preparing import tables
from classrooms.preparing.class_list import by_name
from classrooms.preparing.grouping import Wishes
from classrooms.preparing.length import Range, likely_minutes, own_pace
from classrooms.preparing.wording import GAME_NAMES, LEVEL_NAMES, TOWER_GAMES
from classrooms.term.plans import plan_numbered
from classrooms.views.finding import class_or_404, session_or_404, table_or_404


@require_safe
def prepare(request: HttpRequest, pk: int) -> HttpResponse:
    session = session_or_404(request, pk)
    laid, pace = load_tables(session), own_pace(session.school_class)
    people = {pupil.pk: pupil for pupil in by_name(session.people())}
    seating = [[place.pupil_id for place in table.present] for table in laid]
    seated = {pupil for pupils in seating for pupil in pupils}
    absent = set(session.places.filter(status=Place.Status.ABSENT).values_list("pupil", flat=True))
    in_class = [pupil for pupil in people.values() if not pupil.has_left(session.school_class_id)]
    first, plan = laid[0], plan_numbered(session.plan)
    unmet = tables.wishes_of(session.school_class).unmet([] if first.teams else seating)
    context = {
        "session": session,
        "plan": plan,
        "some_real_blocks": any(table.real_blocks for table in laid),
        "tables": [_described(table, laid, pace, unmet) for table in laid],
        "people": [pupil for pupil in people.values() if pupil.first_name],
        "absent": [pupil for pupil in people.values() if pupil.pk in absent],
        "unseated": [pupil for pupil in in_class if pupil.pk not in seated | absent],
        "not_apart": [(people[one], people[other]) for one, other in unmet.apart],
        "not_together": [(people[one], people[other]) for one, other in unmet.together],
        "pace": pace,
        "one_screen": first.teams and len(laid) == 1,
        "started": any(table.game for table in laid),
        "grouping": GroupingForm(initial={"teams": first.teams, "players": first.seat_count}),
    }
    return render(request, "classrooms/teacher/prepare.html", context)


def _described(
    table: Table, laid: list[Table], pace: Range | None, unmet: Wishes
) -> dict[str, Any]:
    concerned = {pupil for pair in (*unmet.apart, *unmet.together) for pupil in pair}
    cooperative = table.mode in TOWER_GAMES
    return {
        "table": table,
        "cooperative": cooperative,
        "played": LEVEL_NAMES[table.level] if cooperative else GAME_NAMES[table.mode],
        "minutes": likely_minutes(table, table.seat_count, pace),
        "latecomers": [place.pupil for place in table.present if not place.colour],
        "shares": not table.teams and len(table.present) > table.seat_count,
        "against_a_wish": any(place.pupil_id in concerned for place in table.present),
        "can_go": tables.can_go(table, laid),
    }


@require_POST
def arrange(request: HttpRequest, pk: int) -> HttpResponse:
    """Do what the button says with the pupils who are ticked."""
    session = session_or_404(request, pk)
    ticked = request.POST.getlist("pupil")
    pupils = [pupil for pupil in session.people() if str(pupil.pk) in ticked]
    to, table = request.POST.get("to", ""), None
    if not pupils:
        messages.info(request, _("First tap the pupils to move, then where they go."))
        return to_the_tables(pk)
    with _showing_refusals(request):
        if to == "only":
            tables.regroup(session, only=pupils)
        else:
            with changing_session(pk) as change:
                table = next((one for one in change.tables if str(one.pk) == to), None)
                if table is None and to != "absent":
                    raise Refusal("unknown")
                tables.move(change, pupils, table)
    return to_the_tables(pk, table)


@require_POST
def regroup(request: HttpRequest, pk: int) -> HttpResponse:
    session = session_or_404(request, pk)
    class_or_404(request, session.school_class_id)  # Without a list, there is nobody to group.
    form = GroupingForm(request.POST)
    with _showing_refusals(request):
        if not form.is_valid():
            raise Refusal("malformed")
        tables.regroup(session, form.cleaned_data["players"], form.cleaned_data["teams"])
    return to_the_tables(pk)


@require_POST
def add_table(request: HttpRequest, pk: int) -> HttpResponse:
    session_or_404(request, pk)
    table = None
    with _showing_refusals(request), changing_session(pk) as change:
        table = tables.add_table(change)
    return to_the_tables(pk, table)


@require_POST
def remove_table(request: HttpRequest, pk: int) -> HttpResponse:
    table = table_or_404(request, pk)
    with _showing_refusals(request), changing_session(table.session_id) as change:
        tables.remove_table(change, change.table(pk))
    return to_the_tables(table.session_id)


def to_the_tables(session: int, table: Table | None = None) -> HttpResponse:
    fragment = f"table-{table.number}" if table else None
    return redirect(reverse("classrooms:prepare", args=[session], fragment=fragment))


@contextmanager
def _showing_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.for_teacher)
