"""A class's name, her wishes for its tables, and who shares it."""

from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from classrooms.forms.parts import NOBODY_YET, NameField, NameSelect, PlainForm, pupil_choices
from classrooms.models import Pairing, Pupil, SchoolClass


class ClassNameForm(PlainForm):
    name = NameField(label=_("Name of the class"))


class WishForm(PlainForm):
    wish = forms.ChoiceField(
        label=_("Keep"), choices=[("apart", _("Apart")), ("together", _("Together"))]
    )

    def __init__(self, data: Any, pupils: list[Pupil]) -> None:
        super().__init__(data)
        choices = [NOBODY_YET, *pupil_choices(pupils)]
        for name, label in [("one", _("This pupil")), ("other", _("And this one"))]:
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=choices, coerce=int, widget=NameSelect
            )

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["one"] == self.cleaned_data["other"]:
            self.add_error("other", _("Choose two different pupils."))

    def save(self) -> None:
        chosen = self.cleaned_data
        one, other = sorted([chosen["one"], chosen["other"]])
        Pairing.objects.update_or_create(
            one_id=one, other_id=other, defaults={"together": chosen["wish"] == "together"}
        )


class ShareForm(PlainForm):
    def __init__(self, data: Any, school_class: SchoolClass) -> None:
        super().__init__(data)
        others = get_user_model().objects.filter(is_active=True).order_by(Lower("username"))
        others = others.exclude(classes=school_class).exclude(shared_classes=school_class)
        self.colleagues = list(others.values_list("pk", "username"))
        self.fields["colleague"] = forms.TypedChoiceField(
            label=_("Colleague"),
            choices=[NOBODY_YET, *self.colleagues],
            coerce=int,
            widget=NameSelect,
        )
