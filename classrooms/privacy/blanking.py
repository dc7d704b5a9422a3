"""Taking names out of the teacher's words: those that she has said are names, and no others."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from classrooms.models.notes import Mention

GAP = "[…]"
END_OF_SENTENCE = re.compile(r"[.!?…。]+\s+|\n+")

Mentions = tuple[Mention, ...]


def ruled(earlier: Iterable[Mention], later: Collection[Mention]) -> Mentions:
    """Her last word on a stretch of text stands."""
    taken = {index for one in later for index in range(one.start, one.end)}
    kept = [one for one in earlier if taken.isdisjoint(range(one.start, one.end))]
    return tuple(sorted([*kept, *later], key=lambda one: one.start))


def without(
    text: str, mentions: Sequence[Mention], hidden: Collection[int | None], instead: str = GAP
) -> tuple[str, Mentions]:
    """The text less these pupils' names, and where its other mentions then lie."""
    kept, shift = [], 0
    for one in mentions:
        start, end = one.start + shift, one.end + shift
        if one.pupil in hidden:
            text = text[:start] + instead + text[end:]
            shift += len(instead) - (end - start)
        else:
            kept.append(Mention(start, end, one.pupil))
    return text, tuple(kept)


def for_a_family(
    text: str, mentions: Sequence[Mention], shown: Collection[int], instead: str = GAP
) -> str:
    """Of the people that it names, only those `shown` stay."""
    return without(text, mentions, {one.pupil for one in mentions} - {None, *shown}, instead)[0]


def sentences_naming(text: str, mentions: Sequence[Mention], pupil: int) -> list[str]:
    """Each without anyone else's name."""
    inside = {index for one in mentions for index in range(one.start, one.end)}
    ends = [found.end() for found in END_OF_SENTENCE.finditer(text) if found.start() not in inside]
    sentences = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        own = _moved(mentions, start, end, to=0)
        if any(one.pupil == pupil for one in own):
            sentences.append(for_a_family(text[start:end], own, [pupil]).strip())
    return sentences


def after_an_edit(old: str, mentions: Sequence[Mention], new: str) -> Mentions:
    """What she said of the words that she has left alone still holds."""
    before, after = (re.findall(r"\w+|\W", text) for text in (old, new))
    was, now = ([0, *accumulate(map(len, words))] for words in (before, after))
    return tuple(
        one
        for a, b, size in SequenceMatcher(None, before, after).get_matching_blocks()
        for one in _moved(mentions, was[a], was[a + size], to=now[b])
    )


def _moved(mentions: Sequence[Mention], start: int, end: int, to: int) -> list[Mention]:
    return [
        Mention(one.start - start + to, one.end - start + to, one.pupil)
        for one in mentions
        if start <= one.start and one.end <= end
    ]
