from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classrooms import limits
from classrooms.forms.parts import Options, PlainForm, explained
from classrooms.preparing.grouping import USUAL
from classrooms.preparing.wording import LEVEL_NAMES
from games.engine.levels import DEFAULT_LEVEL
from reports.kit.orders import PARTS, TABLE_SIZES, Order

BLOCK_NAMES = {
    "cubes": _("Cubes to fold"),
    "stickers": _("Stickers for toy bricks"),
    "none": _("I have blocks"),
}
BLOCK_LINES = {
    "cubes": _("25 mm, of paper. They come with a board that is large enough."),
    "stickers": _("Less to cut, and nothing to fold."),
    "none": _("Any that stack, in a colour for each player."),
}


class KitForm(PlainForm):
    part = forms.ChoiceField(choices=list(PARTS.items()))
    tables = forms.IntegerField(
        label=_("Tables"),
        min_value=1,
        max_value=limits.TABLES_PER_SESSION,
        initial=1,
        required=False,
    )
    players = forms.TypedChoiceField(
        label=_("Players at a table"),
        choices=[*((size, size) for size in TABLE_SIZES), ("", _("Any number"))],
        coerce=int,
        empty_value=None,
        initial=USUAL,
        required=False,
    )
    level = forms.ChoiceField(
        label=_("Level"),
        choices=[*LEVEL_NAMES.items(), ("", _("Discovery to Expert, and the competitive game"))],
        initial=DEFAULT_LEVEL,
        required=False,
    )
    blocks = forms.ChoiceField(
        label=_("Blocks"),
        choices=lambda: explained(BLOCK_NAMES, BLOCK_LINES),
        widget=Options,
        initial="cubes",
        required=False,
    )
    tiles = forms.BooleanField(
        label=_("A large board, over several sheets"),
        help_text=_("For large bricks or wooden cubes. First steps needs only one sheet."),
        required=False,
    )
    mono = forms.BooleanField(
        label=_("My printer is black and white"),
        help_text=_("Colours are told apart by their symbol and pattern."),
        required=False,
    )
    paper = forms.ChoiceField(
        label=_("Paper"),
        choices=[("a4", "A4"), ("letter", _("US Letter")), ("a3", "A3")],
        required=False,
    )
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES, required=False)

    def clean(self) -> None:
        if not self.errors and not self.order().is_playable:
            self.add_error("players", _("Two can play only at First steps."))

    def order(self) -> Order:
        """What she chose or, until she has, what the page proposes."""
        chosen = self.cleaned_data if self.is_bound else {one.name: one.initial for one in self}
        names = ("part", "tiles", "level", "players", "tables", "blocks")
        return Order(**{name: chosen[name] for name in names if chosen[name]})
