from django.db import models
from django.utils import timezone

from classrooms.models.sessions import Session
from classrooms.models.tables import Table


class Kind(models.TextChoices):
    """What can happen around a game, with the keys of its `data`. Pupils appear by id alone."""

    # At a table.
    STARTED = "started"  # A round began, unpaused; a "seated" follows.
    SEATED = "seated"  # All of: seats {colour: [pupil]}, robots [colour], devices {colour: [id]}.
    PAUSED = "paused"  # revision, the session's.
    RESUMED = "resumed"  # revision.
    HELD = "held"  # The teacher's adjustment waits for the move to end.
    HELD_UNDONE = "held-undone"
    AWAY = "away"  # A silent device is heard again: colours, since (null if the site restarted).

    # From a colour.
    SUGGESTED = "suggested"  # A landing: from, to, mover.
    ASKED = "asked"  # For the roll: mover.
    THANKED = "thanked"  # For a roll: mover, who gave it.
    CALLED = "called"
    CALL_DROPPED = "call-dropped"
    CALL_ANSWERED = "call-answered"  # By the teacher.
    SAID = "said"  # picture.
    ASSESSED = "assessed"  # pupil (null for a team), question, answer.
    AIDS_SET = "aids-set"  # Which ones is not logged.

    # About a pupil: pupil.
    JOINED = "joined"
    LEFT = "left"
    PLACED = "placed"
    HANDED_OVER = "handed-over"
    TURNED_DOWN = "turned-down"
    RENAMED = "renamed"
    ABSENT = "absent"
    REMOVED = "removed"
    STAND_IN = "stand-in"  # About a colour instead: robot (false when it hands back).

    # In the whole session.
    LOCKED = "locked"  # locked.
    SHOWN = "shown"  # stage.
    TIMED = "timed"  # minutes.
    RESOLVED = "resolved"
    FINISHED = "finished"
    REOPENED = "reopened"


class ClassroomEvent(models.Model):
    """One line of a session's log, which is only ever added to and holds no name."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="events")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="events")
    # Its place in the table's other log: in this round, after the game's event of this number.
    round_number = models.PositiveSmallIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)
    command_id = models.CharField(max_length=64, blank=True)
    kind = models.CharField(max_length=20, choices=Kind)
    colour = models.CharField(max_length=10, blank=True)
    data = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["session", "command_id"],
                condition=~models.Q(command_id=""),
                name="one_classroom_event_per_command",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} in session {self.session_id}"
