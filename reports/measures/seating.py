"""Whose act is it? Seats change hands, and what an adult or a robot chose is never a pupil's."""

from bisect import bisect_left
from enum import StrEnum
from typing import NamedTuple

from classrooms.models import Kind
from games.engine.actions import MASTER
from games.engine.seats import Colour
from games.models import Actor, Event
from reports.measures.logs import LogEntry, People, RoundLog


class Role(StrEnum):
    PUPIL = "pupil"
    TEAM = "team"  # Several people on one colour, of whom at least one is a child.
    ADULT = "adult"
    ROBOT = "robot"
    TEACHER = "teacher"
    TABLE = "table"  # Whoever tapped a dealer, for all.


class Author(NamedTuple):
    colour: Colour
    role: Role
    people: tuple[int, ...] = ()

    @property
    def is_child(self) -> bool:
        return self.role in (Role.PUPIL, Role.TEAM)


TEACHER = Author("", Role.TEACHER)
THE_TABLE = Author("", Role.TABLE)


class Seats:
    """Who sat where, from one "seated" event until the next."""

    def __init__(self, seated: LogEntry, people: People, teams: bool) -> None:
        self.since = seated
        self.robots: list[Colour] = seated.data["robots"]
        self.devices: dict[Colour, list[int]] = seated.data["devices"]
        self.holders = {
            colour: _holder(colour, sorted(pks), people, teams)
            for colour, pks in seated.data["seats"].items()
            if pks
        }

    def player(self, colour: Colour) -> Author:
        """Who plays this colour, which is a robot while it stands in."""
        return Author(colour, Role.ROBOT) if colour in self.robots else self.holders[colour]

    def hold(self, pupil: int) -> bool:
        return any(pupil in holder.people for holder in self.holders.values())

    @property
    def present(self) -> list[Author]:
        """Those who have come to their seat, and not left it to a robot."""
        return [
            holder
            for colour, holder in self.holders.items()
            if self.devices[colour] and colour not in self.robots
        ]

    @property
    def share_a_device(self) -> bool:
        devices = [device for one in self.present for device in self.devices[one.colour]]
        return len(set(devices)) < len(devices)


class Seating:
    def __init__(self, log: RoundLog, people: People) -> None:
        self.changes = [Seats(one, people, log.table.teams) for one in log.of_kind(Kind.SEATED)]

    def before(self, event: Event) -> Seats:
        count = bisect_left(self.changes, event.number, key=lambda seats: seats.since.version)
        return self.changes[max(count - 1, 0)]

    def author(self, event: Event) -> Author:
        colour = str(event.action.get("asked_by", event.action["by"]))
        if event.actor == Actor.ROBOT:
            return Author(colour, Role.ROBOT)
        if event.actor == Actor.TEACHER or colour == MASTER:
            return TEACHER
        # "The child chose" makes no child of an empty seat.
        nobody = THE_TABLE if event.actor == Actor.HOLDER else TEACHER
        return self.before(event).holders.get(colour, nobody)

    def with_help(self, event: Event) -> bool:
        """Whether a child chose, and an adult tapped."""
        return event.actor == Actor.HELPED and self.author(event).is_child

    def speaker(self, entry: LogEntry) -> Author:
        """Before the first round, colours are not yet anyone's for good."""
        count = bisect_left(self.changes, entry.pk, key=lambda seats: seats.since.pk)
        holders = self.changes[count - 1].holders if count else {}
        return holders.get(entry.colour, Author(entry.colour, Role.PUPIL))


def _holder(colour: Colour, pks: list[int], people: People, teams: bool) -> Author:
    if all(people[pk].adult for pk in pks):
        return Author(colour, Role.ADULT, tuple(pks))
    # With no class list, one nameless place stands for a whole team.
    several = len(pks) > 1 or (teams and not people[pks[0]].name)
    return Author(colour, Role.TEAM if several else Role.PUPIL, tuple(pks))
