"""Tells the first name from the surname where one cell holds both."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from .cells import vocabulary, words


class Order(StrEnum):
    FIRST_LAST = "first-last"
    LAST_FIRST = "last-first"
    FIRST_ONLY = "first-only"


class Name(NamedTuple):
    first: str
    last: str
    unsure: bool = False


PARTICLES = vocabulary(
    "de du des le la d van von der den ten ter te het t vanden vander da das do dos di del della "
    "el al ben bin ibn ould ait mac mc saint st zu"
)
# Only to make the likelier answer the one that is offered: the teacher is still asked.
COMMON_FIRST_NAMES = vocabulary(
    """
    adam agathe alice amelia amir anna arthur ava ben camille capucine charlie charlotte chloe clara
    daan david eden elena elias ella emily emma enzo ethan eva evie fatima fien finn freya gabriel
    george grace hanna hannah harry hugo ilyas ines isla ivy jack jade james jean jeanne jules julia
    julie juliette lars laura lea lena leo leon liam lily lina lisa lola lotte lou louis louise luca
    lucas lucia lucie lukas mael maelys manon maria marie mateo mathis maya mia mila mohamed
    muhammad nathan nina noa noah noe noor nora oliver olivia oscar paul raphael rayan romane rose
    ruby sacha sam sara sarah sem sofia sophia sophie theo tim timeo tom victor wout yanis zoe
    """
)


def in_capitals(word: str) -> bool:
    """Whether a word is written as French lists write surnames. An initial is not."""
    core = re.sub(r"^(Ma?c|[dl]['’])", "", word).replace("ß", "")
    return core.isupper() and bool(re.search(r"[^\W\d_]{2}", core))


def without_initials(text: str) -> list[str]:
    return [word for word in text.split() if not re.fullmatch(r"\w|(\w{1,3}\.-?)+|\W+", word)]


def is_particle(word: str) -> bool:
    return "".join(words(word)) in PARTICLES


def familiar(texts: Sequence[str]) -> int:
    """How many of these begin with a common first name."""
    return sum(not COMMON_FIRST_NAMES.isdisjoint(words(text)[:1]) for text in texts)


def evident_split(text: str) -> Name | None:
    """The two parts, where a comma or capitals show them: "Reed, Theo", "DA SILVA Marie Lou"."""
    last, comma, first = (part.strip() for part in text.partition(","))
    if comma and first and last:
        if in_capitals(first) and not in_capitals(last):
            first, last = last, first
        return Name(first, last)
    parts = text.split()
    capitals = [at for at, word in enumerate(parts) if in_capitals(word)]
    if not capitals or text.isupper():
        return None
    start, end = capitals[0], capitals[-1] + 1
    if any(not word.isupper() and not is_particle(word) for word in parts[start:end]):
        return None
    if end < len(parts) and all(is_particle(word) or word.isupper() for word in parts[:start]):
        return Name(" ".join(parts[end:]), " ".join(parts[:end]))
    while start > 1 and parts[start - 1].islower() and is_particle(parts[start - 1]):
        start -= 1
    if start and end == len(parts):
        return Name(" ".join(parts[:start]), " ".join(parts[start:]))
    return None


def split(text: str, order: Order) -> Name:
    if evident := evident_split(text):
        return evident
    parts = text.split()
    if order is Order.FIRST_ONLY or len(without_initials(text)) < 2:
        return Name(text, "")
    if order is Order.LAST_FIRST:
        cut = 1
        while cut < len(parts) - 1 and is_particle(parts[cut - 1]):
            cut += 1
        first, last = parts[cut:], parts[:cut]
    else:
        particle = next((at for at in range(1, len(parts) - 1) if is_particle(parts[at])), None)
        cut = particle or len(parts) - 1
        first, last = parts[:cut], parts[cut:]
    # "Okenwale Mei Lin", "Silva Montalvo Lucas" or "Marie Lou": only she knows.
    unsure = len(first) > 1 or familiar(parts) == len(parts)
    return Name(" ".join(first), " ".join(last), unsure)


def guess_order(texts: Sequence[str]) -> tuple[Order, bool]:
    """How a column of names is written, and whether that is beyond doubt."""
    plain = [without_initials(text) for text in texts if not evident_split(text)]
    long = [parts for parts in plain if len(parts) > 1]
    mostly_evident = len(plain) * 2 < len(texts)
    if not long or (len(long) * 2 <= len(plain) and not mostly_evident):
        return Order.FIRST_ONLY, not long  # "Marie Lou" or "Léa Martin": only she knows.
    ahead = familiar([parts[0] for parts in long])
    behind = familiar([parts[-1] for parts in long]) + sum(is_particle(p[0]) for p in long if p[2:])
    if ahead == behind:  # Follow the names that show their order with capitals.
        shown = [(text, evident_split(text)) for text in texts if "," not in text]
        behind += sum(not text.startswith(name.first) for text, name in shown if name)
    return Order.LAST_FIRST if behind > ahead else Order.FIRST_LAST, False
