"""What the three kinds of screen share: heartbeats, acknowledging commands, and refusing them."""

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import Error as DatabaseError
from django.db import IntegrityError, connection
from django.db.models import Q
from django.http import HttpRequest

from classrooms import limits
from classrooms.lesson.changes import changing_table
from classrooms.lesson.disk_errors import is_full_disk
from classrooms.lesson.refusals import Refusal
from classrooms.lesson.upkeep import robots_wait
from classrooms.live.commands import Command
from classrooms.live.news.broadcast import News
from classrooms.live.news.tables import encode
from classrooms.models import ClassroomEvent, Round
from games.engine import fields
from games.engine.errors import Illegal, Malformed
from games.engine.fields import Json
from games.models import Damaged, Event

logger = logging.getLogger(__name__)


class NoAccess(Exception):
    """This screen may not, or may no longer, watch."""


class Screen(ABC):
    """One open page. Messages in and out are JSON text."""

    session_id: int

    def __init__(self, request: HttpRequest, pk: int) -> None:
        self.request, self.pk = request, pk
        self.shown: dict[str, int] = {}  # Revisions already sent.
        self.ahead = False  # It shows what the database no longer holds.
        self.ended = False

    @property
    @abstractmethod
    def group(self) -> str:
        """Where its news is broadcast."""

    @property
    @abstractmethod
    def who(self) -> str:
        """The browser, for counting its sockets and messages."""

    @property
    @abstractmethod
    def way_out(self) -> str:
        """The page to go to once its access has ended."""

    @abstractmethod
    def admit(self) -> None:
        """Raise `NoAccess` unless this browser may watch."""

    @abstractmethod
    def heartbeat(self) -> tuple[Iterable[News], Json]:
        """Check access; return the news that `shown` lacks, and what to add to the pulse."""

    @abstractmethod
    def obey(self, command: Command) -> Iterable[News]:
        """Check access, and carry a command out."""

    @abstractmethod
    def view(self, news: News) -> str:
        """This screen's share of some news."""

    @abstractmethod
    def explain(self, refusal: Refusal) -> str: ...

    def has_nothing_to_learn(self, text: str) -> bool:
        """Whether this is a heartbeat that a bare pulse answers. It must not wait for anything."""
        return False

    def receive(self, text: str, too_fast: bool = False, heard: Sequence[News] = ()) -> list[str]:
        """The replies to a message. There is always one: a screen is never left in silence.

        `heard` is the latest news that has been broadcast to this screen's socket.
        """
        command, self.ended = None, False  # An earlier try may have been rolled back.
        try:
            try:
                message = read_message(text)
                if message["type"] == "command":
                    command = Command.read(message)
                if too_fast:
                    return [self._refused(command, Refusal("too-fast"))]
                return self._carry_out(command) if command else self._pulse(message, heard)
            except Malformed:
                self.admit()  # Any message keeps a socket open, so this one too checks access.
                return [self._refused(command, Refusal("malformed"))]
        except (NoAccess, ObjectDoesNotExist):
            return [self.leave()]
        except DatabaseError as error:
            connection.close()
            if command and is_full_disk(error):
                return [self._refused(command, Refusal("disk-full"))]
            logger.warning("The database did not answer: %s.", type(error).__name__)
            return [encode({"type": "later", "id": command and command.id})]

    def relay(self, news: Iterable[News]) -> list[str]:
        views = []
        for item in news:
            if self.lacks(item["about"], item["revision"]):
                views.append(self.view(item))
                self.shown[item["about"]] = item["revision"]
        return views

    def lacks(self, about: str | int, revision: int) -> bool:
        return revision > self.shown.get(str(about), -1)

    def lacks_stored(self, about: str | int, revision: int) -> bool:
        """News can be late, but the database is behind a screen only once a backup is restored."""
        self.ahead |= revision < self.shown.get(str(about), -1)
        return self.lacks(about, revision)

    def leave(self) -> str:
        self.ended = True
        return encode({"type": "leave", "url": self.way_out})

    def _pulse(self, message: Json, heard: Sequence[News]) -> list[str]:
        seen = fields.field(message, "seen", dict)
        self.shown = {about: fields.typed(seen[about], int, "a revision") for about in seen}
        # Making that news again would add most work just when the server is furthest behind.
        views = self.relay(heard)
        news, extras = self.heartbeat()
        views += self.relay(news)
        if self.ahead:
            extras = extras | {"ahead": True}
        return [*views, pulse(**extras)]

    def _carry_out(self, command: Command) -> list[str]:
        done = encode({"type": "done", "id": command.id})
        self.shown = {}  # Whatever comes of a command, its sender gets the present view.
        try:
            return [*self.relay(self.obey(command)), done]
        except Refusal as error:
            refusal = error
        except (Illegal, Malformed, Damaged, IntegrityError) as error:
            refusal = Refusal(REASONS[type(error)])
        views = self.relay(self.heartbeat()[0])
        # A repeat fails as stale or on its unique id, so only a failure has to look for it.
        return [*views, done if self._was_done(command) else self._refused(command, refusal)]

    def _was_done(self, command: Command) -> bool:
        # Saying "not blank" lets the database use the unique indexes, which leave blanks out.
        same = Q(command_id=command.id) & ~Q(command_id="")
        games = Round.objects.filter(table__session=self.session_id).values("game")
        return (
            Event.objects.filter(same, game__in=games).exists()
            or ClassroomEvent.objects.filter(same, session=self.session_id).exists()
        )

    def _refused(self, command: Command | None, refusal: Refusal) -> str:
        why = {"reason": refusal.reason, "message": self.explain(refusal)}
        return encode({"type": "refused", "id": command and command.id, **why})


REASONS: dict[type[Exception], str] = {
    Illegal: "illegal",
    Malformed: "malformed",
    Damaged: "damaged",
    IntegrityError: "stale",
}


def pulse(**extras: object) -> str:
    return encode({"type": "pulse", "build": settings.BUILD, **extras})


def wake_robots(table: int, due: datetime | None) -> list[News]:
    """Robots that were waiting go on at the first heartbeat after their time, from any screen."""
    if robots_wait(due):
        return []
    with changing_table(table) as change:
        pass
    return change.news


def read_message(text: str) -> Json:
    if len(text) > limits.MESSAGE_BYTES:
        raise Malformed("the message is too long")
    try:
        message = fields.typed(json.loads(text), dict, "a message")
    except (ValueError, RecursionError) as error:
        raise Malformed("the message is not JSON") from error
    fields.choice(message, "type", ("heartbeat", "command"))
    return message
