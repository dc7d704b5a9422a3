"""A pupil's name, picture and aids."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classrooms import aids, names
from classrooms.forms.parts import NameField, PlainForm
from classrooms.models import Pupil
from games.art import PUPIL_PICTURE_NAMES

# The pupil may change these while her page is open, so only those that she changed are saved.
SET_ON_A_TABLET_TOO = (*aids.DEFAULTS, "language")


def _tick(label: Any, help_text: Any = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class PupilForm(PlainForm):
    OWN_FIELDS = ("picture", "adult", "easy_landing", "helped", "language")

    first_name = NameField(label=_("First name"))
    suffix = NameField(
        label=_("Start of the surname"),
        help_text=_("Only to tell two pupils with the same first name apart."),
        required=False,
    )
    picture = forms.ChoiceField(label=_("Picture"), widget=forms.RadioSelect)
    adult = _tick(_("An adult who plays with them"))
    language = forms.ChoiceField(
        label=_("Language"), choices=[("", _("The session’s")), *settings.LANGUAGES], required=False
    )

    easy_landing = _tick(
        _("Easy landing"),
        _("May stop on a tower without the exact count, at any level, from the next round on."),
    )
    fewer = _tick(_("Fewer choices"), _("Only the two or three most useful moves are offered."))
    helped = _tick(
        _("An adult taps for them"), _("Reports count the choices as the child’s, “with help”.")
    )
    messages = _tick(_("Picture messages"), _("“Well done”, “thank you”, “wait” and “help me”."))
    speech = _tick(_("Read aloud"), _("By the tablet’s own voice, if it has one."))
    large = _tick(_("Large text"))
    contrast = _tick(_("High contrast"))
    patterns = _tick(_("Patterns on the colours"))
    calm = _tick(_("Calm mode"), _("No motion and no sound, on the whole tablet."))
    buttons = _tick(_("Moves as a list of large buttons"))
    input = forms.ChoiceField(
        label=_("Plays by"),
        choices=[
            ("touch", _("Touch, mouse or keyboard")),
            ("one-switch", _("One switch, with automatic scanning")),
            ("two-switches", _("Two switches: next and choose")),
        ],
    )
    scan_seconds = forms.FloatField(
        label=_("Seconds on each choice, with one switch"),
        min_value=aids.FASTEST_SCAN,
        max_value=aids.SLOWEST_SCAN,
    )

    def __init__(self, data: Any, pupil: Pupil) -> None:
        own = {name: getattr(pupil, name) for name in ("first_name", "suffix", *self.OWN_FIELDS)}
        super().__init__(data, initial=aids.DEFAULTS | pupil.aids | own)
        for name in SET_ON_A_TABLET_TOO:
            self.fields[name].show_hidden_initial = True
        self.pupil = pupil
        self.classmates = list(pupil.school_class.pupils.filter(left=False).exclude(pk=pupil.pk))
        taken = {classmate.picture for classmate in self.classmates} - {pupil.picture}
        free = [choice for choice in PUPIL_PICTURE_NAMES.items() if choice[0] not in taken]
        self.fields["picture"].choices = free  # type: ignore[attr-defined]

    def save(self) -> None:
        untouched = set(SET_ON_A_TABLET_TOO) - set(self.changed_data)
        chosen = self.cleaned_data | {name: self.initial[name] for name in untouched}
        pupil = self.pupil
        names.give_name(pupil, pupil.classmates(), chosen["first_name"], chosen["suffix"])
        for name in self.OWN_FIELDS:
            setattr(pupil, name, chosen[name])
        pupil.aids = {aid: chosen[aid] for aid, off in aids.DEFAULTS.items() if chosen[aid] != off}
        pupil.save()


def aids_in_use(pupil: Pupil) -> list[str]:
    """In the words and the order of the pupil's own page."""
    own = {name: getattr(pupil, name) for name in ("easy_landing", "helped", "language")}
    chosen, in_use = pupil.aids | own, []
    for name, field in PupilForm.base_fields.items():
        value = chosen.get(name)
        if value is True:
            in_use.append(str(field.label))
        elif isinstance(field, forms.ChoiceField) and value and value != aids.DEFAULTS.get(name):
            in_use.append(str(dict(field.choices).get(value, value)))  # type: ignore[arg-type]
    return in_use
