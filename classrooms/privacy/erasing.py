"""Erasing a pupil, a session or a class, from the database's files too."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Observation, Pairing, Pupil, SchoolClass, Session, Table
from classrooms.models.classes import ON_THE_LIST
from classrooms.preparing import class_list
from classrooms.privacy import passages

QUICK_TO_REWRITE = 20 * 1024 * 1024


@transaction.atomic
def erase_pupil(pupil: Pupil, checked: Sequence[passages.Passage] = ()) -> None:
    """Their moves stay in their table's games, under a colour and no name.

    Other texts lose the name where she has just `checked` it, or had confirmed it before.
    """
    class_list.take_off([pupil])
    Pairing.objects.filter(Q(one=pupil) | Q(other=pupil)).delete()
    everywhere = passages.to_blank(pupil, SchoolClass.objects.all())
    for passage in {one.row: one for one in [*everywhere, *checked]}.values():
        passage.erase(pupil)
    pupil.notes.all().delete()
    pupil.goals.all().delete()
    pupil.sentences.all().delete()
    Observation.with_emptied.filter(pupil=pupil).delete()
    # A new row in its place has the default of every field, present and future.
    Pupil(
        pk=pupil.pk,
        school_class=pupil.school_class,
        picture=pupil.picture,
        adult=pupil.adult,
        left=True,
    ).save()
    for school_class in pupil.classes():
        class_list.tell_screens(school_class)
    scrub()


@transaction.atomic
def erase_session(session: Session) -> None:
    if session.school_class.listed or session.school_class.sessions.count() > 1:
        session.delete()
        forget_former_pupils(session.school_class)
        scrub()
    else:
        erase_class(session.school_class)


@transaction.atomic
def erase_class(school_class: SchoolClass) -> None:
    """A pupil who came from another class goes back to it, since its reports name them."""
    moved_on = list(school_class.moved_on.values_list("pupil", flat=True))
    class_list.send_back(school_class)
    school_class.delete()
    Pupil.objects.filter(~ON_THE_LIST, pk__in=moved_on, places=None).delete()
    scrub()


def forget_former_pupils(school_class: SchoolClass) -> None:
    """Those who are neither on the list nor in any session."""
    former = ~ON_THE_LIST | Q(school_class__listed=False)
    school_class.everyone().filter(former, places=None).delete()


def scrub() -> None:
    """Once committed, leave no old copy of a row in SQLite's file or in its write-ahead log."""
    if connection.vendor == "sqlite":
        transaction.on_commit(_scrub_sqlite, robust=True)


def _scrub_sqlite() -> None:
    # secure_delete overwrites what was deleted, but not the copies left by reshuffled pages.
    # Rewriting the whole file does, and on a large one would keep a lesson's tables waiting.
    lately = timezone.now() - timedelta(minutes=5)
    in_play = Table.objects.filter(game__isnull=False, paused=False, waiting_since__gt=lately)
    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if cursor.fetchone()[0] < QUICK_TO_REWRITE or not in_play.exists():
            cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
