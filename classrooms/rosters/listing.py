"""A sheet of a class list, and what each of its rows is once the columns are known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from .cells import Row, bare, could_be_name, is_name, is_title, vocabulary, words
from .headings import ADULTS, PUPIL_WORDS, WHOLE_NAMES, Holds, positions, role_column
from .splitting import Name, Order, evident_split, split

Grid = dict[int, Row]
"""The rows that hold anything, by their number in the file, all of one width."""

GONE = vocabulary(
    "tobedeleted deleted inactive withdrawn left archived disabled suspended inactif supprime "
    "radie radiee sorti sortie inactief uitgeschreven verwijderd"
)
SWITCHED_OFF = vocabulary("false faux onwaar falsch no non nee 0")
CLASS_TITLE = re.compile(r"(?:classe?|klas(?:se)?|groep|groupe?)\b\s*:?\s*(.+)", re.IGNORECASE)
GOES_BY = re.compile(r"\((?:pref\w*\.?|known as|goes by|dite?)[: ]+([^()]+)\)", re.IGNORECASE)
MIDDLE_INITIALS = re.compile(r"(?<=\w\w)(?: \w\.)+$")


class Doubt(StrEnum):
    """What the file alone cannot settle."""

    COLUMNS = "columns"
    ORDER = "order"


class LeftOut(TextChoices):
    HEADINGS = "headings", _("Headings")
    ABOVE = "above", _("Above the headings")
    ELSEWHERE = "elsewhere", _("In another list")
    NO_NAME = "no-name", _("No first name")
    NO_CLASS = "no-class", _("No class given")
    ADULT = "adult", _("An adult")
    GONE = "gone", _("No longer enrolled")
    REPEAT = "repeat", _("Already listed")


class Columns(NamedTuple):
    first: int
    """First names; or, when there is no `last`, whole names written in `order`."""
    last: int | None = None
    group: int | None = None
    order: Order = Order.FIRST_ONLY


class Line(NamedTuple):
    row: int
    name: Name
    group: str
    left_out: LeftOut | None
    shift: int = 0
    """How far to the right of the chosen columns the name is, for a row's second child."""


