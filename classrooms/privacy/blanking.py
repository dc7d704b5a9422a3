"""Taking children's names out of the teacher's own words, whatever the case or the accents."""

import re
import unicodedata
from collections.abc import Collection
from typing import Protocol

from classrooms.letters import folded

GAP = "[…]"
BETWEEN_WORDS = r"[\s\-‐‑'’]+"
SHORTEST_PART = 3  # Of a name in several words: "de" and "Le" are nobody.


class Named(Protocol):
    @property
    def first_name(self) -> str: ...

    @property
    def name(self) -> str: ...


def without_others(text: str, pupil: Named, others: Collection[Named], instead: str = GAP) -> str:
    """For one family. The pupil's own name stays, though a namesake's goes."""
    own_words = set(_words(pupil)) - _full_names(others)
    hidden = {name for other in others for name in _forms(other)} - own_words
    return _blank(text, hidden - _full_names([pupil]), _full_names([pupil]), instead)


def without_pupil(text: str, pupil: Named, others: Collection[Named]) -> str:
    """For an erased pupil. The others' names stay, but for one that is the pupil's too."""
    kept = _full_names(others) - _full_names([pupil])
    return _blank(text, _forms(pupil) - kept, kept, GAP)


def _blank(text: str, hidden: set[str], kept: set[str], instead: str) -> str:
    # The longest first, so that "Marie-Lou" is not taken for "Marie".
    names = sorted(filter(None, hidden | kept), key=len, reverse=True)
    if not names:
        return text
    text = unicodedata.normalize("NFC", text)
    places = [index for index, letter in enumerate(text) for _ in folded(letter)] + [len(text)]
    pattern = re.compile("|".join(f"({_pattern(name)})" for name in names))
    for found in reversed(list(pattern.finditer(folded(text)))):
        if names[(found.lastindex or 1) - 1] in hidden:
            text = text[: places[found.start()]] + instead + text[places[found.end()] :]
    return text


def _full_names(people: Collection[Named]) -> set[str]:
    return {folded(name) for one in people for name in (one.first_name, one.name)}


def _forms(person: Named) -> set[str]:
    """Every way that a note may name this person."""
    first = folded(person.first_name)
    parts = {part for part in _words(person) if len(part) >= SHORTEST_PART}
    # "Léa🦄" is written "Léa" in a note, and "Bo B." is written "Bo".
    letters = "".join(letter for letter in first if unicodedata.category(letter) != "So").strip()
    return {*_full_names([person]), *parts, letters, re.sub(r" \w{1,3}\.$", "", first)}


def _words(person: Named) -> list[str]:
    return re.split(BETWEEN_WORDS, folded(person.first_name))


def _pattern(name: str) -> str:
    words = BETWEEN_WORDS.join(map(re.escape, re.split(BETWEEN_WORDS, name)))
    # Scripts without capitals join words to a name, or use no spaces at all.
    return words if name == name.upper() else rf"(?<![^\W_]){words}(?![^\W_])"
