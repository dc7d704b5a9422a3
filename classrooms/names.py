"""Pupils' names and pictures: kept as typed, and told apart within a class."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classrooms import limits
from classrooms.letters import folded
from classrooms.models import Pupil, SchoolClass
from games.art import PUPIL_PICTURES

# Of the invisible characters, only these belong in a name: they shape Persian words and emoji.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def visible(typed: str) -> str:
    """On one line, with nothing hidden in it."""
    letters = "".join(
        letter
        for letter in " ".join(typed.split())
        if letter in JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", letters).strip(" " + JOINERS)


def clean_name(typed: str) -> str:
    name = visible(typed)
    if not name:
        raise ValidationError(_("A first name is needed."), code="no-name")
    if len(name) > limits.NAME_LENGTH:
        raise ValidationError(_("This name is too long."), code="long-name")
    return name


def called(typed: str, pupils: Iterable[Pupil]) -> list[Pupil]:
    """Those whose first name or whole name it is, whatever its capitals, accents or last dot."""

    def plain(name: str) -> str:
        return folded(name).removesuffix(".")

    named = (pupil for pupil in pupils if pupil.first_name)
    return [
        pupil for pupil in named if plain(typed) in (plain(pupil.first_name), plain(pupil.name))
    ]


def new_pupil(
    school_class: SchoolClass, classmates: Collection[Pupil], first_name: str, suffix: str = ""
) -> Pupil:
    """An unsaved pupil, with a name and a picture that none of the classmates has."""
    in_use = Counter(one.picture for one in classmates if not one.has_left(school_class.pk))
    pupil = Pupil(school_class=school_class, picture=min(PUPIL_PICTURES, key=in_use.__getitem__))
    give_name(pupil, classmates, first_name, suffix)
    return pupil


def give_name(pupil: Pupil, classmates: Iterable[Pupil], first_name: str, suffix: str = "") -> None:
    """The second Adam becomes "Adam 2", unless a suffix already tells him apart.

    A former classmate's name stays taken, since reports still show it.
    """
    taken = {other.name.casefold() for other in classmates if other != pupil}
    pupil.first_name, pupil.suffix = first_name, suffix
    numbers = count(2)
    while first_name and pupil.name.casefold() in taken:
        pupil.suffix = f"{suffix} {next(numbers)}".strip()
