"""A page for one family names no other child, even where the teacher's own words do."""

import re
import unicodedata
from collections.abc import Collection

from reports.measures.logs import Person

BETWEEN_WORDS = r"[\s\-‐‑'’]+"
SHORTEST_PART = 3  # Of a name in several words: "de" and "Le" are nobody.


def without_others(text: str, pupil: Person, others: Collection[Person], instead: str) -> str:
    """Whatever the case or the accents. The pupil's own name stays, though a namesake's goes."""
    own = {_fold(pupil.first_name), _fold(pupil.name)}
    hidden = {name for other in others for name in _forms(other)} - own
    hidden -= set(re.split(BETWEEN_WORDS, _fold(pupil.first_name))) - {
        _fold(other.first_name) for other in others
    }
    # The longest first, so that "Marie-Lou" is not taken for "Marie".
    names = sorted(filter(None, hidden | own), key=len, reverse=True)
    if not names:
        return text
    text = unicodedata.normalize("NFC", text)
    places = [index for index, letter in enumerate(text) for _ in _fold(letter)] + [len(text)]
    pattern = re.compile("|".join(f"({_pattern(name)})" for name in names))
    for found in reversed(list(pattern.finditer(_fold(text)))):
        if names[(found.lastindex or 1) - 1] in hidden:
            text = text[: places[found.start()]] + instead + text[places[found.end()] :]
    return text


def _forms(person: Person) -> set[str]:
    first = _fold(person.first_name)
    parts = {part for part in re.split(BETWEEN_WORDS, first) if len(part) >= SHORTEST_PART}
    # "Léa🦄" is written "Léa" in a note.
    letters = "".join(letter for letter in first if unicodedata.category(letter) != "So").strip()
    return {first, _fold(person.name), letters, *parts}


def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l").replace("ø", "o"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _pattern(name: str) -> str:
    words = BETWEEN_WORDS.join(map(re.escape, re.split(BETWEEN_WORDS, name)))
    # Scripts without capitals join words to a name, or use no spaces at all.
    return words if name == name.upper() else rf"(?<![^\W_]){words}(?![^\W_])"
