"""A session's report: a first page to read in a minute, then a page for each table and round."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from reports import measures
from reports.content import events, real_blocks, tables, voices
from reports.content.advice import Facts, advice
from reports.content.modes import by_mode, figures, wording_of
from reports.content.naming import Names, pages_of
from reports.content.parts import (
    Beside,
    Cell,
    Chapter,
    Column,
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
    NOTHING,
    days,
    dotted,
    filled,
    limits,
    minutes,
    playing_time,
    table_title,
    typed,
)
from reports.measures import PlayedSession
from reports.measures.logs import Rows, TableLog, TeachersNote
from reports.measures.rounds import PlayedRound, towers
from reports.pdf.coverage import if_printable

POINTS_IN_A_MINUTE = 4
MOST_NAMES = 8  # In one cell.


def report(
    rows: Rows, on_paper: bool, appendix: bool = False, facts: Facts | None = None
) -> Report:
    session = measures.measure_one(rows)
    log = session.log
    pages = {played.log: tables.chapter(played, on_paper) for played in session.begun}
    pages |= {damaged: tables.damaged(damaged) for damaged in session.damaged}
    subtitle = dotted(typed(rows.class_name), typed(log.title), days(session), _turnout(session))
    box = [advice(facts, log.people, on_paper)] if facts else []
    opening = Chapter(_("Session report"), subtitle, [*box, *_summary(session, on_paper)])
    told = [one for table in log.tables for one in table.rounds if one in pages]
    _add_notes(session, opening, {one.table: pages[one] for one in told}, on_paper)
    chapters = [pages[one] for one in told]
    if appendix:
        chapters += events.appendix(session.begun, on_paper)
    seated = {pk for played in session.rounds for one in played.players for pk in one.people}
    links = pages_of(log.people, seated | set(facts.unwatched if facts else ()))
    return Report(opening, chapters, [log.people[pk].name for pk in sorted(seated)], links)


def _turnout(session: PlayedSession) -> str:
    """A nameless seat may be a whole team, which can't be counted."""
    pupils, log = session.pupils, session.log
    # Once all names have gone, nothing tells a child's place from a team's.
    in_doubt = log.anonymous and any(table.teams for table in log.tables)
    people = [log.people[pk] for pk in pupils]
    if not pupils or in_doubt or not all(one.name or one.erased for one in people):
        return ""
    return ngettext("%(count)d pupil", "%(count)d pupils", len(pupils)) % {"count": len(pupils)}


def _summary(session: PlayedSession, on_paper: bool) -> Iterator[Part]:
    games = list(by_mode(session.begun))
    answers = session.answers
    if games:
        counts = list(figures([(played.position.mode, played.totals) for played in session.begun]))
        if (time := playing_time((one.table, one.seconds) for one in session.begun)) != NOTHING:
            counts.insert(1, Figure("icon-clock", time, _("of play for a table")))
        if built := towers(session.begun):
            yield Skyline(built)
        yield Figures(counts)
        well = _in_turn([wording.went_well(rounds) for wording, rounds in games])
        talk = [
            voices.doubts(answers),
            *(wording.to_talk_about(rounds) for wording, rounds in games),
        ]
        begun = Point("icon-play", _("Play has begun. It is too early to tell more."))
        team = Point("icon-people", _("What did each table do that a screen can’t see?"))
        yield Beside(
            Section(_("What went well"), [Points(well or [begun])], "success"),
            Section(_("To talk about next"), [Points(_in_turn(talk) or [team])], "warning"),
        )
    else:
        yield Text(_("Nothing has been played yet. This report fills up as the tables play."))
    if answers:
        yield voices.own_view(answers)
    if session.begun or session.damaged:
        yield _tables(session, on_paper)
    yield from real_blocks.unseen(played.position.mode for played in session.begun)
    yield limits()


def _in_turn(sources: list[Iterable[Point]]) -> list[Point]:
    """The first points of each source, so that no mode crowds another out."""
    return list(islice(filter(None, chain(*zip_longest(*sources))), POINTS_IN_A_MINUTE))


def _tables(session: PlayedSession, on_paper: bool) -> Section:
    heads = [
        Column(_("Table"), 1.3),
        Column(_("Players"), 2.25),
        Column(_("Game"), 1.8),
        Column(_("Result"), 1.9),
        Column(_("Playing time"), 1),
    ]
    begun = {played.log: played for played in session.begun}
    rows = []
    for table in session.log.tables:
        for log in table.rounds:
            name = Cell(tables.title(log), link=f"#{tables.anchor(log)}")
            if log in begun:
                rows.append([name, *map(Cell, _overview(begun[log], on_paper))])
            elif log in session.damaged:
                rows.append([name, Cell(), Cell(), Cell(_("Damaged")), Cell()])
    return Section(_("Table by table"), [filled(_("Table by table"), heads, rows)])


def _overview(played: PlayedRound, on_paper: bool) -> list[str]:
    wording, names = wording_of(played), Names(played.people, played.table, on_paper)
    people = dict.fromkeys(name for one in played.players for name in names.each(one))
    if len(people) > MOST_NAMES:
        people = dict.fromkeys(map(names.brief, played.players))
    time = minutes(played.seconds) if played.position.on_screen else NOTHING
    return [", ".join(people), wording.game(played), wording.result(played, names), time]


def _add_notes(
    session: PlayedSession, opening: Chapter, last_pages: dict[TableLog, Chapter], on_paper: bool
) -> None:
    """A note follows the table that it is about, or its pupil's. Any other follows the summary."""
    by_table = {table.pk: page for table, page in last_pages.items()}
    by_pupil = {
        pk: last_pages.get(played.log.table) for played in session.begun for pk in played.pupils
    }
    for page in [opening, *last_pages.values()]:
        notes = [
            Note(_subject(session, note, on_paper), note.text)
            for note in session.log.notes
            if (by_pupil.get(note.pupil or 0) or by_table.get(note.table or 0) or opening) is page
        ]
        page.more = [Section(_("The teacher’s notes"), notes)] if notes else []


def _subject(session: PlayedSession, note: TeachersNote, on_paper: bool) -> str:
    if note.pupil:
        name = session.log.people[note.pupil].name
        return typed(if_printable(name) if on_paper else name) or _("A pupil")
    numbers = {table.pk: table.number for table in session.log.tables}
    return table_title(numbers[note.table]) if note.table in numbers else ""
