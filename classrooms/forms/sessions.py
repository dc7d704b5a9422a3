"""A new session, and its tables."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from classrooms import access, limits
from classrooms.forms.parts import NameField, Options, PlainForm, explained
from classrooms.models import SchoolClass, Session
from classrooms.preparing import sessions, tables
from classrooms.preparing.class_list import on_the_list
from classrooms.preparing.grouping import LARGEST, SMALLEST, USUAL
from classrooms.preparing.wording import (
    GAME_LINES,
    GAME_NAMES,
    LEVEL_LINES,
    LEVEL_NAMES,
    TOWER_GAMES,
)
from games.engine.cooperative import Cooperative
from games.engine.levels import DEFAULT_LEVEL, FIRST_STEPS
from games.engine.mission import Mission

USUAL_TABLES = 6
AS_LAST_TIME = "last"


class GroupingForm(PlainForm):
    players = forms.IntegerField(
        label=_("Players at a table"), min_value=2, max_value=LARGEST, initial=USUAL, required=False
    )
    teams = forms.BooleanField(
        label=_("Whole class: one game, played in teams"),
        help_text=_("For one screen, with no tablets. The number above is then how many teams."),
        required=False,
    )

    def clean_players(self) -> int:
        return int(self.cleaned_data["players"] or USUAL)


class SessionForm(GroupingForm):
    """Every field may be left out."""

    tables = forms.IntegerField(
        label=_("Tables"),
        min_value=1,
        max_value=limits.TABLES_PER_SESSION,
        initial=USUAL_TABLES,
        required=False,
    )
    level = forms.ChoiceField(
        label=_("Level of the cooperative game"), widget=Options, required=False
    )
    mode = forms.ChoiceField(
        label=_("Game"),
        choices=lambda: explained(GAME_NAMES, GAME_LINES),
        initial=Cooperative.mode,
        widget=Options,
        required=False,
    )
    language = forms.ChoiceField(
        label=_("Pupils’ language"), choices=settings.LANGUAGES, required=False
    )
    title = NameField(label=_("Title"), required=False)

    def __init__(self, data: Any, school_class: SchoolClass | None) -> None:
        self.school_class = school_class
        self.last = school_class.sessions.first() if school_class else None
        language = self.last.language if self.last else get_language()
        level = AS_LAST_TIME if self.last else DEFAULT_LEVEL
        super().__init__(data, initial={"language": language, "level": level})
        levels = explained(LEVEL_NAMES, LEVEL_LINES)
        if self.last:
            line = _("Each table keeps the game, level and goal that it began with.")
            levels[:0] = explained({AS_LAST_TIME: _("As last time")}, {AS_LAST_TIME: line})
        self.fields["level"].choices = levels  # type: ignore[attr-defined]
        if school_class:
            del self.fields["tables"]

    def clean(self) -> None:
        chosen = self.cleaned_data
        for name in ("tables", "level", "mode", "language"):
            if name in chosen and not chosen[name]:
                chosen[name] = self[name].initial
        too_few = chosen.get("players", USUAL) < SMALLEST and chosen.get("level") != FIRST_STEPS
        if chosen.get("mode") in (*TOWER_GAMES, Mission.mode) and too_few:
            self.add_error(
                "players", _("The cooperative game has 3 to 6 players. Robots take empty seats.")
            )

    def save(self, teacher: access.User) -> Session:
        chosen = self.cleaned_data
        school_class = self.school_class or sessions.unlisted_class(teacher)
        people = on_the_list(school_class)
        if chosen["teams"]:
            groups = [[person.pk for person in people if not person.adult]]
        elif school_class.listed:
            groups = tables.propose(school_class, people, chosen["players"])
        else:
            groups = [[] for _table in range(chosen["tables"])]

        if self.last and chosen["level"] == AS_LAST_TIME:
            set_ups = sessions.as_last_time(self.last, len(groups), chosen["teams"])
        else:
            set_ups = [{"level": chosen["level"], "mode": chosen["mode"]}] * len(groups)
        # With a class list, it is the pupils who say how many seats a table has.
        seats = chosen["players"] if chosen["teams"] or not school_class.listed else 0
        today = {"players": seats, "teams": chosen["teams"], "deck": []}
        if chosen["mode"] != self["mode"].initial:
            today["mode"] = chosen["mode"]
        set_ups = [set_up | today for set_up in set_ups]
        return sessions.create(school_class, set_ups, groups, chosen["language"], chosen["title"])
