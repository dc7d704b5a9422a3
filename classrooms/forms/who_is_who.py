"""The last step of an import: which lines are pupils, and which of her pupils each one is."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from classrooms import limits, names
from classrooms.access import User
from classrooms.forms.moving import NEW
from classrooms.forms.parts import NameField, NameSelect, Options, PlainForm, explained
from classrooms.models import Pupil, SchoolClass
from classrooms.preparing import class_list, school_years
from classrooms.preparing.recognising import Match, Verdict, recognise, replaces_the_list
from classrooms.rosters.listing import LeftOut, Line
from classrooms.rosters.splitting import Name

# What accents turn into when a short file gives too few clues to its encoding: "LÈa", "Zo‚".
GARBLED = re.compile(r"[a-z][À-ÞŒŠŽŸ]|^\w[À-ÞŒŠŽŸ][a-z]|[¡-¿×÷ƒˆ˜‚„†‡…‰‹›™∞-≥─-▓]")


class WhoIsWhoForm(PlainForm):
    """Each line has a tick, a first name, and a choice among her pupils if she has any."""

    name = NameField(label=_("Name of the class"))

    def __init__(
        self, data: Any, lines: list[Line], school_class: SchoolClass, teacher: User
    ) -> None:
        groups = {line.group for line in lines if not line.left_out}
        only_group = groups.pop()[: limits.NAME_LENGTH] if len(groups) == 1 else ""
        super().__init__(data, initial={"name": only_group or gettext("My class")})
        self.school_class, self.lines = school_class, lines
        self.class_labels = school_years.labels(teacher)
        self.pupils = {one.pk: one for one in school_years.pupils_she_may_move(teacher)}
        self.listed: list[Pupil] = []
        known = set(self.pupils.values())
        if school_class.pk:
            del self.fields["name"]
            self.listed = class_list.on_the_list(school_class)
            self.pupils |= school_class.pupils.named().in_bulk()
            known |= set(school_class.everyone().named())

        self.matches = self._recognise(sorted(known, key=lambda pupil: pupil.pk))
        self.ticked = [at for at in range(len(lines)) if self._starts_ticked(at)]
        self.matched = {self.matches[at].pupil for at in self.ticked}
        for at in range(len(lines)):
            self._add_line(at)
        self._ask_about_likely_lines()
        self._ask_who_leaves()

    def _recognise(self, pupils: list[Pupil]) -> dict[int, Match]:
        """The lines that we left out get only the pupils whom the others leave."""
        matches: dict[int, Match] = {}
        for left_out in (False, True):
            lines = enumerate(self.lines)
            read = {at: line.name for at, line in lines if bool(line.left_out) == left_out}
            taken = {match.pupil for match in matches.values()}
            matches |= recognise(read, self.school_class, [p for p in pupils if p not in taken])
        return matches

    def _starts_ticked(self, at: int) -> bool:
        left_out, verdict = self.lines[at].left_out, self.matches[at].verdict
        if left_out:  # She may have ticked it at the last import.
            return verdict is Verdict.SURE and left_out not in (LeftOut.ADULT, LeftOut.GONE)
        return verdict is not Verdict.MOVED_ON

    def _add_line(self, at: int) -> None:
        match = self.matches[at]
        self.fields[f"keep{at}"] = forms.BooleanField(initial=at in self.ticked, required=False)
        self.fields[f"first{at}"] = NameField(
            label=_("First name"), initial=self.lines[at].name.first, required=False
        )
        possible = [one for one in match.possible if one.pk in self.pupils]
        possible += [one for one in self.listed if one not in self.matched and one not in possible]
        if possible:
            choices = school_years.introduced(possible, self.school_class, self.class_labels)
            choices.append((NEW, gettext("A new pupil")))
            is_asked = match.verdict in (Verdict.UNSURE, Verdict.MOVED_ON)
            self.fields[f"who{at}"] = forms.TypedChoiceField(
                label=_("Who is this?"),
                choices=[("", _("Who is this?")), *choices] if is_asked else choices,
                initial=None if is_asked else match.pupil.pk if match.pupil else NEW,
                coerce=int,
                empty_value=None,
                required=False,
                widget=NameSelect,
            )

    def _ask_about_likely_lines(self) -> None:
        if count := sum(self.matches[at].verdict is Verdict.LIKELY for at in self.ticked):
            titles = {"yes": _("Yes, the same"), "no": _("No, new pupils")}
            lines = {
                "yes": _("They keep their aids and history, and leave any other class."),
                "no": _("They start with a blank record."),
            }
            self.fields["same"] = forms.ChoiceField(
                label=ngettext(
                    "%(count)d line is marked “Same child?”. Is it the pupil shown?",
                    "%(count)d lines are marked “Same child?”. Are they the pupils shown?",
                    count,
                )
                % {"count": count},
                choices=explained(titles, lines),
                widget=Options,
                required=False,
            )

    def _ask_who_leaves(self) -> None:
        children = [one for one in self.listed if not one.adult]
        missing = [one.pk for one in children if one not in self.matched]
        self.fields["leaving"] = forms.TypedMultipleChoiceField(
            label=_("Not in this list: take them off the class?"),
            help_text=_("They stay in past reports, and you can put them back."),
            choices=[(one.pk, one.name) for one in children],
            initial=missing if replaces_the_list(len(missing), len(self.listed)) else [],
            coerce=int,
            widget=forms.CheckboxSelectMultiple({"translate": "no", "class": "name-ticks"}),
            required=False,
        )

    def fields_of(self, at: int) -> dict[str, Any]:
        line, verdict = self.lines[at], self.matches[at].verdict
        first, last, unsure = line.name
        twice = last and [one.name for one in self.lines if not one.left_out].count(line.name) > 1
        remark: Any = ""
        if verdict is Verdict.MOVED_ON:
            remark = _("Moved to another class")
        elif verdict is Verdict.LIKELY:
            remark = _("Same child?")
        elif verdict is not Verdict.SURE:
            if twice:
                remark = _("Same name twice")
            elif unsure or len(first) > limits.NAME_LENGTH or GARBLED.search(first):
                remark = _("Check the first name")
        return {
            "keep": self[f"keep{at}"],
            "first": self[f"first{at}"],
            "who": self[f"who{at}"] if f"who{at}" in self.fields else None,
            "remark": "" if line.left_out else remark,
            "asked": at in self.ticked and (remark or verdict is Verdict.UNSURE),
            "moved_on": verdict is Verdict.MOVED_ON,
            "is_new": self.school_class.pk and f"who{at}" not in self.fields,
        }

    def clean(self) -> None:
        self.kept: dict[int, Name] = {}
        self.spelt: dict[int, str] = {}
        self.known: dict[int, Pupil] = {}
        for at in range(len(self.lines)):
            if not self.cleaned_data[f"keep{at}"]:
                self.errors.pop(f"first{at}", None)
                continue
            if pupil := self._who(at):
                self.known[at] = pupil
                self.errors.pop(f"first{at}", None)
            elif f"first{at}" not in self.errors:
                self._spell(at)
            read = self.lines[at].name
            self.kept[at] = read if read.first else Name(self.spelt.get(at, ""), read.last)
        if not self.kept:
            raise ValidationError(_("Tick at least one pupil."))
        staying = {pupil.pk for pupil in self.listed} - set(self.cleaned_data.get("leaving", []))
        staying -= {pupil.pk for pupil in self.known.values()}
        if len(staying) + len(self.kept) > class_list.MOST_PUPILS:
            raise ValidationError(class_list.too_many())

    def _who(self, at: int) -> Pupil | None:
        field, match = f"who{at}", self.matches[at]
        answer = self.cleaned_data.get(field, NEW)
        pupil = self.pupils.get(answer)
        if answer is None:
            self.add_error(field, _("Say who this is, so that each child keeps their history."))
        elif match.verdict is Verdict.LIKELY and pupil == match.pupil and at in self.ticked:
            if self.cleaned_data.get("same") == "":
                self.add_error("same", _("Answer this, so that each child keeps their history."))
            if self.cleaned_data.get("same") == "no":
                return None
        if pupil in self.known.values():
            self.add_error(field, _("You have chosen this pupil for another line."))
        return pupil

    def _spell(self, at: int) -> None:
        try:
            typed = self.cleaned_data[f"first{at}"]
            self.spelt[at] = names.clean_name(typed or self.lines[at].name.first)
        except ValidationError as error:
            self.add_error(f"first{at}", error)

    def save(self) -> None:
        if not self.school_class.pk:
            self.school_class.name = self.cleaned_data["name"]
            self.school_class.save()
        ticked = set(self.cleaned_data["leaving"]) - {pupil.pk for pupil in self.known.values()}
        class_list.take_off([pupil for pupil in self.listed if pupil.pk in ticked])
        class_list.bring_in(self.school_class, self.kept, self.known, self.spelt)
