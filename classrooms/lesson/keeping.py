"""Reading and locking tables, and all that this process remembers of them.

Reading a table is a quarter of a move's work, so it is kept from one move to the next. The database
stays the truth: every change, from any process, raises its table's revision, and a kept table
serves only while its row has the same one. Whoever uses it takes it out: no threads share it.

Lock first and read afterwards: a join made while waiting would hold a stale game. SQLite has no
row locks, and needs none: each transaction begins by taking its write lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver

from classrooms.models import Place, Session, Table
from games.fast_sql import compiled_once

# The data can also change behind the site's back, as from `debloc shell`.
TRUSTED_SECONDS = 15
MOST_KEPT = 500


class Kept(NamedTuple):
    table: Table
    read_at: float


class Glance(NamedTuple):
    """All that a tablet's heartbeat reads when nothing has happened."""

    revision: int
    robots_due: datetime | None
    finished_at: datetime | None


_kept: dict[int, Kept] = {}
_resting: dict[int, tuple[int, float]] = {}  # A revision, with when the database confirmed it.
_forgotten_at = -inf


def load_table(pk: int) -> Table:
    return _table.get(pk)


def load_tables(session: Session) -> list[Table]:
    """With their games and pupils, in two queries."""
    tables = _with_pupils(session.pk, _tables_in(session.pk))
    for table in tables:
        table.session = session
        for place in table.present:
            place.session = session
    return tables


def lock_table(pk: int) -> Table:
    """The table as it stands. It is kept for the next change only if this one commits."""
    (revision,) = _locked_revision.get(pk)
    kept = _take(pk, revision) or Kept(read_at=monotonic(), table=load_table(pk))
    transaction.on_commit(partial(_keep_after_a_change, kept))
    return kept.table


@contextmanager
def looking_at(session: int, afresh: bool = False) -> Iterator[list[Table]]:
    """Its tables as they stand, only to be read. If one is not kept, all are read again."""
    taken = [_take(pk, revision) for pk, revision in revisions_in(session)]
    kept, now = list(filter(None, taken)), monotonic()
    if afresh or len(kept) < len(taken):
        kept = [Kept(table, now) for table in _with_pupils(session, _whole_tables_in(session))]
    yield [one.table for one in kept]
    transaction.on_commit(partial(_keep, *kept))


def lock_session(pk: int) -> tuple[Session, list[Table]]:
    if connection.features.has_select_for_update:
        for rows in (Session.objects.filter(pk=pk), Table.objects.filter(session=pk)):
            list(rows.select_for_update(no_key=True).values_list("pk"))
    session = Session.objects.select_related("school_class").get(pk=pk)
    tables = load_tables(session)
    for table in tables:
        forget(table)
    return session, tables


def glance_at(pk: int) -> Glance:
    glance = Glance(*_glance.get(pk))
    transaction.on_commit(partial(_note_rest, pk, glance))
    return glance


def resting_at(pk: int) -> int | None:
    """A table's revision, if it is known without asking and will stand until somebody acts."""
    revision, confirmed_at = _resting.get(pk, (None, 0))
    return revision if monotonic() - confirmed_at < TRUSTED_SECONDS else None


@receiver(post_delete, sender=Table)
def forget(instance: Table, **signal: object) -> None:
    for memory in (_kept, _resting):
        transaction.on_commit(partial(memory.pop, instance.pk, None))


def forget_all() -> None:
    """After a restore, a revision can come round again with another position behind it."""
    global _forgotten_at
    _forgotten_at = monotonic()
    _kept.clear()
    _resting.clear()


def _take(pk: int, revision: int) -> Kept | None:
    kept = _kept.pop(pk, None)
    trusted_since = max(_forgotten_at, monotonic() - TRUSTED_SECONDS)
    return (
        kept if kept and kept.table.revision == revision and kept.read_at > trusted_since else None
    )


def _keep(*tables: Kept) -> None:
    if len(_kept) >= MOST_KEPT:
        _kept.clear()
    _kept.update({kept.table.pk: kept for kept in tables})


def _keep_after_a_change(kept: Kept) -> None:
    table = kept.table
    _note_rest(table.pk, Glance(table.revision, table.robots_due, table.session.finished_at))
    _keep(kept)


def _note_rest(pk: int, glance: Glance) -> None:
    if len(_resting) > 2 * MOST_KEPT:
        _resting.clear()
    # Where there is Redis there are other workers, which tell this one nothing.
    if settings.REDIS_URL or glance.robots_due or glance.finished_at:
        _resting.pop(pk, None)
    else:
        _resting[pk] = glance.revision, monotonic()


def _with_pupils(session: int, tables: list[Table]) -> list[Table]:
    places = _present_in(session)
    for table in tables:
        table.present = [place for place in places if place.table_id == table.pk]
    return tables


@compiled_once
def revisions_in(session: int) -> QuerySet[Table, tuple[int, int]]:
    return Table.objects.filter(session=session).values_list("pk", "revision")


@compiled_once
def _glance(pk: int) -> QuerySet[Table, tuple[int, datetime | None, datetime | None]]:
    return Table.objects.filter(pk=pk).values_list("revision", "robots_due", "session__finished_at")


@compiled_once
def _locked_revision(pk: int) -> QuerySet[Table, tuple[int]]:
    return Table.objects.filter(pk=pk).select_for_update(no_key=True).values_list("revision")


@compiled_once
def _table(pk: int) -> QuerySet[Table]:
    return Table.objects.filter(pk=pk).select_related("game", "session__school_class")


@compiled_once
def _whole_tables_in(session: int) -> QuerySet[Table]:
    """A table that is to be kept reads its session in the same query, or that could be older."""
    return Table.objects.filter(session=session).select_related("game", "session__school_class")


@compiled_once
def _tables_in(session: int) -> QuerySet[Table]:
    return Table.objects.filter(session=session).select_related("game")


@compiled_once
def _present_in(session: int) -> QuerySet[Place]:
    present = Place.objects.filter(session=session, status=Place.Status.PRESENT)
    return present.select_related("pupil")
