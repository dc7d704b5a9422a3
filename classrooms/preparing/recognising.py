"""Which of her pupils a line of a class list is. Whatever is in doubt is left for her to say."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from classrooms.models import Pupil, SchoolClass
from classrooms.preparing.namesakes import Key, key
from classrooms.rosters.cells import words
from classrooms.rosters.splitting import Name


class Digests(NamedTuple):
    """Stand for a line without giving its names away. They depend on the site's secret key."""

    first_name: str
    surname: str

    @classmethod
    def of(cls, name: Name) -> "Digests":
        return cls(digest(name.first), digest(name.last))


def digest(text: str) -> str:
    plain = "".join(words(text)) or text
    return plain and salted_hmac("class-list-line", plain, algorithm="sha256").hexdigest()[:8]


def remember(pupil: Pupil, line: Name) -> None:
    pupil.first_name_digest, surname = Digests.of(line)
    pupil.surname_digest = surname or pupil.surname_digest


class Fit(IntEnum):
    NONE = 0
    HALF = auto()  # One of the two names is theirs, and the other is not.
    FIRST_NAME = auto()  # And there are no two surnames to compare.
    WHOLE = auto()  # The very line that they had in the last list.


class Verdict(Enum):
    SURE = auto()
    LIKELY = auto()  # She confirms all such lines with one answer.
    UNSURE = auto()
    MOVED_ON = auto()  # The list is older than their move to another class.
    NEW = auto()


class Match(NamedTuple):
    verdict: Verdict
    pupil: Pupil | None
    possible: list[Pupil]
    """Everyone whom the line resembles."""


def recognise(
    lines: Mapping[int, Name], school_class: SchoolClass, pupils: Sequence[Pupil]
) -> dict[int, Match]:
    """`pupils` are all those whom a line could be, in this class or in another."""
    names = {pupil: key(pupil.first_name, pupil.suffix) for pupil in pupils}
    fits = {at: _fits(line, names) for at, line in lines.items()}
    listed = [one for one in pupils if not (one.has_left(school_class.pk) or one.guest)]
    elsewhere = [one for one in pupils if one.school_class_id != school_class.pk]
    moved_on = set(school_class.everyone()) if school_class.pk else set()
    found: dict[int, Match] = {}

    def free(some: Sequence[Pupil]) -> list[Pupil]:
        taken = {match.pupil for match in found.values()}
        return [one for one in some if one not in taken]

    def pairs(among: Sequence[Pupil], fit: Fit) -> dict[int, Pupil]:
        options = {
            at: [one for one in fits[at] if fits[at][one] is fit and one in among]
            for at in lines
            if at not in found
        }
        return _one_each(lines, options)

    for at, pupil in pairs(listed, Fit.WHOLE).items():
        found[at] = Match(Verdict.SURE, pupil, list(fits[at]))
    for at, pupil in pairs(free(listed), Fit.FIRST_NAME).items():
        # A surname that we have never seen may be a newcomer's; and so may a former pupil's line.
        if all(fits[at][other] < Fit.WHOLE for other in free(list(fits[at])) if lines[at].last):
            found[at] = Match(
                Verdict.LIKELY if lines[at].last else Verdict.SURE, pupil, [*fits[at]]
            )
    for at, pupil in pairs(elsewhere, Fit.WHOLE).items():
        if pupil in moved_on:
            found[at] = Match(Verdict.MOVED_ON, None, list(fits[at]))
        elif lines[at].last:
            found[at] = Match(Verdict.LIKELY, pupil, list(fits[at]))

    missing = [one for one in free(listed) if not one.adult]
    replaced = missing if replaces_the_list(len(missing), len(listed)) else []
    for at in lines.keys() - found.keys():
        doubts = [
            one
            for one in free(list(fits[at]))
            if one not in elsewhere
            or (fits[at][one] > Fit.HALF and (listed or (lines[at].last and one.surname_digest)))
        ]
        # With no surname to go by, a new first name may be another spelling of a missing one.
        doubts += [one for one in replaced if not (one.surname_digest and lines[at].last)]
        found[at] = Match(Verdict.UNSURE if doubts else Verdict.NEW, None, list(fits[at]))
    return found


def resembling(first_name: str, pupils: Sequence[Pupil]) -> list[Pupil]:
    names = {pupil: key(pupil.first_name, pupil.suffix) for pupil in pupils}
    return list(_fits(Name(first_name.strip(), ""), names))


def replaces_the_list(missing: int, listed: int) -> bool:
    """A few names are an addition to the class, not its new list."""
    return missing * 2 <= listed


def _fits(line: Name, pupils: Mapping[Pupil, Key]) -> dict[Pupil, Fit]:
    (first, surname), written = Digests.of(line), key(line.first, line.last)
    fits = {}
    for pupil, called in pupils.items():
        had = Digests(pupil.first_name_digest, pupil.surname_digest)
        if first and (first, surname) == had:
            fits[pupil] = Fit.WHOLE
        elif not (surname and had.surname) and (first == had.first_name or called.may_be(written)):
            fits[pupil] = Fit.FIRST_NAME
        elif called.first == written.first or {first, surname}.intersection(had) - {""}:
            fits[pupil] = Fit.HALF
    return fits if first else {}


def _one_each(lines: Mapping[int, Name], options: Mapping[int, list[Pupil]]) -> dict[int, Pupil]:
    """The lines that have their pupil to themselves. Two that read the same may share two."""
    claims = Counter(pupil for pupils in options.values() for pupil in pupils)
    alike = defaultdict(list)
    for at in options:
        alike[Digests.of(lines[at])].append(at)
    return {
        at: pupil
        for twins in alike.values()
        if len(options[twins[0]]) == len(twins)
        and all(claims[pupil] == len(twins) for pupil in options[twins[0]])
        for at, pupil in zip(twins, options[twins[0]], strict=True)
    }
