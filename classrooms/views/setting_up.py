"""What one table plays: its game, its level and its deck."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classrooms.forms.tables import DeckForm, SetUpForm
from classrooms.lesson.changes import changing_session
from classrooms.models import Table
from classrooms.preparing.length import own_pace
from classrooms.preparing.wording import TOWER_GAMES
from classrooms.views.finding import table_or_404
from classrooms.views.preparing import to_the_tables
from games.engine.levels import FIRST_STEPS


def set_up(request: HttpRequest, pk: int) -> HttpResponse:
    table = table_or_404(request, pk)
    if table.game_id:
        return _too_late(request, table)
    form = SetUpForm(request.POST or None, table, own_pace(table.session.school_class))
    if not form.is_valid():
        return render(request, "classrooms/teacher/set_up.html", {"table": table, "form": form})
    with changing_session(table.session_id) as change:
        for other in change.tables:
            if not other.game and (other == table or form.cleaned_data["everywhere"]):
                form.apply(other)
    if "compose" in request.POST:
        return redirect("classrooms:deck", pk)
    return to_the_tables(table.session_id, table)


def deck(request: HttpRequest, pk: int) -> HttpResponse:
    table = table_or_404(request, pk)
    if table.game_id:
        return _too_late(request, table)
    if table.mode not in TOWER_GAMES or table.level == FIRST_STEPS:
        return redirect("classrooms:set_up", pk)
    form, dealt = DeckForm(request.POST or None, table), "deal" in request.POST
    if not (dealt or form.is_valid()):
        return render(request, "classrooms/teacher/deck.html", {"table": table, "form": form})
    with changing_session(table.session_id) as change:
        change.table(pk).deck = () if dealt else form.deck()
    return to_the_tables(table.session_id, table)


def _too_late(request: HttpRequest, table: Table) -> HttpResponse:
    told = _("This table has started. Ease its rules or begin a new round from the console.")
    messages.info(request, told)
    return to_the_tables(table.session_id)
