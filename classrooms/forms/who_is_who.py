"""The last step of an import: the pupils found, beside those whom the class already has."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms import limits, names
from classrooms.forms.parts import NOBODY_YET, NameField, PlainForm, pupil_choices
from classrooms.models import Pupil, SchoolClass
from classrooms.preparing import class_list
from classrooms.preparing.namesakes import recognise
from classrooms.rosters.listing import Listing
from classrooms.rosters.splitting import Name

NEW = 0


class WhoIsWhoForm(PlainForm):
    name = NameField(label=_("Name of the class"))

    def __init__(self, data: Any, listing: Listing, school_class: SchoolClass) -> None:
        entries = listing.entries()
        groups = {entry.group for entry in entries}
        only_group = groups.pop()[: limits.NAME_LENGTH] if len(groups) == 1 else ""
        super().__init__(data, initial={"name": only_group or gettext("My class")})
        self.school_class = school_class
        self.rows = {entry.row: entry.name for entry in entries}
        self.pupils: list[Pupil] = []
        if school_class.pk:
            del self.fields["name"]
            self.pupils = list(school_class.pupils.filter(adult=False).exclude(first_name=""))
        self.possible = recognise(self.rows, self.pupils)
        claims = Counter(pupil for pupils in self.possible.values() for pupil in pupils)
        listed = [pupil for pupil in self.pupils if not (pupil.left or pupil.guest)]
        missing = [pupil for pupil in listed if not claims[pupil]]
        # A few names are an addition to the class, not its new list.
        replaced = missing if len(missing) * 2 < len(listed) else []
        for row, name in self.rows.items():
            self._add_row(row, name, claims, replaced)
        self.fields["leaving"] = forms.TypedMultipleChoiceField(
            label=_("Not in this list: take them off the class?"),
            help_text=_("They stay in past reports, and you can put them back."),
            choices=pupil_choices(missing),
            initial=[pupil.pk for pupil in replaced],
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def _add_row(self, row: int, name: Name, claims: Counter[Pupil], replaced: list[Pupil]) -> None:
        possible = self.possible[row]
        # She may have renamed one of those who seem to have left.
        renamed = [] if possible else replaced
        self.fields[f"keep{row}"] = forms.BooleanField(initial=True, required=False)
        self.fields[f"first{row}"] = NameField(
            label=_("First name"), initial=name.first, required=False
        )
        if (
            renamed
            or len(possible) > 1
            or any(claims[pupil] > 1 or pupil.left for pupil in possible)
        ):
            self.fields[f"who{row}"] = forms.TypedChoiceField(
                label=_("Who is this?"),
                choices=[NOBODY_YET, *pupil_choices(possible or renamed), (NEW, _("A new pupil"))],
                initial=NEW if renamed else None,
                coerce=int,
                empty_value=None,
                required=False,
            )

    def lines(self) -> Iterator[dict[str, Any]]:
        for row, name in self.rows.items():
            yield {
                "keep": self[f"keep{row}"],
                "first": self[f"first{row}"],
                "who": self[f"who{row}"] if f"who{row}" in self.fields else None,
                "name": name,
                "doubtful": name.unsure or len(name.first) > limits.NAME_LENGTH,
                "is_new": self.school_class.pk and not self.possible[row],
            }

    def clean(self) -> None:
        self.kept: dict[int, Name] = {}
        self.known: dict[int, Pupil] = {}
        for row in self.rows:
            if self.cleaned_data[f"keep{row}"] and f"first{row}" not in self.errors:
                self._keep(row)
        self._recognise_corrected()
        if not self.kept and not self.errors:
            raise ValidationError(_("Tick at least one pupil."))
        staying = {pupil.pk for pupil in self.pupils if not pupil.left}
        staying -= set(self.cleaned_data.get("leaving", []))
        staying -= {pupil.pk for pupil in self.known.values()}
        if len(staying) + len(self.kept) > class_list.MOST_PUPILS:
            raise ValidationError(class_list.too_many())

    def _keep(self, row: int) -> None:
        name, possible, who = self.rows[row], self.possible[row], f"who{row}"
        try:
            first = names.clean_name(self.cleaned_data[f"first{row}"] or name.first)
        except ValidationError as error:
            self.add_error(f"first{row}", error)
            return
        self.kept[row] = Name(first, "" if first.endswith(f" {name.last}") else name.last)
        if who in self.fields:
            answer = self.cleaned_data.get(who)
            possible = [pupil for pupil in self.pupils if pupil.pk == answer]
            if answer is None:
                self.add_error(who, _("Say who this is, so that each child keeps their history."))
            elif possible and possible[0] in self.known.values():
                self.add_error(who, _("You have chosen this pupil for another line."))
        if possible:
            self.known[row] = possible[0]

    def _recognise_corrected(self) -> None:
        """She may have made the same correction at the last import."""
        for row, name in self.kept.items():
            if row not in self.known and name.first != self.rows[row].first:
                others = [pupil for pupil in self.pupils if pupil not in self.known.values()]
                if len(possible := recognise({row: name}, others)[row]) == 1:
                    self.known[row] = possible[0]

    def save(self) -> None:
        if not self.school_class.pk:
            self.school_class.name = self.cleaned_data["name"]
            self.school_class.save()
        ticked = set(self.cleaned_data["leaving"]) - {pupil.pk for pupil in self.known.values()}
        leaving = [pupil for pupil in self.pupils if pupil.pk in ticked]
        class_list.bring_in(self.school_class, self.kept, self.known, leaving)
