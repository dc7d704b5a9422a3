"""What the teacher has seen of one child, by date. It is her judgement, and is never summed."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from classrooms.templatetags.dates import in_full
from reports.content.parts import Cell, Column, Grid, Part, Point, Points, Section, Text
from reports.content.words import NOTHING, dotted, filled, typed

NOTES_ON_PAPER = 500  # Letters of one day's notes.


class Aim(NamedTuple):
    """One of the child's goals."""

    pk: int
    number: int
    text: str
    set_on: date
    ended_on: date | None

    @property
    def period(self) -> str:
        days = {"start": in_full(self.set_on), "end": self.ended_on and in_full(self.ended_on)}
        return (_("from %(start)s to %(end)s") if self.ended_on else _("since %(start)s")) % days


class Written(NamedTuple):
    session: int
    pk: int
    text: str
    prints: bool


@dataclass
class Day:
    day: date
    session: int
    attempts: list[tuple[Aim, str]] = field(default_factory=list)
    signs: list[str] = field(default_factory=list)
    notes: list[Written] = field(default_factory=list)


@dataclass
class Journal:
    name: str
    class_name: str
    aids: list[str]
    goals: list[Aim]
    days: list[Day]  # The latest first.


def review(journal: Journal, days: int) -> list[Part]:
    """For a meeting, with only so many of the latest days."""
    shown, earlier = journal.days[:days], journal.days[days:]
    aids = dotted(*journal.aids) or _("None are set.")
    parts: list[Part] = [Section(_("Aids in use"), [Text(aids)])]
    tried = {goal for day in shown for goal, _help in day.attempts}
    if goals := [goal for goal in journal.goals if goal in tried or not goal.ended_on]:
        points = [Point("icon-flag", f"{g.number}. {typed(g.text)} ({g.period})") for g in goals]
        parts.append(Section(_("Goals"), [Points(points)], "success"))
    seen = _by_date(shown) if shown else Text(_("Nothing has been noted yet."))
    parts.append(Section(_("What the teacher saw"), [seen]))
    if earlier:
        left_out = _("For want of room, %(date)s and the days before are left out.")
        parts.append(Text(left_out % {"date": in_full(earlier[0].day)}, small=True))
    caution = _(
        "These are the teacher’s own observations, made while going round a class at play. "
        "What is not noted may well have happened. They are no marks, and show no trend."
    )
    return [*parts, Text(caution, small=True)]


def _by_date(days: list[Day]) -> Grid:
    columns = {
        Column(_("Date"), 1.15): [in_full(one.day) for one in days],
        Column(_("Help that the goals took"), 1.5): [
            "\n".join(f"{goal.number}. {taken}" for goal, taken in one.attempts) for one in days
        ],
        Column(_("Signs of cooperation"), 3): [
            "\n".join(f"• {sign}" for sign in one.signs) for one in days
        ],
        Column(_("Notes"), 2.5): [_notes(one) for one in days],
    }
    rows = [[Cell(text or NOTHING) for text in row] for row in zip(*columns.values(), strict=True)]
    return filled(_("What the teacher saw"), list(columns), rows[::-1])


def _notes(day: Day) -> str:
    text = " / ".join(" ".join(note.text.split()) for note in day.notes)
    if len(text) <= NOTES_ON_PAPER:
        return typed(text)
    return _("%(start)s… (cut short)") % {"start": typed(text[:NOTES_ON_PAPER].rsplit(" ", 1)[0])}
