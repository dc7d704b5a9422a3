"""How little of a surname tells namesakes apart."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from classrooms.rosters.cells import words

WITH_AN_INITIAL = re.compile(r"(.+) (\w|\w{1,3}\.)")  # She may type "Bo B." as a first name.


class Key(NamedTuple):
    """A name without case or accents. "Léa B." and Léa Brivanel may be the same child."""

    first: str
    surname: str

    def may_be(self, other: "Key") -> bool:
        return self.first == other.first and (
            self.surname.startswith(other.surname) or other.surname.startswith(self.surname)
        )


def key(first: str, rest: str) -> Key:
    if not rest and (abbreviated := WITH_AN_INITIAL.fullmatch(first)):
        first, rest = abbreviated.groups()
    return Key("".join(words(first)) or first, _letters(rest))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, "".join(words(text))))


def shortest_start(surname: str, others: Iterable[str]) -> str:
    """The shortest start of a surname that no namesake's shares: "Bri." beside "Bru."."""
    whole = _letters(surname)
    rivals = {_letters(other) for other in others} - {whole}
    for length in range(1, len(surname)):
        start = _letters(surname[:length])
        if surname[length - 1].isalpha() and not any(one.startswith(start) for one in rivals):
            return f"{surname[:length].title()}."
    return surname.title()


def lengthened(suffix: str, wanted: str) -> str:
    """A suffix only ever grows, and not at all if she wrote something of her own there."""
    is_ours = suffix.endswith(".") and _letters(wanted).startswith(_letters(suffix))
    return wanted if is_ours or not suffix else suffix
