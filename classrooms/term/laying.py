"""A lesson's tables, from its plan and from what she has."""

from dataclasses import dataclass, replace
from math import ceil
from statistics import mean

from django.db import transaction

from classrooms.lesson.colours import seats_needed
from classrooms.models import SchoolClass, Session, Table
from classrooms.models.values import Means, PlaysWith
from classrooms.preparing import sessions, tables
from classrooms.preparing.class_list import on_the_list
from classrooms.preparing.grouping import LARGEST, SMALLEST, USUAL
from classrooms.preparing.length import Range, likely_minutes, own_pace
from classrooms.preparing.wording import TOWER_GAMES
from classrooms.term.plans import Plan
from classrooms.term.steps import minutes_of
from games.engine.fields import Json
from games.engine.levels import FIRST_STEPS

MOST_AT_A_TABLET = 2 * LARGEST  # Two on each colour.
GOALS = (None, 2, 1)


def fewest_tablets(pupils: int) -> int:
    return ceil(pupils / MOST_AT_A_TABLET)


def children_in(school_class: SchoolClass) -> int:
    return sum(not person.adult for person in on_the_list(school_class))


@dataclass(frozen=True)
class Room:
    """A class, and what she has to seat it with."""

    school_class: SchoolClass
    means: Means
    size: int | None = None  # Of a table, or how many teams. None: she leaves it to us.
    unlisted_tables: int = 1

    @property
    def one_screen(self) -> bool:
        return self.means.plays_with == PlaysWith.SCREEN

    def for_tables_of(self, largest: int) -> "Room":
        """Unless she has chosen their size. Spare tablets spare the class a table of five."""
        if self.size or largest > USUAL:
            return self
        if largest < USUAL:
            return replace(self, size=largest)
        if self.means.plays_with != PlaysWith.TABLETS or not self.means.tablets:
            return self
        used = min(self.means.tablets, ceil(children_in(self.school_class) / USUAL))
        return replace(self, size=SMALLEST, means=replace(self.means, tablets=used))

    def groups(self) -> list[list[int]]:
        """The pupils of each table. Tables grow when the tablets run out."""
        people = on_the_list(self.school_class)
        if self.one_screen:
            return [[person.pk for person in people if not person.adult]]
        if not self.school_class.listed:
            return [[] for _table in range(self.unlisted_tables)]
        most = None
        if self.means.plays_with == PlaysWith.TABLETS and self.means.tablets:
            most = max(self.means.tablets, fewest_tablets(children_in(self.school_class)))
        return tables.propose(self.school_class, people, self.size or USUAL, most)

    def seats(self) -> Json:
        """With a class list, it is the pupils who say how many seats a table has."""
        laid = self.one_screen or not self.school_class.listed
        return {"players": (self.size or USUAL) * laid, "teams": self.one_screen}


@transaction.atomic
def prepare(room: Room, plan: Plan, language: str, title: str = "") -> Session:
    """Where a whole game would overrun her slot, tables are smaller or else have a goal."""
    school_class, means = room.school_class, room.means
    set_up, pace = plan.set_up_for(means), own_pace(school_class)
    minutes = minutes_of(plan, means)[Session.Stage.BOARDS]
    fitting = [n for n in range(SMALLEST, LARGEST + 1) if _fits(set_up, n, minutes, pace)]
    room = room.for_tables_of(max(fitting, default=USUAL))
    groups = room.groups()
    set_ups = [_with_a_goal(set_up | room.seats(), len(one), minutes, pace) for one in groups]
    SchoolClass.objects.filter(pk=school_class.pk).update(follows_term=True)
    return sessions.create(school_class, set_ups, groups, language, title, plan.number, means)


def _with_a_goal(set_up: Json, pupils: int, minutes: int, pace: Range | None) -> Json:
    """The largest that fits. One tower is all that First steps has, and a mission is won whole."""
    if set_up["level"] == FIRST_STEPS or set_up["mode"] not in TOWER_GAMES:
        return set_up
    tried = [set_up | {"goal": goal} for goal in GOALS]
    return next((one for one in tried if _fits(one, pupils, minutes, pace)), tried[-1])


def _fits(set_up: Json, pupils: int, minutes: int, pace: Range | None) -> bool:
    """A goal takes the challenge away, so a table that has one gets the benefit of the doubt."""
    table = Table(**set_up)
    likely = likely_minutes(table, seats_needed(table, pupils), pace)
    return (min(likely) if set_up.get("challenge") else mean(likely)) <= minutes
