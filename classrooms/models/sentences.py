from django.db import models
from django.utils import timezone

from classrooms.models.classes import Pupil, SchoolClass
from classrooms.models.notes import Writing


class Sentence(Writing):
    """What she will say of a child in the school report. A draft that she left alone has no row."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="sentences")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="sentences")
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "pupil"], name="one_sentence_per_child")
        ]

    def __str__(self) -> str:
        return f"Sentence {self.pk}"
