"""How long a console or a projector may watch on one check of its access.

A check costs more than the rest of a heartbeat. It holds until this process saves something that
access depends on, and only briefly, since another process may have done so.
"""

from time import monotonic

from django.conf import settings
from django.contrib.sessions.models import Session as SignIn
from django.db import transaction
from django.db.models.signals import m2m_changed, post_delete, post_save
from django.dispatch import receiver

from classrooms.models import SchoolClass

HOLDS_SECONDS = 13  # Every fifth heartbeat checks.

_changes = 0


class Admission:
    """Make it before checking, so that a change during the check ends it."""

    def __init__(self) -> None:
        self.changes, self.made_at = _changes, monotonic()

    def holds(self) -> bool:
        return self.changes == _changes and monotonic() - self.made_at < HOLDS_SECONDS


@receiver(post_delete, sender=SignIn)
@receiver([post_save, post_delete], sender=settings.AUTH_USER_MODEL)
@receiver(post_save, sender=SchoolClass)
@receiver(m2m_changed, sender=SchoolClass.colleagues.through)
def end_admissions(**signal: object) -> None:
    transaction.on_commit(_count_a_change)


def _count_a_change() -> None:
    global _changes
    _changes += 1
