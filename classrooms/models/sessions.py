from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.db.models import Min
from django.db.models.functions import Coalesce
from django.utils import timezone

from classrooms import limits
from classrooms.models.classes import SchoolClass

# A session that nobody finished must not show its pupils' names for weeks.
OPEN_FOR = timedelta(hours=12)
# After "finish for today", tablets stay only to celebrate and to answer the three questions.
GOODBYE = timedelta(minutes=20)
HELD_AT = Coalesce(Min("tables__rounds__started_at"), "created_at")


class Session(models.Model):
    class Stage(models.TextChoices):
        JOIN = "join"
        BOARDS = "boards"
        DEBRIEF = "debrief"

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="sessions")
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    language = models.CharField(max_length=10, default="en")
    trial = models.BooleanField(default=False)  # The teacher's own game against robots.
    created_at = models.DateTimeField(default=timezone.now)
    # A class's code leads to its session that was opened last.
    opened_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    names_warned_at = models.DateTimeField(null=True, blank=True)
    names_erased_at = models.DateTimeField(null=True, blank=True)

    locked = models.BooleanField(default=False)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.JOIN)
    address = models.CharField(max_length=255, blank=True)  # Where its tablets reached the site.
    address_changed = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"Session {self.pk}"

    @cached_property
    def held_at(self) -> datetime:
        """When play began, which may be days after she prepared it. Until then, when she did."""
        moment: datetime = Session.objects.values_list(HELD_AT, flat=True).get(pk=self.pk)
        return moment

    @property
    def code(self) -> str:
        return self.school_class.code

    @property
    def is_open(self) -> bool:
        return not self.finished_at and timezone.now() < self.opened_at + OPEN_FOR

    @property
    def open_for_joining(self) -> bool:
        return self.is_open and not self.locked


def latest_first(sessions: models.QuerySet[Session]) -> models.QuerySet[Session]:
    """By `held_at`, which each of them then knows without another query."""
    dated = sessions.annotate(held_at=HELD_AT)  # type: ignore[no-redef]
    return dated.order_by(models.F("held_at").desc(), "-pk")


class Device(models.Model):
    """A browser that has joined a session."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="devices")
    token_hash = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["token_hash", "session"], name="one_device_per_browser")
        ]

    def __str__(self) -> str:
        return f"Device {self.pk}"
