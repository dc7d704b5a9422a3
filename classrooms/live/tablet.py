"""A pupil's screen: it watches one table, and acts only for the seats that it holds."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import cast

from django.conf import settings
from django.db import OperationalError, transaction
from django.urls import reverse
from django.utils import translation

from classrooms import access, aids
from classrooms.lesson import (
    afterthoughts,
    goals,
    keeping,
    moves,
    questions,
    running,
    seating,
    talking,
)
from classrooms.lesson.changes import Change, changing_session, changing_table
from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.live.commands import Command
from classrooms.live.news.broadcast import News, table_group
from classrooms.live.news.tables import TableNews, table_news
from classrooms.live.screen import NoAccess, Screen, read_message, wake_robots
from classrooms.models import Kind, Place, Seat, Table
from games.engine.actions import TABLE, read_action
from games.engine.errors import Malformed
from games.engine.fields import Json
from games.engine.seats import COLOURS

COMMANDS = (
    "act",
    "suggest",
    "ask",
    "call",
    "say",
    "answer",
    "aids",
    "leave",
    "thank",
    "take-back",
    "step-back",
    "finished",
    "play-on",
    "mission",
    "have-a-plan",
)


class Tablet(Screen):
    device: int
    language: str
    heard_at: datetime | None = None  # On this socket.

    @property
    def group(self) -> str:
        return table_group(self.pk)

    @property
    def who(self) -> str:
        return access.token_hash(self.request.COOKIES)

    @property
    def way_out(self) -> str:
        return reverse("classrooms:find_seat")

    def admit(self) -> None:
        places = access.places_of(self.who).filter(table=self.pk)
        found = places.values_list("device", "session", "session__language").first()
        if found is None:
            raise NoAccess
        self.device, self.session_id, self.language = found

    def has_nothing_to_learn(self, text: str) -> bool:
        """Most messages are such heartbeats, and they need not queue for the database."""
        revision = keeping.resting_at(self.pk)
        if revision is None or presence.is_quiet(self.heard_at):
            return False
        idle = {"type": "heartbeat", "seen": {str(self.pk): revision}}
        with suppress(Malformed):
            if read_message(text) == idle:
                self._hear()
                return True
        return False

    def heartbeat(self) -> tuple[Iterable[News], Json]:
        table = keeping.glance_at(self.pk)
        if table.finished_at:
            self.admit()
        self._note_presence()
        news = wake_robots(self.pk, table.robots_due)
        if not news and self.lacks_stored(self.pk, table.revision):
            news = [table_news(keeping.load_table(self.pk))]
        return news, {}

    def view(self, news: News) -> str:
        news = cast(TableNews, news)
        mine = news["mine"].get(str(self.device))
        if mine is None:
            return self.leave()
        return f'{{"type":"table","table":{news["table"]},"mine":{mine}}}'

    def explain(self, refusal: Refusal) -> str:
        with translation.override(self.language):
            return refusal.for_pupil

    def obey(self, command: Command) -> Iterable[News]:
        name = command.one_of("do", COMMANDS)
        if name == "leave":
            changing = changing_session(self.session_id, command.id)
        else:
            changing = changing_table(self.pk, command.id)
        with changing as change:
            self._do(name, command, change, change.table(self.pk))
        return [news for news in change.news if news["about"] == str(self.pk)]

    def _do(self, name: str, command: Command, change: Change, table: Table) -> None:
        log = change.log
        if name == "act":
            action = read_action(command.get("action", dict))
            moves.by_pupil(log, self._seat(table, action.by), command.seen, action)
        elif name == "step-back":
            self._seat(table, TABLE)
            afterthoughts.step_back(log, table, command.seen)
        elif name == "answer":
            place, answer = self._place(table, command), command.one_of("answer", questions.ANSWERS)
            again = bool(command.optional("again", bool))
            questions.assess(log, table, place, command.get("question", str), answer, again)
        elif name == "leave":
            seating.leave(change, self._place(table, command))
        elif name in ("call", "aids") and command.optional("by", str) is None:
            self._speak_as_latecomer(name, command, change, table.latecomers_on(self.device))
        else:
            self._speak(name, command, change, self._seat(table, command.one_of("by", COLOURS)))

    def _speak(self, name: str, command: Command, change: Change, seat: Seat) -> None:
        match name:
            case "suggest":
                landing = command.get("from", str), command.get("to", str)
                talking.suggest(change.log, seat, command.seen, *landing)
            case "ask":
                talking.ask_for_roll(change.log, seat, command.seen)
            case "thank":
                afterthoughts.thank(change.log, seat)
            case "take-back":
                afterthoughts.take_back(change.log, seat, command.seen)
            case "finished":
                goals.finish(change.log, seat, command.get("game", int))
            case "play-on":
                goals.play_on(seat, command.get("game", int))
            case "mission":
                running.start_mission(change, seat.table, command.get("game", int))
            case "have-a-plan":
                talking.have_a_plan(seat, command.get("game", int))
            case "call":
                talking.call_teacher(change.log, seat, command.get("calling", bool))
            case "say":
                talking.say(change.log, seat, command.one_of("picture", talking.PICTURE_MESSAGES))
            case "aids":
                language = command.optional("language", str) and command.one_of(
                    "language", dict(settings.LANGUAGES)
                )
                changes = aids.read_from_device(command.get("aids", dict))
                seating.set_aids(change, self._whose(seat, command), changes, language)

    def _speak_as_latecomer(self, name: str, command: Command, change: Change, seat: Seat) -> None:
        if not seat.places:
            raise Refusal("not-yours")
        if name == "call":
            talking.call_for_latecomers(seat.table, seat.places, command.get("calling", bool))
        else:
            self._speak(name, command, change, seat)

    def _seat(self, table: Table, colour: str) -> Seat:
        """A dealer speaks for the whole table through any of its seats."""
        for seat in table.seats:
            if colour in (seat.colour, table.real_blocks and TABLE) and self.device in seat.devices:
                self.language = seat.on(self.device).language
                return seat
        raise Refusal("not-yours")

    def _whose(self, seat: Seat, command: Command) -> Seat:
        """Of those who share a colour on this tablet, the one named, or else all."""
        if not seat.places:
            raise Refusal("not-yours")
        if command.optional("pupil", int) is None:
            return seat.on(self.device)
        return seat._replace(places=[self._place(seat.table, command)])

    def _place(self, table: Table, command: Command) -> Place:
        pupil = command.get("pupil", int)
        for place in table.present:
            if place.pupil_id == pupil and questions.asked_on(table, place) == self.device:
                return place
        raise Refusal("not-yours")

    def _hear(self) -> None:
        self.heard_at = presence.hear(self.device)

    def _note_presence(self) -> None:
        """Log a silence once it has ended, so that reports can leave it out of the table's pace."""
        last_heard = presence.last_heard([self.device])[self.device]
        transaction.on_commit(self._hear)
        if presence.is_quiet(last_heard):
            table = keeping.load_table(self.pk)
            colours = [seat.colour for seat in table.seats if self.device in seat.devices]
            if table.game and colours:
                since = last_heard and last_heard.isoformat()
                with suppress(OperationalError):  # A full disk must not take the board away too.
                    Log(table.session).add(Kind.AWAY, table, colours=colours, since=since)
                    # It changes playing times, and is the one entry that raises no revision.
                    table.session.summaries.all().delete()
