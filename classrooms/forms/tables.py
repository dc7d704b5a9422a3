"""One table's game, level and deck."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.text import format_lazy
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from classrooms.forms.parts import Options, PlainForm, explained
from classrooms.lesson.colours import seats_needed
from classrooms.models import Seat, Table
from classrooms.preparing.grouping import LARGEST
from classrooms.preparing.length import Range, likely_minutes
from classrooms.preparing.tables import set_up_of
from classrooms.preparing.wording import (
    GAME_LINES,
    GAME_NAMES,
    LEVEL_LINES,
    LEVEL_NAMES,
    TOWER_GAMES,
)
from games.art import COLOUR_NAMES
from games.engine import deck
from games.engine.cooperative import Cooperative
from games.engine.deck import Card
from games.engine.levels import FIRST_STEPS, LEVELS
from games.engine.seats import COLOURS
from games.missions import NUMBERS

BY_LEVEL = ("", _("As the level says"))
SINGLE_SETTINGS = (
    "easy_landing",
    "helping",
    "ordered",
    "special_die",
    "open_cards",
    "secret_cards",
)


def _switch(label: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=[BY_LEVEL, (True, _("Yes")), (False, _("No"))],
        coerce=lambda value: value == "True",
        empty_value=None,
        required=False,
    )


def _number(label: Any, choices: list[Any], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, required=False, **options
    )


class SetUpForm(PlainForm):
    on_screen_only = ("easy_landing",)

    mode = forms.ChoiceField(
        label=_("Game"), choices=lambda: explained(GAME_NAMES, GAME_LINES), widget=Options
    )
    level = forms.ChoiceField(label=_("Level"), widget=Options)
    goal = _number(
        _("Goal"),
        [("", _("Every tower")), (1, _("One tower")), (2, _("Two towers"))],
        help_text=_("Reaching it is a success, and play may go on."),
    )
    mission = _number(
        _("Begin with"),
        [(number, format_lazy(_("Mission {number}"), number=number)) for number in NUMBERS],
        help_text=_("They rise from two rolls to six. The table goes on to the next by itself."),
    )
    no_challenge = forms.BooleanField(
        label=_("No team’s challenge"),
        help_text=_(
            "Where rolls can be given, a table earns a flag by finishing "
            "before its jar of dice is empty."
        ),
        required=False,
    )
    free_missions = forms.BooleanField(
        label=_("Once it has finished, the table may start a mission by itself"), required=False
    )
    short = forms.BooleanField(
        label=_("Short game"),
        help_text=_("With 3 or 4 players, it ends when two are left, and both win."),
        required=False,
    )
    players = forms.IntegerField(
        label=_("Seats"),
        help_text=_("Robots take those that stay empty."),
        min_value=2,
        max_value=LARGEST,
        required=False,
    )
    easy_landing = _switch(_("Everyone may stop on a tower without the exact count"))
    helping = _switch(_("A roll can be given to a teammate"))
    ordered = _switch(_("Towers are built in the card’s order"))
    special_die = _switch(_("Special die, which can send a block back"))
    open_cards = _number(
        _("Cards in play at once"),
        [BY_LEVEL, *((number, str(number)) for number in range(1, LARGEST + 1))],
        help_text=_("Fewer cards are easier to follow, but make the game longer."),
    )
    secret_cards = forms.BooleanField(
        label=_("Secret cards"),
        help_text=_(
            "Only the drawer sees the card, and tells it. The others build what they heard."
        ),
        required=False,
    )
    everywhere = forms.BooleanField(
        label=_("The same for every table that has not started"), required=False
    )

    def __init__(self, data: Any, table: Table, pace: Range | None) -> None:
        initial = set_up_of(table) | dict(table.changes) | {"players": table.players or None}
        super().__init__(data, initial=initial | {"no_challenge": not table.challenge})
        lines = {
            level: format_html("{} <em>{}</em>", LEVEL_LINES[level], _length(table, level, pace))
            for level in LEVELS
        }
        self.fields["level"].choices = explained(LEVEL_NAMES, lines)  # type: ignore[attr-defined]
        if table.teams:
            self.fields["players"].label, self.fields["players"].help_text = _("Teams"), ""

    def single_settings(self) -> list[forms.BoundField]:
        return [self[name] for name in SINGLE_SETTINGS]

    def apply(self, table: Table) -> None:
        chosen = self.cleaned_data
        players = chosen["players"] or 0
        cooperative = chosen["mode"] in TOWER_GAMES
        one_tower = chosen["level"] == FIRST_STEPS
        if not cooperative or one_tower or players != table.players:
            table.deck = ()
        table.mode, table.level, table.short = chosen["mode"], chosen["level"], chosen["short"]
        table.challenge, table.free_missions = not chosen["no_challenge"], chosen["free_missions"]
        table.mission = chosen["mission"] or 1
        table.goal = chosen["goal"] if cooperative and not one_tower else None
        table.players = players
        chosen["secret_cards"] = chosen["secret_cards"] or None  # No level has them.
        table.changes = {name: chosen[name] for name in SINGLE_SETTINGS if chosen[name] is not None}


def _length(table: Table, level: str, pace: Range | None) -> str:
    tried = copy(table)
    tried.mode, tried.level, tried.changes, tried.goal = Cooperative.mode, level, {}, None
    low, high = likely_minutes(tried, seats_needed(tried, len(table.present)), pace)
    return gettext("%(low)d to %(high)d min") % {"low": low, "high": high}


class DeckForm(PlainForm):
    """A card per player, each of three colours from the bottom up."""

    def __init__(self, data: Any, table: Table) -> None:
        super().__init__(data)
        self.colours = COLOURS[: table.seat_count]
        ordered = table.changes.get("ordered", LEVELS[table.level].ordered)
        choices = [
            (seat.colour, " · ".join([str(COLOUR_NAMES[seat.colour]), *_only_name(seat)]))
            for seat in table.seats
        ]
        floors = [_("Bottom"), _("Middle"), _("Top")]
        for index, card in enumerate(table.deck or deck.deal(self.colours, ordered, Random())):
            for floor, colour in enumerate(card.colours):
                self.fields[f"card{index}_{floor}"] = forms.ChoiceField(
                    label=floors[floor], choices=choices, initial=colour
                )
            self.fields[f"card{index}_ordered"] = forms.BooleanField(
                label=_("Build it in this order"), initial=card.ordered, required=False
            )

    def cards(self) -> Iterator[dict[str, Any]]:
        for index in range(len(self.colours)):
            floors = [self[f"card{index}_{floor}"] for floor in range(deck.TOWER_HEIGHT)]
            yield {"floors": floors[::-1], "ordered": self[f"card{index}_ordered"]}

    def clean(self) -> None:
        if not self.errors:
            for flaw in deck.flaws(self.deck(), self.colours):
                self.add_error(None, _in_words(flaw))

    def deck(self) -> tuple[Card, ...]:
        chosen, floors = self.cleaned_data, range(deck.TOWER_HEIGHT)
        return tuple(
            Card(tuple(chosen[f"card{n}_{floor}"] for floor in floors), chosen[f"card{n}_ordered"])
            for n in range(len(self.colours))
        )


def _only_name(seat: Seat) -> list[str]:
    return [pupil.name for pupil in seat.pupils if pupil.name and len(seat.pupils) == 1]


def _in_words(flaw: deck.Flaw) -> str:
    if flaw.kind == "card":
        return gettext("Card %(number)d needs three different colours.") % {"number": flaw.card + 1}
    return ngettext(
        "%(colour)s is used %(count)d time, but has three blocks: it must be on three cards.",
        "%(colour)s is used %(count)d times, but has three blocks: it must be on three cards.",
        flaw.count,
    ) % {"colour": COLOUR_NAMES[flaw.colour], "count": flaw.count}
