from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classrooms.forms.parts import PlainForm
from classrooms.preparing.wording import LEVEL_NAMES
from reports.kit.orders import PARTS, PRINTED_LEVELS, TABLE_SIZES, Order


class KitForm(PlainForm):
    part = forms.ChoiceField(choices=list(PARTS.items()))
    mono = forms.BooleanField(
        label=_("My printer is black and white"),
        help_text=_("Colours are told apart by their symbol and pattern."),
        required=False,
    )
    tiles = forms.BooleanField(
        label=_("A large board, over several sheets"),
        help_text=_("Its squares fit cubes of 25 mm, and the counters grow to match."),
        required=False,
    )
    paper = forms.ChoiceField(
        label=_("Paper"),
        choices=[("a4", "A4"), ("letter", _("US Letter")), ("a3", "A3")],
        required=False,
    )
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES, required=False)
    level = forms.ChoiceField(
        label=_("Decks for which level?"),
        choices=[("", _("Every level")), *((one, LEVEL_NAMES[one]) for one in PRINTED_LEVELS)],
        required=False,
    )
    players = forms.TypedChoiceField(
        label=_("Decks for how many players?"),
        choices=[("", _("From 3 to 6")), *((size, size) for size in TABLE_SIZES)],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def order(self) -> Order:
        chosen = self.cleaned_data
        return Order(chosen["part"], chosen["tiles"], chosen["level"] or None, chosen["players"])
