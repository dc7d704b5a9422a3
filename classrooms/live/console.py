"""The teacher's screen: it sees every table, and runs the lesson."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef
from django.utils import translation

from classrooms import access
from classrooms.lesson import moves, running, seating, talking
from classrooms.lesson.changes import Change, changing_session, changing_table
from classrooms.lesson.keeping import load_tables
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.live.commands import Command
from classrooms.live.needs import needs
from classrooms.live.news.broadcast import News
from classrooms.live.screen import NoAccess, wake_robots
from classrooms.live.watcher import SessionScreen
from classrooms.models import Session, Table
from games.engine.actions import read_action
from games.engine.errors import Malformed
from games.engine.fields import Json
from games.engine.levels import LEVELS
from games.engine.record import MODES
from games.engine.seats import COLOURS

AT_ONE_TABLE = ("act", "undo", "next-round", "answer-call", "stand-in")
ABOUT_A_PUPIL = ("hand-over", "turn-down", "place", "add", "rename", "absent", "remove")
HAS_CODES = ~Exists(
    Session.objects.filter(
        school_class=OuterRef("school_class"), opened_at__gt=OuterRef("opened_at")
    )
)


class Console(SessionScreen):
    language: str
    has_codes: bool

    def admit(self) -> None:
        teacher = self.signed_in()
        session = (
            access.sessions_of(teacher).annotate(has_codes=HAS_CODES).filter(pk=self.pk).first()
        )
        if session is None:
            raise NoAccess
        self.session, self.session_id, self.has_codes = session, session.pk, session.has_codes
        chosen = getattr(teacher, "language", "")
        self.language = chosen or translation.get_language_from_request(self.request)

    def heartbeat(self) -> tuple[Iterable[News], Json]:
        self.admit()
        tables = load_tables(self.session)
        devices = {place.device_id for table in tables for place in table.present}
        gone = presence.gone(set(filter(None, devices)))
        woken = [news for table in tables for news in wake_robots(table.pk, table.robots_due)]
        under_way = any(table.game_id for table in tables)
        extras = {
            "needs": {table.pk: needs(table, gone, under_way) for table in tables},
            "gone": list(gone),
            "has_codes": self.has_codes,
        }
        return woken + self.missed(tables), extras

    def view(self, news: News) -> str:
        if "console" in news:
            return f'{{"type":"session","session":{news["console"]}}}'
        return f'{{"type":"table","table":{news["table"]},"staff":{news["staff"]}}}'

    def explain(self, refusal: Refusal) -> str:
        with translation.override(self.language):
            return refusal.for_teacher

    def obey(self, command: Command) -> Iterable[News]:
        self.admit()
        name = command.get("do", str)
        if name in AT_ONE_TABLE:
            table = command.get("table", int)
            if not self.session.tables.filter(pk=table).exists():
                raise Refusal("unknown")
            with changing_table(table, command.id) as change:
                _at_table(name, command, change, change.table(table))
        else:
            with changing_session(self.pk, command.id) as change:
                (_about_pupil if name in ABOUT_A_PUPIL else _in_session)(name, command, change)
        return change.news


def _at_table(name: str, command: Command, change: Change, table: Table) -> None:
    match name:
        case "act":
            action = read_action(command.get("action", dict))
            child_chose = command.optional("chosen_by", str) == "child"
            moves.by_teacher(change.log, table, command.seen, action, child_chose)
        case "undo":
            moves.undo(change.log, table, command.seen)
        case "next-round":
            if table.game_id != command.get("game", int):
                raise Refusal("stale")
            mode, level = command.one_of("mode", MODES), command.one_of("level", LEVELS)
            running.next_round(change, table, mode, level, bool(command.optional("short", bool)))
        case "answer-call":
            talking.answer_calls(change.log, table)
        case "stand-in":
            colour = command.one_of("colour", COLOURS[: table.seat_count])
            seating.stand_in(change, table, colour, command.get("robot", bool))


def _about_pupil(name: str, command: Command, change: Change) -> None:
    if name == "add":
        place = seating.enrol(
            change, command.get("name", str), bool(command.optional("adult", bool))
        )
    else:
        place = seating.place_of(change, command.get("pupil", int))
    match name:
        case "add" | "place":
            table = change.table(command.get("table", int))
            seating.seat(change, place, table, command.optional("colour", str))
        case "hand-over":
            seating.hand_over(change, place, command.optional("device", int))
        case "turn-down":
            seating.turn_down(change, place)
        case "rename":
            seating.rename(change, place, command.get("name", str))
        case "absent":
            seating.mark_absent(change, place, command.get("absent", bool))
        case "remove":
            seating.remove(change, place)


def _in_session(name: str, command: Command, change: Change) -> None:
    one = command.optional("table", int)
    tables = change.tables if one is None else [change.table(one)]
    match name:
        case "start":
            running.start(change, tables, command.optional("robots", bool) is not False)
        case "pause":
            running.pause(change, tables)
        case "resume":
            running.resume(change, tables, command.optional("robots", bool))
        case "lock":
            running.lock(change, command.get("locked", bool))
        case "show":
            running.show(change, command.one_of("stage", Session.Stage.values))
        case "take-codes":
            running.take_codes(change)
        case "finish":
            running.finish(change)
        case "reopen":
            running.reopen(change)
        case _:
            raise Malformed("unknown command")
