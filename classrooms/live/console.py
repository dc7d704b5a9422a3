"""The teacher's screen: it sees every table, and runs the lesson."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone, translation

from classrooms import access
from classrooms.lesson import leading, moves, questions, running, seating, talking
from classrooms.lesson.changes import Change, changing_session, changing_table
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.live.commands import Command
from classrooms.live.needs import needs
from classrooms.live.news.broadcast import News
from classrooms.live.screen import wake_robots
from classrooms.live.watcher import SessionScreen
from classrooms.models import Device, Kind, Session, Table
from classrooms.models.sessions import OPEN_FOR
from games.engine.actions import read_action
from games.engine.errors import Malformed
from games.engine.fields import Json, choice
from games.engine.levels import LEVELS
from games.engine.record import MODES
from games.engine.seats import COLOURS
from games.fast_sql import compiled_once
from games.missions import NUMBERS

AT_ONE_TABLE = ("act", "undo", "next-round", "answer-call", "answers")
ABOUT_A_PUPIL = ("hand-over", "turn-down", "place", "wait", "add", "rename", "absent", "remove")
# She has moved on from a tap that took longer to arrive. What she has typed is worth the wait.
LATE_MILLISECONDS = 10_000
NEVER_LATE = ("add", "rename", "answers", "resolve")
ATTENDANCE_NOTED_EVERY = timedelta(hours=1)


class Console(SessionScreen):
    language: str

    def find_session(self) -> Session | None:
        teacher = self.signed_in()
        chosen = getattr(teacher, "language", "")
        self.language = chosen or translation.get_language_from_request(self.request)
        return access.sessions_of(teacher).filter(pk=self.pk).first()

    def heartbeat(self) -> tuple[Iterable[News], Json]:
        self.refresh_session()
        self._keep_joining_open()
        with self.looking() as tables:
            woken = [news for table in tables for news in wake_robots(table.pk, table.robots_due)]
            return woken + self.missed(tables), self._overview(tables)

    def _overview(self, tables: list[Table]) -> Json:
        devices = {place.device_id for table in tables for place in table.present}
        # Her own screen is not lost for showing another page.
        screens = {device.pk: device.token_hash for device in _teachers_devices(self.pk)}
        gone = presence.gone(set(filter(None, devices)) - screens.keys())
        token = access.token_hash(self.request.COOKIES)
        here = _tables_played_on(token) if token in screens.values() else []
        under_way = any(table.game_id for table in tables)
        return {
            "needs": {table.pk: needs(table, gone, under_way) for table in tables},
            "gone": list(gone),
            "here": here,
            "has_codes": self.session.holds_code,
            "another_day": abs(timezone.now() - self.session.opened_at) > OPEN_FOR,
            "now": self.now(),
        }

    def _keep_joining_open(self) -> None:
        """For as long as a console says that it is, whatever is done to the clock."""
        session, now = self.session, timezone.now()
        due = abs(now - session.attended_at) > ATTENDANCE_NOTED_EVERY
        if due and session.holds_code and not session.finished_at:
            with suppress(OperationalError):  # A full disk must not take the console away too.
                with changing_session(self.pk) as change:
                    change.session.attended_at = now
                self.session = change.session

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
        tapped_at = command.optional("tapped_at", int)
        if tapped_at and self.now() - tapped_at > LATE_MILLISECONDS and not _keeps(command):
            raise Refusal("late")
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


@compiled_once
def _teachers_devices(session: int) -> QuerySet[Device]:
    return Device.objects.filter(session=session).exclude(teacher=None)


def _tables_played_on(token_hash: str) -> list[int]:
    return sorted(set(access.places_of(token_hash).values_list("table", flat=True)))


def _keeps(command: Command) -> bool:
    """A real tower still stands when the Wi-Fi comes back."""
    action = command.optional("action", dict) or {}
    return command.get("do", str) in NEVER_LATE or action.get("do") == "build"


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
            short, mission = bool(command.optional("short", bool)), command.optional("mission", int)
            if mission not in (None, *NUMBERS):
                raise Malformed("there is no such mission")
            running.next_round(change, table, mode, level, short, mission)
        case "answer-call":
            talking.answer_calls(change.log, table)
        case "answers":
            if table.game_id != command.get("game", int):
                raise Refusal("stale")
            said = command.get("answers", dict)
            answers = {asked: choice(said, asked, questions.ANSWERS) for asked in said}
            questions.take_answers(change.log, table, command.get("pupil", int), answers)


def _about_pupil(name: str, command: Command, change: Change) -> None:
    if name == "add":
        place = seating.place_for_name(
            change, command.get("name", str), bool(command.optional("adult", bool))
        )
    else:
        place = seating.place_of(change, command.get("pupil", int))
    match name:
        case "add" | "place":
            table = change.table(command.get("table", int))
            seating.seat(change, place, table, command.optional("colour", str))
        case "wait":
            seating.let_wait(change, place)
        case "hand-over" if command.optional("device", int) is None:
            seating.free(change, [place])
        case "hand-over":
            seating.hand_over(change, place, command.get("device", int))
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
    robots, seen = bool(command.optional("robots", bool)), command.optional("revision", int)
    match name:
        case "start":
            running.start(change, tables, robots)
        case "pause":
            running.check_none_since(change, Kind.RESUMED, tables, seen)
            running.pause(change, tables)
        case "resume":
            running.check_none_since(change, Kind.PAUSED, tables, seen)
            running.resume(change, tables, robots)
        case "stand-in":
            table, until_here = change.table(one), bool(command.optional("until_here", bool))
            colour = command.one_of("colour", COLOURS[: table.seat_count])
            seating.stand_in(change, table, colour, command.get("robot", bool), until_here)
        case "replace-tablet":
            dead = command.get("device", int)
            seating.free(change, [p for p in change.table(one).present if p.device_id == dead])
        case "allow":
            challenge = command.optional("challenge", bool)
            running.allow(tables, challenge, command.optional("free_missions", bool))
        case "attend":
            running.attend(change)
        case "lock":
            running.lock(change, command.get("locked", bool))
        case "show":
            running.show(change, command.one_of("stage", Session.Stage.values))
        case "timer":
            leading.set_timer(change, command.get("minutes", int))
        case "resolve":
            leading.resolve(change, command.get("text", str))
        case "take-codes":
            running.take_codes(change)
        case "finish":
            running.finish(change)
        case "reopen":
            running.reopen(change)
        case _:
            raise Malformed("unknown command")
