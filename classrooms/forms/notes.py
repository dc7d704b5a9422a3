from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms import limits
from classrooms.forms.parts import NameSelect, PlainForm, WordsField
from classrooms.models import Note, Pupil
from classrooms.preparing.class_list import by_name
from classrooms.privacy.blanking import after_an_edit


class NoteForm(PlainForm):
    about = forms.ChoiceField(label=_("About"), widget=NameSelect)
    text = WordsField(
        label=_("Note"),
        help_text=_("Write what you saw, never a diagnosis."),
        max_length=limits.NOTE_LENGTH,
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )
    prints = forms.BooleanField(label=_("Print it in the report"), required=False)

    def __init__(self, data: Any, note: Note, about: str = "") -> None:
        if note.pk:
            about = f"pupil-{note.pupil_id}" if note.pupil_id else f"table-{note.table_id}"
        super().__init__(data, initial={"about": about, "text": note.text, "prints": note.prints})
        self.note = note
        tables = [
            (f"table-{table.pk}", _("Table %(number)d") % {"number": table.number})
            for table in note.session.tables.all()
        ]
        pupils = by_name(Pupil.objects.filter(places__session=note.session).named())
        self.fields["about"].choices = [  # type: ignore[attr-defined]
            (_("Tables"), tables),
            (_("Pupils"), [(f"pupil-{pupil.pk}", pupil.name) for pupil in pupils]),
        ]

    def save(self) -> None:
        chosen, note = self.cleaned_data, self.note
        kind, pk = chosen["about"].split("-")
        note.table_id, note.pupil_id = (int(pk), None) if kind == "table" else (None, int(pk))
        note.mentions = after_an_edit(note.text, note.mentions, chosen["text"])
        note.text, note.prints = chosen["text"], chosen["prints"]
        note.save()
