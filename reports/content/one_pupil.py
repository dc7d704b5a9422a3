"""One pupil across sessions, in plain words, for a family or a support plan."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.privacy import blanking
from reports import measures
from reports.content import real_blocks, voices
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
from reports.content.words import (
    class_name_for,
    days,
    dotted,
    limits,
    share,
    span,
    table_title,
    typed,
)
from reports.measures import PlayedSession
from reports.measures.logs import Note as Written
from reports.measures.logs import Rows, SessionLog, people_of, sessions_of
from reports.measures.rounds import PlayedRound, Tally, summed
from reports.measures.seating import Author, Role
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
    more: list[Part] = [part for session in sessions for part in _session(session, pk, name)]
    more += real_blocks.unseen([played for session in sessions for played in session.begun])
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
    figures = [Figure("icon-people", str(attended), ngettext("session", "sessions", attended))]
    if all(played.position.on_screen for played in rounds):
        figures.append(Figure("icon-clock", time, _("of play at the table")))
    if built := [tower for session in sessions for tower in session.towers_of(pk)]:
        yield Skyline(built)
        label = ngettext("tower built by the table", "towers built by the table", len(built))
        figures.append(Figure("icon-tower", str(len(built)), label))
    yield Figures(figures)
    if attended > 1 and (deeds := _deeds(rounds, pk, name)):
        yield Section(_("All sessions together"), [Points(deeds)], "success")


def _session(session: PlayedSession, pk: int, name: str) -> Iterator[Section]:
    points = [*_games(session, pk, name), *_deeds(session.begun, pk, name)]
    points += _own_view(session.answers_of(pk), name)
    parts: list[Part] = [Points(points)] if points else []
    parts += _notes(session.log, pk)
    if parts:
        yield Section(days(session), parts)


def _games(session: PlayedSession, pk: int, name: str) -> Iterator[Point]:
    moved = len(session.tables_of(pk)) > 1
    for played in session.rounds_of(pk):
        wording, where = wording_of(played), table_title(played.table) if moved else ""
        yield Point("icon-flag", dotted(where, wording.game(played), wording.for_a_family(played)))
    if moved and (built := len(session.towers_of(pk))):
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
        if _is_only_child(played, author)
        else tally - Tally({"with_help": tally["with_help"]})
        for played in rounds
        for author, tally in played.tallies.items()
        if author.role == role and pk in author.people
    )


def _is_only_child(played: PlayedRound, author: Author) -> bool:
    """Among several, the log can't say whose help it was, and it is no other family's business."""
    return sum(not played.people[pk].adult for pk in author.people) == 1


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
