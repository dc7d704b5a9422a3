"""Where a text seems to name a child. A guess is only ever a question for the teacher."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from classrooms.letters import folded
from classrooms.models.notes import Mention
from classrooms.preparing.namesakes import WITH_AN_INITIAL
from classrooms.preparing.recognising import digest

BETWEEN_WORDS = r"[\s\-‐‑'’]+"
WORD = re.compile(r"[\w\u0300-\u036f]+")
MOST_WORDS = 4  # In one name: "van den Berg Smit".
SHORTEST_PART = 3  # Of a name in several words: "de" and "Le" are nobody.
ONE_LETTER_WORDS = ("a", "à", "y")  # "Léa a aidé" says nothing of Léa A.
SENTENCE_GOES_ON = re.compile(r"\.(?:[,;:.!?)’']| +(\w))")


class Named(Protocol):
    @property
    def first_name(self) -> str: ...

    @property
    def suffix(self) -> str: ...

    @property
    def first_name_digest(self) -> str: ...

    @property
    def surname_digest(self) -> str: ...


@dataclass(frozen=True)
class Guess:
    start: int
    end: int
    pupils: tuple[int, ...]  # Those it may be, and first the ones whose whole first name it is.
    likely: bool  # It is written as names are: "Will", not "will".


def unchecked(
    text: str, mentions: Sequence[Mention], people: Mapping[int, Named], about: int | None = None
) -> list[Guess]:
    """What she has not yet ruled on. Nothing hangs on a child's own name in a text about them."""
    ruled = {index for one in mentions for index in range(one.start, one.end)}
    return [
        guess
        for guess in guesses(text, people)
        if guess.pupils != (about,) and not ruled.issuperset(range(guess.start, guess.end))
    ]


def guesses(text: str, people: Mapping[int, Named]) -> Iterator[Guess]:
    """Whatever the case or the accents."""
    names = {pk: _parts(person) for pk, person in people.items() if person.first_name}
    bearers: dict[str, dict[int, None]] = defaultdict(dict)
    for pk, (first, _rest) in names.items():
        bearers[_words(first)][pk] = None
    for pk, (first, _rest) in names.items():
        for form in _other_forms(first) | _as_listed(text, people[pk]):
            bearers[form][pk] = None
    search, end = _Search(text), 0
    for start, name_end, form in search.for_any(list(filter(None, bearers))):
        if start < end:  # A surname may be another child's first name.
            continue
        spans = {
            pk: _with_surname(text, end, start, name_end, people[pk].surname_digest)
            or (start, search.past_suffix(name_end, names[pk][1]))
            for pk in bearers[form]
        }
        whole = max(spans.values(), key=lambda span: span[1] - span[0])
        pupils = tuple(pk for pk in spans if spans[pk] == whole)
        has_surname = whole != (start, name_end)
        likely = has_surname or not text[start].islower() or names[pupils[0]][0].islower()
        yield Guess(*whole, pupils, likely)
        end = whole[1]


def unless_it_names(text: str, others: Mapping[int, Named]) -> str:
    """For a class's name on a family's page, which can do without it."""
    return "" if any(guess.likely for guess in guesses(text, others)) else text


def spots(text: str, word: str) -> list[tuple[int, int]]:
    """Where a nickname stands."""
    forms = list(filter(None, [_words(word)]))
    return [(start, end) for start, end, _form in _Search(text).for_any(forms)]


def _parts(person: Named) -> tuple[str, str]:
    typed = WITH_AN_INITIAL.fullmatch(person.first_name)
    return (typed[1], typed[2]) if typed else (person.first_name, person.suffix)


def _words(name: str) -> str:
    return re.sub(BETWEEN_WORDS, " ", folded(name)).strip()


def _other_forms(first_name: str) -> set[str]:
    """Jean-Paul may be written "Paul", and "Léa🦄" is written "Léa"."""
    letters = _words("".join(one for one in first_name if unicodedata.category(one) != "So"))
    return {letters, *(part for part in letters.split() if len(part) >= SHORTEST_PART)}


def _as_listed(text: str, person: Named) -> set[str]:
    """A child whom she has renamed may still be written as in the class list."""
    if person.first_name_digest in ("", digest(person.first_name)):
        return set()
    return {
        _words(text[word.start() : end])
        for word in WORD.finditer(text)
        if not word[0].islower()
        for end in _word_ends(text, word.start())
        if digest(text[word.start() : end]) == person.first_name_digest
    }


def _with_surname(text: str, since: int, start: int, end: int, its: str) -> tuple[int, int] | None:
    """Widens a first name to "Léa Martin" or "MARTIN Léa", if the surname has this digest."""

    def is_surname(words: str) -> bool:
        return not words.islower() and digest(words) == its

    if its and text[end : end + 1].isspace():
        for last in _word_ends(text, end + 1):
            if is_surname(text[end:last]):
                return start, last
    if its and text[start - 1 : start].isspace():
        for word in list(WORD.finditer(text, since, start))[-MOST_WORDS:]:
            first = word.start()
            if start - 1 in _word_ends(text, first) and is_surname(text[first:start]):
                return first, end
    return None


def _word_ends(text: str, start: int) -> Iterator[int]:
    """Of the next few words, as far as they could make one name."""
    for word in islice(WORD.finditer(text, start), MOST_WORDS):
        if not re.fullmatch(f"({BETWEEN_WORDS})?", text[start : word.start()]):
            return
        yield (start := word.end())


class _Search:
    """Looks in the folded text, and answers with offsets in the text as she typed it."""

    def __init__(self, text: str) -> None:
        self.text, self.plain = text, "".join(map(folded, text))
        self.offsets = [index for index, letter in enumerate(text) for _ in folded(letter)]
        self.offsets.append(len(text))

    def for_any(self, forms: list[str]) -> Iterator[tuple[int, int, str]]:
        if not forms:
            return
        # The longest first, so that "Marie-Lou" is not taken for "Marie".
        forms = sorted(forms, key=len, reverse=True)
        for found in re.finditer("|".join(f"({_pattern(form)})" for form in forms), self.plain):
            start, end = self.offsets[found.start()], self.offsets[found.end()]
            if start < end:
                yield start, end, forms[(found.lastindex or 1) - 1]

    def past_suffix(self, end: int, suffix: str) -> int:
        """After "Adam", the end of "K", "K." or "Kowalski", if that follows."""
        reached = end
        for piece in re.findall(r"\w+", suffix):
            following = re.compile(r"\.?[ \xa0'’-]+(\w+)" if reached > end else r"[ \xa0]+(\w+)")
            found = following.match(self.text, reached)
            if not found or not _abbreviates(piece, found[1]):
                break
            reached = found.end()
        dot = SENTENCE_GOES_ON.match(self.text, reached)
        is_the_initials = reached > end and dot and not (dot[1] or "").isupper()
        return reached + 1 if is_the_initials else reached


def _abbreviates(piece: str, word: str) -> bool:
    if folded(word) == folded(piece):
        return word not in ONE_LETTER_WORDS
    return word[0].isupper() and folded(word).startswith(folded(piece))


def _pattern(form: str) -> str:
    words = BETWEEN_WORDS.join(map(re.escape, form.split()))
    # Scripts without capitals join words to a name, or use no spaces at all.
    return words if form == form.upper() else rf"(?<![^\W_]){words}(?![^\W_])"
