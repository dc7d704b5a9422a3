"""Her rewriting of the class's sentences."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms import limits
from classrooms.forms.parts import PlainForm, WordsField
from classrooms.models import SchoolClass, Sentence
from classrooms.privacy.blanking import after_an_edit


class PeriodForm(PlainForm):
    since = forms.DateField(
        label=_("Draft from what was seen since"),
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    @property
    def start(self) -> date | None:
        return self.cleaned_data["since"] if self.is_valid() else None


class SentencesForm(PlainForm):
    """Each box comes back with what it first showed, so an old tab undoes no later edit."""

    def __init__(self, data: Any, school_class: SchoolClass, drafts: Mapping[int, str]) -> None:
        super().__init__(data)
        self.school_class, self.drafts = school_class, drafts
        self.hers = {one.pupil_id: one for one in school_class.sentences.all()}
        for pk in drafts:
            self.fields[f"text-{pk}"] = WordsField(
                required=False,
                max_length=limits.SENTENCE_LENGTH,
                initial=self.text_of(pk),
                show_hidden_initial=True,
                widget=forms.Textarea({"rows": 2, "dir": "auto", "translate": "no"}),
            )

    def text_of(self, pk: int) -> str:
        return self.hers[pk].text if pk in self.hers else self.drafts[pk]

    @transaction.atomic
    def save(self) -> None:
        """An emptied box goes back to the draft."""
        for pk, draft in self.drafts.items():
            if f"text-{pk}" not in self.changed_data:
                continue
            text, old = self.cleaned_data[f"text-{pk}"], self.hers.get(pk, Sentence())
            if text in ("", draft):
                self.school_class.sentences.filter(pupil=pk).delete()
            else:
                mentions = after_an_edit(old.text, old.mentions, text)
                written = {"text": text, "mentions": mentions, "written_at": timezone.now()}
                self.school_class.sentences.update_or_create(pupil_id=pk, defaults=written)
