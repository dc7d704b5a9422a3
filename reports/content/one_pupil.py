"""One pupil across sessions, in plain words, for a family or a support plan."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.privacy import blanking
from games.engine.real_blocks import RealBlocks
from games.engine.record import MODES
from reports.content import real_blocks, voices
from reports.content.modes import wording_for
from reports.content.naming import class_name_for
from reports.content.parts import (
    MOST_TOWERS,
    Chapter,
    Figure,
    Figures,
    Note,
    Part,
    Point,
    Points,
    Report,
    Section,
    Skyline,
    Text,
)
from reports.content.summaries import Past, RoundSummary, Share, days, in_mode, shares_of
from reports.content.words import dotted, limits, minutes, share, table_title, typed
from reports.measures.logs import Rows, SessionLog, TeachersNote, people_of, sessions_of
from reports.measures.rounds import Tally, summed
from reports.pdf.coverage import if_printable


def report(rows: Rows, everything: Sequence[Past], pk: int, on_paper: bool) -> Report:
    people = people_of(rows)
    pupil = people[pk]
    name = typed(if_printable(pupil.name) if on_paper else pupil.name) or _("This pupil")
    named = [past for past in everything if not past.anonymous]
    theirs = [_Attendance(*one) for one in shares_of(pk, named)]
    about = _(
        "Dé-bloc is a board game played in class. In its cooperative game, children agree on "
        "meeting squares and bring their blocks there to build towers together. They can give "
        "a roll of the die to a teammate."
    )
    parts: list[Part] = [Text(about), *_summary(theirs, name)]
    notes = {log.pk: list(_notes(log, pk)) for log in sessions_of(rows) if not log.anonymous}
    more = list(_sessions(named, theirs, notes, name))
    more += real_blocks.unseen(played.mode for one in theirs for played in one.rounds)
    subtitle = dotted(_("Playing Dé-bloc"), class_name_for(pk, rows.class_name, people))
    return Report(Chapter(name, subtitle, parts, [*more, limits()]), names=[pupil.name])


class _Attendance(NamedTuple):
    """One session, and the pupil's share of it."""

    past: Past
    share: Share

    @property
    def rounds(self) -> list[RoundSummary]:
        return [self.past.summary.rounds[index] for index in self.share.rounds]


def _summary(theirs: list[_Attendance], name: str) -> Iterator[Part]:
    shares = [one.share for one in theirs if one.rounds]
    if not (attended := len(shares)):
        yield Text(_("%(name)s has not played yet.") % {"name": name})
        return
    figures = [Figure("icon-people", str(attended), ngettext("session", "sessions", attended))]
    if all(played.mode != RealBlocks.mode for one in theirs for played in one.rounds):
        time = minutes(sum(one.seconds for one in shares))
        figures.append(Figure("icon-clock", time, _("of play at the table")))
    if built := [tower for one in shares for tower in one.towers]:
        yield Skyline(built[-MOST_TOWERS:])
        label = ngettext("tower built by the table", "towers built by the table", len(built))
        figures.append(Figure("icon-tower", str(len(built)), label))
    yield Figures(figures)
    if attended > 1 and (deeds := _deeds(shares, name)):
        yield Section(_("All sessions together"), [Points(deeds)], "success")


def _sessions(
    sessions: list[Past], theirs: list[_Attendance], notes: dict[int, list[Note]], name: str
) -> Iterator[Part]:
    """She may have written a note on a day when they did not play."""
    by_session = {one.past.pk: one for one in theirs}
    for past in sessions:
        rounds, points = [], []
        if one := by_session.get(past.pk):
            rounds = one.rounds
            points = [*_games(one, name), *_deeds([one.share], name)]
            points += _own_view(one.share.answers, name)
        parts: list[Part] = [Points(points)] if points else []
        if parts := [*parts, *notes.get(past.pk, [])]:
            yield Section(days(past, rounds), parts)


def _games(theirs: _Attendance, name: str) -> Iterator[Point]:
    moved = len({played.table for played in theirs.rounds}) > 1
    for played in theirs.rounds:
        where = table_title(played.table) if moved else ""
        yield Point("icon-flag", dotted(where, played.game, played.for_a_family))
    if moved and (built := len(theirs.share.towers)):
        text = ngettext(
            "%(name)s changed tables, and was there when %(count)d tower was finished.",
            "%(name)s changed tables, and was there when %(count)d towers were finished.",
            built,
        )
        yield Point("icon-people", text % {"name": name, "count": built})
    elif moved:
        yield Point("icon-people", _("%(name)s changed tables.") % {"name": name})


def held_back(rows: Rows, pk: int) -> int:
    """Notes whose names she has not checked, and that a guess could misquote."""
    people, notes = people_of(rows), (TeachersNote(*columns) for _session, *columns in rows.notes)
    return sum(note.pupil == pk and not note.is_checked(people) for note in notes)


def _notes(log: SessionLog, pk: int) -> Iterator[Note]:
    shown = {pk, *(other for other, person in log.people.items() if person.adult)}
    for note in log.notes:
        if note.pupil == pk and note.is_checked(log.people):
            text = blanking.for_a_family(note.text, note.mentions, shown, _("[another pupil]"))
            yield Note(_("The teacher’s note"), text)


def _deeds(shares: Sequence[Share], name: str) -> list[Point]:
    """A team's acts are the team's, and are told apart from the child's own."""
    points: list[Point] = []
    own, team = [one.own for one in shares], [one.team for one in shares]
    for counts, subject in [(own, name), (team, _("The team of %(name)s") % {"name": name})]:
        tallies = {mode: in_mode(mode, counts) for mode in MODES}
        points += _turns(summed(tallies.values()), subject)
        for mode, tally in tallies.items():
            points += wording_for(mode).deeds(tally, subject)
    return points


def _turns(tally: Tally, name: str) -> Iterator[Point]:
    named = {"name": name}
    if rolls := tally["rolls"]:
        text = ngettext(
            "%(name)s rolled the die %(count)d time.",
            "%(name)s rolled the die %(count)d times.",
            rolls,
        )
        yield Point("icon-die", text % (named | {"count": rolls}))
    if tally["with_help"]:
        text = ngettext(
            "%(name)s made %(part)d of %(whole)d choice with help: an adult tapped the screen.",
            "%(name)s made %(part)d of %(whole)d choices with help: an adult tapped the screen.",
            tally["actions"],
        )
        yield Point("icon-teacher", text % (named | share(tally, "with_help", "actions")))
    if called := tally["called"]:
        text = ngettext(
            "%(name)s called the teacher %(count)d time.",
            "%(name)s called the teacher %(count)d times.",
            called,
        )
        yield Point("icon-help-me", text % (named | {"count": called}))
    if said := tally["said"]:
        text = ngettext(
            "%(name)s sent %(count)d picture message.",
            "%(name)s sent %(count)d picture messages.",
            said,
        )
        yield Point("icon-well-done", text % (named | {"count": said}))


def _own_view(answers: dict[str, str], name: str) -> Iterator[Point]:
    for question, asked in voices.QUESTIONS.items():
        if answers.get(question, "pass") != "pass":
            values = {"name": name, "question": asked, "answer": voices.ANSWERS[answers[question]]}
            text = _("To “%(question)s”, %(name)s answered “%(answer)s”.") % values
            yield Point(f"icon-{question}", text)
