"""What the teacher's forms have in common."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.forms.renderers import DjangoTemplates
from django.template import loader
from django.utils.functional import Promise
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classrooms import limits, names
from classrooms.models import Pupil

NOBODY_YET = ("", "…")


class Renderer(DjangoTemplates):
    """Django's own widgets, laid out by our templates."""

    field_template_name = "classrooms/teacher/parts/field.html"

    def get_template(self, template_name: str) -> Any:
        ours = template_name.startswith("classrooms/")
        return loader.get_template(template_name) if ours else super().get_template(template_name)


class PlainForm(forms.Form):
    """Labels without colons, and ticks before their labels."""

    default_renderer = Renderer()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs["label_suffix"] = ""
        super().__init__(*args, **kwargs)


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"autocomplete": "off", "spellcheck": "false", "dir": "auto"})
        super().__init__(max_length=limits.NAME_LENGTH, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        return names.clean_name(typed) if typed else ""


class WordsField(forms.CharField):
    """A browser counts a line break as one character, and then sends two."""

    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFC", super().to_python(value) or "").replace("\r\n", "\n")


class NameSelect(forms.Select):
    """A list that a browser's translator leaves alone: Pierre must not become Stone."""

    def __init__(self) -> None:
        super().__init__({"translate": "no"})


class Options(forms.RadioSelect):
    """Radio buttons as cards, each with a line of explanation."""

    template_name = "classrooms/teacher/parts/options.html"


def explained(
    titles: Mapping[str, str | Promise], lines: Mapping[str, str | Promise]
) -> list[tuple[str, SafeString]]:
    return [
        (value, format_html("<strong>{}</strong> <span>{}</span>", title, lines[value]))
        for value, title in titles.items()
    ]


def untranslated(choices: Iterable[tuple[int, str]]) -> list[tuple[int, SafeString]]:
    """For `Options` that are names."""
    return [(pk, format_html('<bdi translate="no">{}</bdi>', name)) for pk, name in choices]


def pupil_choices(pupils: Iterable[Pupil]) -> list[tuple[int, str]]:
    return [(pupil.pk, pupil.name) for pupil in pupils]
