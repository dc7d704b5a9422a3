"""Pupils coming into a class: by hand, from another class, or from last year's."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms import access, names
from classrooms.forms.parts import NameField, Options, PlainForm, pupil_choices, untranslated
from classrooms.models import Pupil, SchoolClass
from classrooms.preparing import class_list, school_years
from classrooms.preparing.recognising import resembling

NEW = 0


class NewPupilForm(PlainForm):
    """If she has had a pupil of this name before, she is asked whether it is the same child."""

    first_name = NameField(label=_("First name"))
    adult = forms.BooleanField(label=_("An adult who plays with them"), required=False)

    def __init__(self, data: Any, school_class: SchoolClass, teacher: access.User) -> None:
        super().__init__(data)
        self.school_class = school_class
        self.possible: dict[int, Pupil] = {}
        if not data or school_class.sample:
            return
        hers = school_years.pupils_she_may_move(teacher).exclude(school_class=school_class)
        former = class_list.off_the_list(school_class)
        alike = resembling(data.get("first_name", ""), [*former, *hers])
        self.possible = {pupil.pk: pupil for pupil in alike}
        if alike:
            choices = school_years.introduced(alike, school_class, school_years.labels(teacher))
            self.fields["who"] = forms.TypedChoiceField(
                label=_("Who is this?"),
                choices=[*untranslated(choices), (NEW, gettext("A new pupil"))],
                coerce=int,
                widget=Options,
                error_messages={
                    "required": _("Say who this is, so that each child keeps their history.")
                },
            )

    def clean(self) -> None:
        if class_list.is_full(self.school_class):
            self.add_error("first_name", class_list.too_many())

    def save(self) -> None:
        pupil = self.possible.get(self.cleaned_data.get("who", NEW))
        if pupil is None:
            classmates = list(self.school_class.everyone())
            pupil = names.new_pupil(self.school_class, classmates, self.cleaned_data["first_name"])
            pupil.adult = self.cleaned_data["adult"]
            pupil.save()
        elif pupil.school_class_id == self.school_class.pk:
            class_list.put_on(pupil)
        else:
            class_list.move([pupil], self.school_class)


class MoveForm(PlainForm):
    def __init__(self, data: Any, pupil: Pupil, teacher: access.User) -> None:
        super().__init__(data)
        classes = access.classes_of(teacher).filter(listed=True, sample=False, archived=False)
        self.classes = classes.exclude(pk=pupil.school_class_id).order_by("name").in_bulk()
        labels = school_years.labels(teacher)
        self.fields["to"] = forms.TypedChoiceField(
            label=_("To which class?"),
            choices=untranslated((pk, labels[pk]) for pk in self.classes),
            coerce=lambda pk: self.classes[int(pk)],
            widget=Options,
        )

    def clean_to(self) -> SchoolClass:
        to: SchoolClass = self.cleaned_data["to"]
        if class_list.is_full(to):
            raise forms.ValidationError(class_list.too_many())
        return to


class NextYearForm(PlainForm):
    name = NameField(label=_("Name of next year’s class"))

    def __init__(self, data: Any, old: SchoolClass) -> None:
        self.listed = {pupil.pk: pupil for pupil in class_list.on_the_list(old)}
        super().__init__(data, initial={"name": old.name, "pupils": list(self.listed)})
        self.fields["pupils"] = forms.TypedMultipleChoiceField(
            label=_("Who stays with you?"),
            help_text=_("They keep their picture, aids and history. Untick the others."),
            choices=pupil_choices(self.listed.values()),
            coerce=lambda pk: self.listed[int(pk)],
            widget=forms.CheckboxSelectMultiple({"translate": "no", "class": "name-ticks"}),
            required=False,
        )
