from dataclasses import dataclass

from django.db import models
from django.utils import timezone

from classrooms import limits
from classrooms.models.classes import Pupil
from classrooms.models.sessions import Session
from classrooms.models.tables import Table
from classrooms.models.values import ValueField


@dataclass(frozen=True)
class Mention:
    """Whom the teacher says that a stretch of her text names."""

    start: int
    end: int
    pupil: int | None  # None: it only looks like a name.


class Writing(models.Model):
    """The teacher's own words, which may name children."""

    text = models.TextField(max_length=limits.NOTE_LENGTH)
    mentions = ValueField(tuple[Mention, ...], list)

    pupil_id: int | None  # Whom it is about.

    class Meta:
        abstract = True


class Note(Writing):
    """On a table or on a pupil."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="notes")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="notes")
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, blank=True, related_name="notes")
    prints = models.BooleanField(default=False)
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["written_at"]

    def __str__(self) -> str:
        return f"Note {self.pk}"
