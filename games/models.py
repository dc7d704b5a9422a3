import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from django.db import models
from django.utils import timezone

from games.engine.errors import RuleError
from games.engine.position import Position
from games.engine.record import MODES

logger = logging.getLogger(__name__)

# How Python itself objects to JSON of the wrong shape.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError)


class Damaged(Exception):
    """A game's stored data makes no sense."""


@contextmanager
def decoding(what: object, faults: tuple[type[Exception], ...] = ()) -> Iterator[None]:
    """Name damage as such, so that one bad game takes no other table down with it.

    Put nothing inside but the reading of stored data: a bug there would be blamed on that data.
    """
    faults += (RuleError,)
    try:
        yield
    except faults as error:
        logger.warning("%s is damaged.", str(what), exc_info=error)
        raise Damaged from error


class Actor(models.TextChoices):
    """Who really made an action."""

    HOLDER = "holder"
    HELPED = "helped"  # The child chose, and an adult tapped.
    TEACHER = "teacher"
    ROBOT = "robot"


class Game(models.Model):
    """A game by colours alone. Its events are the truth; `state` spares a move reading them."""

    mode = models.CharField(max_length=20)
    setup = models.JSONField()
    secret = models.CharField(max_length=64)
    version = models.PositiveIntegerField(default=0)  # The number of its last event.
    state = models.JSONField()
    recent = models.JSONField(default=list)  # The last steps, for screens to animate.

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @cached_property
    def position(self) -> Position:
        with decoding(f"The position of game {self.pk}", MISSHAPEN):
            return MODES[self.mode].restore(self.state)


class Event(models.Model):
    """One line of a game's log, which is only ever added to."""

    # The unique constraints index it.
    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    command_id = models.CharField(max_length=64, blank=True)
    action = models.JSONField()  # As in a record, or {"do": "undo", "by": "master"}.
    back_to = models.PositiveIntegerField(null=True)  # An undo voids the events after this one.
    actor = models.CharField(max_length=10, choices=Actor)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_event_per_version"),
            models.UniqueConstraint(
                fields=["game", "command_id"],
                condition=~models.Q(command_id=""),
                name="one_event_per_command",
            ),
        ]

    def __str__(self) -> str:
        return f"Event {self.number} of game {self.game_id}"
