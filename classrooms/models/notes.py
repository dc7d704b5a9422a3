from django.db import models
from django.utils import timezone

from classrooms import limits
from classrooms.models.classes import Pupil
from classrooms.models.sessions import Session
from classrooms.models.tables import Table


class Note(models.Model):
    """The teacher's words on a table or on a pupil."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="notes")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="notes")
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, blank=True, related_name="notes")
    text = models.TextField(max_length=limits.NOTE_LENGTH)
    prints = models.BooleanField(default=False)
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["written_at"]

    def __str__(self) -> str:
        return f"Note {self.pk}"
