"""Reading and locking tables, and all that this process remembers of them.

Reading a table is a quarter of a move's work, so it is kept from one move to the next. The database
stays the truth: every change, from any process, raises its table's revision, and a kept table
serves only while the locked row has the same one.

Lock first and read afterwards: a join made while waiting would hold a stale game. SQLite has no
row locks, and needs none: each transaction begins by taking its write lock.
"""

from functools import partial
from time import monotonic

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

_kept: dict[int, tuple[Table, float]] = {}  # With when it was read.
_resting: dict[int, tuple[int, float]] = {}  # A revision, with when the database confirmed it.


def load_table(pk: int) -> Table:
    return _table.get(pk)


def load_tables(session: Session) -> list[Table]:
    """With their games and pupils, in two queries."""
    tables = {table.pk: table for table in _tables_in(session.pk)}
    for table in tables.values():
        table.session, table.present = session, []
    for place in _present_in(session.pk):
        place.session = session
        if place.table_id in tables:
            tables[place.table_id].present.append(place)
    return list(tables.values())


def lock_table(pk: int) -> Table:
    """The table as it stands. It is kept for the next change only if this one commits."""
    revision = _locked_row.get(pk).revision
    table, read_at = _kept.pop(pk, (None, 0))
    if not table or table.revision != revision or monotonic() - read_at >= TRUSTED_SECONDS:
        table, read_at = load_table(pk), monotonic()
    if len(_kept) >= MOST_KEPT:
        forget_all()
    transaction.on_commit(partial(_keep, table, read_at))
    return table


def lock_session(pk: int) -> tuple[Session, list[Table]]:
    if connection.features.has_select_for_update:
        for rows in (Session.objects.filter(pk=pk), Table.objects.filter(session=pk)):
            list(rows.select_for_update(no_key=True).values_list("pk"))
    session = Session.objects.select_related("school_class").get(pk=pk)
    tables = load_tables(session)
    for table in tables:
        forget(table)
    return session, tables


def glance_at(pk: int) -> Table:
    """All that a heartbeat reads when nothing has happened."""
    table = _glance.get(pk)
    transaction.on_commit(partial(_note_rest, table))
    return table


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
    _kept.clear()
    _resting.clear()


def _keep(table: Table, read_at: float) -> None:
    _kept[table.pk] = table, read_at
    _note_rest(table)


def _note_rest(table: Table) -> None:
    if len(_resting) > 2 * MOST_KEPT:
        _resting.clear()
    # Where there is Redis there are other workers, which tell this one nothing.
    if settings.REDIS_URL or table.robots_due or table.session.finished_at:
        _resting.pop(table.pk, None)
    else:
        _resting[table.pk] = table.revision, monotonic()


@compiled_once
def _glance(pk: int) -> QuerySet[Table]:
    tables = Table.objects.filter(pk=pk).select_related("session")
    return tables.only("revision", "robots_due", "session__finished_at")


@compiled_once
def _table(pk: int) -> QuerySet[Table]:
    return Table.objects.filter(pk=pk).select_related("game", "session__school_class")


@compiled_once
def _locked_row(pk: int) -> QuerySet[Table]:
    return Table.objects.filter(pk=pk).select_for_update(no_key=True).only("revision")


@compiled_once
def _tables_in(session: int) -> QuerySet[Table]:
    return Table.objects.filter(session=session).select_related("game")


@compiled_once
def _present_in(session: int) -> QuerySet[Place]:
    present = Place.objects.filter(session=session, status=Place.Status.PRESENT)
    return present.select_related("pupil")
