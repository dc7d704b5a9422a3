from datetime import datetime, timedelta
from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Min
from django.db.models.functions import Coalesce
from django.utils import timezone

from classrooms import limits
from classrooms.models.classes import ON_THE_LIST, Pupil, SchoolClass
from classrooms.models.values import Means, ValueField

# A session that nobody finished must not show its pupils' names for weeks.
OPEN_FOR = timedelta(hours=12)
# After "finish for today", tablets stay only to celebrate and to answer the three questions.
GOODBYE = timedelta(minutes=20)
HELD_AT = Coalesce(Min("tables__rounds__started_at"), "created_at")


class Session(models.Model):
    class Stage(models.TextChoices):
        RECALL = "recall"
        SKILL = "skill"
        DEMO = "demo"
        JOIN = "join"
        BOARDS = "boards"
        DEBRIEF = "debrief"
        RESOLUTION = "resolution"
        VILLAGE = "village"

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="sessions")
    title = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    language = models.CharField(max_length=10, default="en")
    trial = models.BooleanField(default=False)  # The teacher's own game against robots.
    created_at = models.DateTimeField(default=timezone.now)
    opened_at = models.DateTimeField(default=timezone.now)  # When pupils last joined or set off.
    attended_at = models.DateTimeField(default=timezone.now)  # When its console was last open.
    finished_at = models.DateTimeField(null=True, blank=True)
    names_warned_at = models.DateTimeField(null=True, blank=True)
    names_erased_at = models.DateTimeField(null=True, blank=True)

    plan = models.PositiveSmallIntegerField(null=True, blank=True)  # Its number. None: free play.
    means = ValueField(Means)
    timer_from = models.DateTimeField(null=True, blank=True)
    timer_minutes = models.PositiveSmallIntegerField(default=0)  # 0: hidden.
    class_goal = models.PositiveSmallIntegerField(default=0)  # Towers, if its plan has one.
    resolution = models.CharField(max_length=limits.RESOLUTION_LENGTH, blank=True)

    holds_code = models.BooleanField(default=False)  # Its class's code leads here.
    locked = models.BooleanField(default=False)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.JOIN)
    address = models.CharField(max_length=255, blank=True)  # Where its tablets reached the site.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["school_class"], condition=models.Q(holds_code=True), name="one_code_holder"
            )
        ]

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

    def people(self) -> models.QuerySet[Pupil]:
        """Those who have a place in it, and those on the class list who could have one."""
        listed = models.Q(ON_THE_LIST, school_class=self.school_class_id)
        placed = models.Q(pk__in=self.places.values("pupil"))
        return Pupil.objects.filter(placed | listed if self.school_class.listed else placed)

    @property
    def is_open(self) -> bool:
        return not self.finished_at and abs(timezone.now() - self.attended_at) < OPEN_FOR

    @property
    def open_for_joining(self) -> bool:
        return self.holds_code and self.is_open and not self.locked


def latest_first(sessions: models.QuerySet[Session]) -> models.QuerySet[Session]:
    """By `held_at`, which each of them then knows without another query."""
    dated = sessions.annotate(held_at=HELD_AT)  # type: ignore[no-redef]
    return dated.order_by(models.F("held_at").desc(), "-pk")


class Device(models.Model):
    """A browser that has joined a session."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="devices")
    token_hash = models.CharField(max_length=64)
    # Whose own screen it is, if it is no pupil's tablet.
    teacher = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["token_hash", "session"], name="one_device_per_browser")
        ]

    def __str__(self) -> str:
        return f"Device {self.pk}"