@dataclass(frozen=True)
class Listing:
    title: str
    grid: Grid
    heading: int | None
    columns: Columns
    doubt: Doubt | None = None
    found: int = 0
    """How many pupils our guess gave. It is 0 if we took the sheet for something else."""

    @property
    def headings(self) -> Row:
        return self.grid[self.heading] if self.heading else [""] * len(min(self.grid.values()))

    @property
    def below_headings(self) -> list[Row]:
        return [row for number, row in self.grid.items() if number > (self.heading or 0)]

    def pupils(self) -> list[Line]:
        return [line for line in self.lines() if not line.left_out]

    def lines(self) -> list[Line]:
        """At least one for each row, in order."""
        holds, lines = positions(self.headings), []
        if (roles := role_column(self.grid.values())) is not None:
            holds.setdefault(Holds.ROLE, roles)
        body = [row for row in self.below_headings if not _class_named(row)]
        is_table = sum(map(_is_lone, body)) * 2 < len(body)
        seen: set[tuple[object, ...]] = set()
        for number, whole_row, titled, outside in self._rows():
            for shift, row, aside in self._children(whole_row, outside):
                name = self._name(row, holds)
                group = titled if self.columns.group is None else row[self.columns.group]
                # In a table, a cell alone above or below the others is a title or a footer.
                apart = is_table and _is_lone(row) and not (seen and number - 1 in self.grid)
                apart = apart and not evident_split(bare(row[self.columns.first]))
                why = aside or _status(row, holds)
                if not why and (apart or not _is_person(name)):
                    why = LeftOut.NO_NAME
                if not why:
                    identity = _identity(name, row, holds) or number
                    why = LeftOut.REPEAT if (name, group, identity) in seen else None
                    seen.add((name, group, identity))
                last = name.last if could_be_name(name.last) else ""
                lines.append(Line(number, name._replace(last=last), group, why, shift))
        return lines

    def _rows(self) -> Iterator[tuple[int, Row, str, LeftOut | None]]:
        """Each with the class named above it, and whether its position alone leaves it out."""
        group, headings, elsewhere = self.title, self.headings, None
        for number, row in self.grid.items():
            outside = LeftOut.ABOVE if number < (self.heading or 0) else elsewhere
            if number != self.heading and (named := _class_named(row)):
                group, outside = named, outside or LeftOut.NO_NAME
            elif self.heading and number >= self.heading and _heads_a_list(row, headings):
                # The same headings start another page or class; others, another kind of list.
                is_same = words(" ".join(row)) == words(" ".join(headings))
                outside, elsewhere = LeftOut.HEADINGS, None if is_same else LeftOut.ELSEWHERE
            yield number, row, group, outside

    def _children(
        self, row: Row, outside: LeftOut | None
    ) -> Iterator[tuple[int, Row, LeftOut | None]]:
        """The row; and again for each further name in it, as of a sibling or a second column."""
        yield 0, row, outside
        if outside:
            return
        headings, first = self.headings, self.columns.first
        for shift in range(1, len(row) - first):
            cell = row[first + shift]
            if not self.heading and self.columns.last is None:
                if is_name(bare(cell)) and evident_split(bare(cell)):
                    yield shift, [*row[:first], cell, *row[first + 1 :]], LeftOut.ELSEWHERE
            elif cell and headings[first + shift] == headings[first] != "":
                again = [a == b for a, b in zip(headings, headings[shift:], strict=False)]
                moved = [row[at + shift * same] for at, same in enumerate(again)]
                # A second bare "First name" may well be a parent's.
                is_child = not PUPIL_WORDS.isdisjoint(words(headings[first]))
                yield shift, moved + row[len(moved) :], None if is_child else LeftOut.ELSEWHERE

    def _name(self, row: Row, holds: dict[Holds, int]) -> Name:
        """The names that a child goes by, where the file gives them beside the official ones."""

        def usual(kind: Holds) -> str:
            return row[holds[kind]] if kind in holds and could_be_name(row[holds[kind]]) else ""

        at_first, at_last, _group, order = self.columns
        first = bare(
            (at_first == holds.get(Holds.FIRST) and usual(Holds.USUAL_FIRST)) or row[at_first]
        )
        last = "" if at_last is None else bare(usual(Holds.USUAL_LAST) or row[at_last])
        if not last and (at_last is None or "," in first):
            name = split(first, order) if is_name(first) else Name(first, "")
        elif not first and is_name(last):
            name = evident_split(last) or Name("", last)
        else:
            if at_last == holds.get(Holds.NAME):  # "Name" may repeat the other column.
                last = last.removeprefix(f"{first} ").removesuffix(f" {first}").rstrip(",")
            elif at_first == holds.get(Holds.NAME):
                first = first.removesuffix(f" {last}").removeprefix(f"{last} ")
            name = Name(first, f"{usual(Holds.PARTICLE)} {last}".strip())
        if goes_by := GOES_BY.search(row[at_first]):
            return Name(goes_by[1].strip(), name.last)
        return name._replace(first=MIDDLE_INITIALS.sub("", name.first)) if name.last else name


def _is_lone(row: Row) -> bool:
    return len(row) - row.count("") == 1


def _is_person(name: Name) -> bool:
    has_surname = could_be_name(name.last) and not is_title(name.last)
    is_caption = name.last.endswith(":") or (is_title(name.first) and not has_surname)
    return could_be_name(name.first) and not is_caption


def _class_named(row: Row) -> str:
    """From a title such as "Classe : CE2 B", in one cell or cut after its first word."""
    filled = [cell for cell in row if cell]
    is_short = len(filled) == 1 or (len(filled) == 2 and len(words(filled[0])) == 1)
    return title[1] if is_short and (title := CLASS_TITLE.fullmatch(" ".join(filled))) else ""


def _heads_a_list(row: Row, headings: Row) -> bool:
    kinds = positions(row[:12]).keys() - {Holds.PARENT}
    names = kinds & {Holds.FIRST, Holds.LAST, *WHOLE_NAMES} - {Holds.PUPIL}
    return row == headings or (bool(names) and len(kinds) > 1)


def _status(row: Row, holds: dict[Holds, int]) -> LeftOut | None:
    role, status, enabled = (
        words(row[holds[kind]]) if kind in holds else []
        for kind in (Holds.ROLE, Holds.STATUS, Holds.ENABLED)
    )
    if not ADULTS.isdisjoint(role + status):
        return LeftOut.ADULT
    return LeftOut.GONE if "".join(status) in GONE or SWITCHED_OFF.intersection(enabled) else None


def _identity(name: Name, row: Row, holds: dict[Holds, int]) -> tuple[str, ...]:
    """What makes two rows of one name one child. Without it, two Adams are two children."""
    number, email, birth = (
        row[holds[kind]] if kind in holds else "" for kind in (Holds.ID, Holds.EMAIL, Holds.BIRTH)
    )
    if number:
        return (number,)
    # Each parent may have a row, with their own address.
    if name.last and (birth or Holds.PARENT in holds):
        return (birth,)
    return (email,) if email or Holds.ARRIVAL in holds else ()
