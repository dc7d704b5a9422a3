"""A new session, and its tables."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from classrooms import access, limits
from classrooms.forms.parts import NameField, Options, PlainForm, explained
from classrooms.models import SchoolClass, Session
from classrooms.models.values import Means, PlaysWith
from classrooms.preparing import sessions
from classrooms.preparing.grouping import LARGEST, SMALLEST, USUAL
from classrooms.preparing.wording import GAME_LINES, GAME_NAMES, LEVEL_LINES, LEVEL_NAMES
from classrooms.term import laying, sequence
from classrooms.term.plans import all_plans, plan_numbered
from classrooms.term.steps import SLOTS, in_minutes
from games.engine.competitive import Competitive
from games.engine.cooperative import Cooperative
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL, FIRST_STEPS
from games.engine.mission import Mission
from games.engine.real_blocks import RealBlocks

USUAL_TABLES = 6
AS_LAST_TIME = "last"
WAY_LINES = {
    PlaysWith.TABLETS.value: _("One a table is enough."),
    PlaysWith.SCREEN.value: _("The whole class, in teams."),
    PlaysWith.BLOCKS.value: _("The box, or the printed game."),
}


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


class SessionForm(PlainForm):
    """Every field may be left out. With no lesson, it is free play."""

    lesson = forms.TypedChoiceField(label=_("Lesson"), coerce=int, empty_value=None, required=False)
    plays_with = forms.ChoiceField(
        label=_("They play with"),
        choices=lambda: explained(dict(PlaysWith.choices), WAY_LINES),
        widget=Options,
        required=False,
    )
    tablets = forms.IntegerField(
        label=_("How many tablets?"),
        help_text=_("Leave it empty if there is one for each table."),
        min_value=1,
        max_value=limits.PUPILS_PER_SESSION,
        required=False,
    )
    tables = forms.IntegerField(
        label=_("Tables"),
        min_value=1,
        max_value=limits.TABLES_PER_SESSION,
        initial=USUAL_TABLES,
        required=False,
    )
    minutes = forms.TypedChoiceField(
        label=_("Length of your slot"),
        choices=lambda: [(n, in_minutes(n)) for n in SLOTS],
        coerce=int,
        required=False,
    )
    young = forms.BooleanField(
        label=_("The form for age five"),
        help_text=_("One block each, a small board, and shorter sentences."),
        required=False,
    )
    players = forms.IntegerField(
        label=_("Players at a table"),
        help_text=_("With one screen, how many teams. Leave it empty, and the site chooses."),
        min_value=2,
        max_value=LARGEST,
        required=False,
    )
    level = forms.ChoiceField(
        label=_("Level of the cooperative game"), widget=Options, required=False
    )
    mode = forms.ChoiceField(
        label=_("Game"),
        # Real blocks are a way of playing, which she has already chosen.
        choices=lambda: [
            one for one in explained(GAME_NAMES, GAME_LINES) if one[0] != RealBlocks.mode
        ],
        initial=Cooperative.mode,
        widget=Options,
        required=False,
    )
    language = forms.ChoiceField(
        label=_("Pupils’ language"), choices=settings.LANGUAGES, required=False
    )
    title = NameField(label=_("Title"), required=False)

    def __init__(self, data: Any, school_class: SchoolClass | None, instead_of: str = "") -> None:
        """`instead_of` is the id of a session that she has prepared, and now wants otherwise."""
        self.school_class = school_class
        self.last = school_class.sessions.first() if school_class else None
        standing = sequence.standing_of(school_class) if school_class else None
        plan, means = (standing.next_plan, standing.means) if standing else (None, Means())
        unplayed = standing.unplayed if standing else []
        self.replaced = next((one for one in unplayed if str(one.pk) == instead_of), None)
        if self.replaced:
            plan, means = plan_numbered(self.replaced.plan), self.replaced.means
        initial = vars(means) | {
            "title": self.replaced.title if self.replaced else "",
            "lesson": plan.number if plan else "",
            "language": self.last.language if self.last else get_language(),
            "level": AS_LAST_TIME if self.last else DEFAULT_LEVEL,
        }
        super().__init__(data, initial=initial)
        levels = explained(LEVEL_NAMES, LEVEL_LINES)
        if self.last:
            line = _("Each table keeps the game, level and goal that it began with.")
            levels[:0] = explained({AS_LAST_TIME: _("As last time")}, {AS_LAST_TIME: line})
        self.fields["level"].choices = levels  # type: ignore[attr-defined]
        lessons = [(number, f"{number}. {one.words.title}") for number, one in all_plans().items()]
        self.fields["lesson"].choices = [*lessons, ("", _("Free play"))]  # type: ignore[attr-defined]
        del self.fields["tables" if school_class else "tablets"]

    def clean(self) -> None:
        chosen = self.cleaned_data
        for name in ("tables", "level", "mode", "language", "plays_with", "minutes"):
            if name in chosen and not chosen[name]:
                chosen[name] = self[name].initial
        if self.errors:
            return
        if chosen["lesson"]:
            needs_three = not chosen["young"]
        else:
            needs_three = chosen["mode"] == Mission.mode or (
                chosen["mode"] != Competitive.mode and chosen["level"] != FIRST_STEPS
            )
        if needs_three and (chosen["players"] or USUAL) < SMALLEST:
            self.add_error(
                "players", _("The cooperative game has 3 to 6 players. Robots take empty seats.")
            )
        if self.school_class and chosen["tablets"] and chosen["plays_with"] == PlaysWith.TABLETS:
            fewest = laying.fewest_tablets(laying.children_in(self.school_class))
            if chosen["tablets"] < fewest:
                text = _(
                    "This class needs %(count)d tablets or more. With fewer, choose one screen or "
                    "real blocks."
                )
                self.add_error("tablets", text % {"count": fewest})

    def save(self, teacher: access.User) -> Session:
        session = self._create(teacher)
        if self.replaced:
            sessions.replace(self.replaced, session)
        return session

    def _create(self, teacher: access.User) -> Session:
        chosen = self.cleaned_data
        school_class = self.school_class or sessions.unlisted_class(teacher)
        means = Means(
            str(chosen["plays_with"]), chosen.get("tablets"), chosen["minutes"], chosen["young"]
        )
        room = laying.Room(school_class, means, chosen["players"], chosen.get("tables", 1))
        if plan := plan_numbered(chosen["lesson"]):
            return laying.prepare(room, plan, chosen["language"], chosen["title"])
        groups = room.groups()
        set_ups = [one | room.seats() for one in self._free_play(len(groups), means)]
        return sessions.create(
            school_class, set_ups, groups, chosen["language"], chosen["title"], means=means
        )

    def _free_play(self, tables: int, means: Means) -> list[Json]:
        chosen = self.cleaned_data
        if self.last and chosen["level"] == AS_LAST_TIME:
            set_ups = sessions.as_last_time(self.last, tables, means.plays_with == PlaysWith.SCREEN)
        else:
            set_ups = [{"level": chosen["level"], "mode": chosen["mode"]}] * tables

        def mode_today(before: str) -> str:
            if means.plays_with == PlaysWith.BLOCKS:
                return RealBlocks.mode
            kept = chosen["mode"] == Cooperative.mode and before != RealBlocks.mode
            return before if kept else str(chosen["mode"])

        return [one | {"mode": mode_today(one["mode"]), "deck": []} for one in set_ups]
