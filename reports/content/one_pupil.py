"""One pupil across sessions, in plain words, for a family or a support plan."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.privacy import blanking
from reports import measures
from reports.content import voices
from reports.content.modes import by_game, wording_of
from reports.content.parts import (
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
from reports.content.words import class_name_for, days, dotted, limits, share, span, typed
from reports.measures import PlayedSession
from reports.measures.logs import Note as Written
from reports.measures.logs import Rows, SessionLog, people_of, sessions_of
from reports.measures.rounds import Answer, PlayedRound, Tally, summed, towers
from reports.measures.seating import Role
from reports.pdf.coverage import or_stand_in


def report(rows: Rows, pk: int, on_paper: bool) -> Report:
    people = people_of(rows)
    pupil = people[pk]
    name = typed(or_stand_in(pupil.name, "") if on_paper else pupil.name) or _("This pupil")
    sessions = [_their_part(log, pk) for log in sessions_of(rows) if not log.anonymous]
    about = _(
        "Dé-bloc is a board game played in class. In its cooperative game, children agree on "
        "meeting squares and bring their blocks there to build towers together. They can give "
        "a roll of the die to a teammate."
    )
    parts: list[Part] = [Text(about), *_summary(sessions, pk, name)]
    more = [part for session in sessions for part in _session(session, pk, name)]
    subtitle = dotted(_("Playing Dé-bloc"), class_name_for(pk, rows.class_name, people))
    return Report(Chapter(name, subtitle, parts, [*more, limits()]), names=[pupil.name])


def _their_part(log: SessionLog, pk: int) -> PlayedSession:
    log.tables = [table for table in log.tables if table.ever_seated(pk)]
    session = measures.measure(log)
    session.rounds = [
        played
        for played in session.rounds
        if pk in played.pupils or any(answer.pupil == pk for answer in played.answers)
    ]
    return session


def _summary(sessions: list[PlayedSession], pk: int, name: str) -> Iterator[Part]:
    rounds = [played for session in sessions for played in session.begun]
    if not rounds:
        yield Text(_("%(name)s has not played yet.") % {"name": name})
        return
    attended = sum(bool(session.begun) for session in sessions)
    time = span([sum(played.seconds_with(pk) for played in rounds)])
    figures = [
        Figure("icon-people", str(attended), ngettext("session", "sessions", attended)),
        Figure("icon-clock", time, _("of play at the table")),
    ]
    if built := towers(rounds):
        yield Skyline(built)
        label = ngettext("tower built by the table", "towers built by the table", len(built))
        figures.append(Figure("icon-tower", str(len(built)), label))
    yield Figures(figures)
    if attended > 1 and (deeds := _deeds(rounds, pk, name)):
        yield Section(_("All sessions together"), [Points(deeds)], "success")


def _session(session: PlayedSession, pk: int, name: str) -> Iterator[Section]:
    points = [
        Point("icon-flag", dotted(wording_of(one).game(one), wording_of(one).for_a_family(one)))
        for one in session.begun
    ]
    points += [*_deeds(session.begun, pk, name), *_own_view(session.answers, pk, name)]
    parts: list[Part] = [Points(points)] if points else []
    parts += _notes(session.log, pk)
    if parts:
        yield Section(days(session), parts)


def held_back(rows: Rows, pk: int) -> int:
    """Notes whose names she has not checked, and that a guess could misquote."""
    people, notes = people_of(rows), (Written(*columns) for _session, *columns in rows.notes)
    return sum(note.pupil == pk and not note.is_checked(people) for note in notes)


def _notes(log: SessionLog, pk: int) -> Iterator[Note]:
    shown = {pk, *(other for other, person in log.people.items() if person.adult)}
    for note in log.notes:
        if note.pupil == pk and note.is_checked(log.people):
            text = blanking.for_a_family(note.text, note.mentions, shown, _("[another pupil]"))
            yield Note(_("The teacher’s note"), text)


def _deeds(rounds: Sequence[PlayedRound], pk: int, name: str) -> list[Point]:
    """A team's acts are the team's, and are told apart from the child's own."""
    points: list[Point] = []
    team = _("The team of %(name)s") % {"name": name}
    for role, subject in [(Role.PUPIL, name), (Role.TEAM, team)]:
        points += _turns(_tally(rounds, pk, role), subject)
        for wording, own in by_game(rounds):
            points += wording.deeds(_tally(own, pk, role), subject)
    return points


def _tally(rounds: Sequence[PlayedRound], pk: int, role: Role) -> Tally:
    return summed(
        tally
        for played in rounds
        for author, tally in played.tallies.items()
        if author.role == role and pk in author.people
    )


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


def _own_view(given: Sequence[Answer], pk: int, name: str) -> Iterator[Point]:
    """The session's last answers."""
    answers = {one.question: one.answer for one in given if one.pupil == pk}
    for question, asked in voices.QUESTIONS.items():
        if answers.get(question, "pass") != "pass":
            values = {"name": name, "question": asked, "answer": voices.ANSWERS[answers[question]]}
            text = _("To “%(question)s”, %(name)s answered “%(answer)s”.") % values
            yield Point(f"icon-{question}", text)
