"""How little of a surname tells namesakes apart, and how a pupil is known again by it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from classrooms.models import Pupil
from classrooms.rosters.cells import words
from classrooms.rosters.splitting import Name


class Key(NamedTuple):
    """A name without case or accents. "Léa B." and Léa Brivanel may be the same child."""

    first: str
    surname: str

    def may_be(self, other: "Key") -> bool:
        return self.first == other.first and (
            self.surname.startswith(other.surname) or other.surname.startswith(self.surname)
        )


def key(first: str, rest: str) -> Key:
    if not rest and (abbreviated := re.fullmatch(r"(.+) (\w|\w{1,3}\.)", first)):
        first, rest = abbreviated.groups()
    return Key("".join(words(first)) or first, _letters(rest))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, "".join(words(text))))


def telling_part(surname: str, others: Iterable[str]) -> str:
    """The shortest start of a surname that no namesake's shares: "Bri." beside "Bru."."""
    whole = _letters(surname)
    rivals = {_letters(other) for other in others} - {whole}
    for length in range(1, len(surname)):
        start = _letters(surname[:length])
        if surname[length - 1].isalpha() and not any(one.startswith(start) for one in rivals):
            return f"{surname[:length].title()}."
    return surname.title()


def recognise(names: Mapping[int, Name], pupils: Sequence[Pupil]) -> dict[int, list[Pupil]]:
    """For each row, the pupils it may be: none for a new child, and one when there is no doubt.

    A doubt comes as several pupils, or as one whom another row may be too.
    """
    stored = {pupil: key(pupil.first_name, pupil.suffix) for pupil in pupils}
    keys = {row: key(name.first, name.last) for row, name in names.items()}
    found = {}
    for row, own in keys.items():
        possible = [pupil for pupil in pupils if stored[pupil].may_be(own)]
        twins = [other for other in keys if keys[other] == own]
        present = [pupil for pupil in possible if not pupil.left]
        exact = [pupil for pupil in present if stored[pupil] == own]
        # "Adam" and "Adam 2" can only be told apart by their order in the list.
        for likeliest in (exact, present):
            if len(likeliest) == len(twins) and len({stored[pupil] for pupil in likeliest}) == 1:
                possible = [likeliest[twins.index(row)]]
                break
        found[row] = possible
    return found
