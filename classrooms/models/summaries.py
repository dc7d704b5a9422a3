from django.db import models

from classrooms.models.sessions import Session


class KeptSummary(models.Model):
    """A session's counts, which spare reports a replay. Deleting one loses nothing."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="summaries")
    language = models.CharField(max_length=10)
    stamp = models.CharField(max_length=64)  # Of the code and the data that it was made from.
    text = models.TextField()  # JSON, with pupils by id alone.

    class Meta:
        verbose_name_plural = "kept summaries"
        constraints = [
            models.UniqueConstraint(fields=["session", "language"], name="one_summary_per_language")
        ]

    def __str__(self) -> str:
        return f"Summary of session {self.session_id}"
