"""A class's logs as plain data: the bare rows that cross to the worker, and their shape there."""

import json
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, get_type_hints

import msgspec

from classrooms.models import Kind
from classrooms.models.notes import Mention
from classrooms.models.values import Seating
from classrooms.privacy.names_in_text import unchecked
from games import history
from games.engine.errors import Malformed
from games.engine.fields import Json
from games.engine.position import Position
from games.models import Event, decoding

Row = tuple[Any, ...]

# What the measures count on finding in an entry's data.
SHAPES: dict[str, Json] = {
    Kind.SEATED: get_type_hints(Seating),
    Kind.AWAY: {"since": datetime | None, "colours": list[str]},
    Kind.SUGGESTED: {"mover": str, "from": str, "to": str},
    Kind.ASKED: {"mover": str},
    Kind.ASSESSED: {"pupil": int | None, "question": str, "answer": str},
}


@dataclass(frozen=True)
class Rows:
    """Their columns are in reports/reading.py."""

    class_name: str
    people: list[Row]
    sessions: list[Row]
    tables: list[Row]
    rounds: list[Row]
    events: list[Row]
    entries: list[Row]
    notes: list[Row]


@dataclass(frozen=True)
class Person:
    first_name: str = ""
    suffix: str = ""
    picture: str = ""
    adult: bool = False
    guest: bool = False
    left: bool = False
    first_name_digest: str = ""
    surname_digest: str = ""

    @property
    def erased(self) -> bool:
        return self.left and not self.first_name

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.suffix}".strip()


class People(dict[int, Person]):
    def __missing__(self, pk: int) -> Person:
        """Someone who has been erased is still in the logs, without a name."""
        return Person()

    @property
    def children(self) -> dict[int, Person]:
        return {pk: one for pk, one in self.items() if not one.adult}


class LogEntry(NamedTuple):
    """One of the classroom's events."""

    data: Json
    pk: int
    round_number: int
    version: int
    kind: str
    colour: str
    at: datetime

    def checked(self) -> Json:
        with decoding(f"Classroom event {self.pk}", (KeyError, msgspec.ValidationError)):
            for name, kind in SHAPES.get(self.kind, {}).items():
                msgspec.convert(self.data[name], kind)
        return self.data


class TeachersNote(NamedTuple):
    table: int | None
    pupil: int | None
    text: str
    stored_mentions: list[Json]

    @property
    def mentions(self) -> list[Mention]:
        return [Mention(**one) for one in self.stored_mentions]

    def is_checked(self, people: People) -> bool:
        return not unchecked(self.text, self.mentions, people, self.pupil)


@dataclass(eq=False)
class TableLog:
    pk: int
    number: int
    teams: bool
    rounds: list["RoundLog"] = field(default_factory=list)
    entries: list[LogEntry] = field(default_factory=list)


@dataclass(eq=False)
class RoundLog:
    table: TableLog
    events: list[Event]
    setup: Json
    number: int
    level: str
    goal: int | None
    started_at: datetime

    @cached_property
    def entries(self) -> list[LogEntry]:
        return [one for one in self.table.entries if one.round_number == self.number]

    def opening(self) -> Position:
        """Raises `Damaged` unless the set-up and the classroom's events can be read."""
        name = f"round {self.number} of table {self.table.pk}"
        position = history.opening(self.setup, name)
        for one in self.entries:
            one.checked()
        seated = [
            one.data["seats"].keys() & one.data["devices"] for one in self.of_kind(Kind.SEATED)
        ]
        with decoding(f"The seating of {name}"):
            if not seated or any(colours != set(position.colours) for colours in seated):
                raise Malformed("it doesn't say who had each colour")
        return position

    def of_kind(self, *kinds: Kind) -> list[LogEntry]:
        return [one for one in self.entries if one.kind in kinds]

    @cached_property
    def standing(self) -> list[Event]:
        return history.standing(self.events)

    @cached_property
    def undone(self) -> set[int]:
        actions = {event.number for event in self.events if event.back_to is None}
        return actions - {event.number for event in self.standing}

    @cached_property
    def _undone_to(self) -> dict[int, int]:
        found: dict[int, int] = {}
        for event in self.events:
            if event.back_to is not None:
                found[event.number] = found.get(event.back_to, event.back_to)
        return found

    def follows(self, entry: LogEntry) -> int:
        """The action that had led to the position then on show, looking through any undo."""
        return self._undone_to.get(entry.version, entry.version)


@dataclass(eq=False)
class SessionLog:
    pk: int
    title: str
    held_at: datetime
    anonymous: bool  # Its names have been erased.
    people: People
    tables: list[TableLog] = field(default_factory=list)
    entries: list[LogEntry] = field(default_factory=list)  # Those at no table.
    notes: list[TeachersNote] = field(default_factory=list)


def people_of(rows: Rows) -> People:
    return People({pk: Person(*columns) for pk, *columns in rows.people})


def sessions_of(rows: Rows) -> list[SessionLog]:
    people = people_of(rows)
    nameless = People({pk: replace(one, first_name="", suffix="") for pk, one in people.items()})
    sessions = {
        pk: SessionLog(pk, title, held_at, bool(erased), nameless if erased else people)
        for pk, title, held_at, erased in rows.sessions
    }
    tables = {}
    for session, pk, *columns in rows.tables:
        tables[pk] = TableLog(pk, *columns)
        sessions[session].tables.append(tables[pk])
    events = defaultdict(list)
    for game, action, number, back_to, actor, at in rows.events:
        done = _parse(action)
        done["by"] = str(done.get("by", ""))  # No replay will check an action that was undone.
        events[game].append(
            Event(game_id=game, action=done, number=number, back_to=back_to, actor=actor, at=at)
        )
    for table, game, setup, *columns in rows.rounds:
        tables[table].rounds.append(RoundLog(tables[table], events[game], _parse(setup), *columns))
    for session, table, data, *columns in rows.entries:
        where = tables.get(table) or sessions[session]
        where.entries.append(LogEntry(_parse(data), *columns))
    for session, *columns in rows.notes:
        sessions[session].notes.append(TeachersNote(*columns))
    return list(sessions.values())


def _parse(text: str) -> Json:
    """What is not an object reads as an empty one, and so damages only its own round."""
    value = json.loads(text)
    return value if isinstance(value, dict) else {}
