"""Taking a table or a session, so that nobody else changes it before the commit.

Lock first and read afterwards: a join made while waiting would hold a stale game. SQLite has no
row locks, and needs none: each transaction begins by taking its write lock.

Reading a table is a quarter of a move's work, so a table is kept from one move to the next. The
database stays the truth: every change, from any process, raises its table's revision, and a kept
table serves only while the locked row has the same one.
"""

from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from django.db import connection, transaction
from django.db.models import QuerySet

from classrooms.lesson.loading import load_table
from classrooms.models import Session, Table
from games.fast_sql import compiled_once

# The data can also change behind the site's back, as from `debloc shell`.
TRUSTED_SECONDS = 15
MOST_KEPT = 500


@dataclass
class Kept:
    table: Table
    read_at: float = field(default_factory=monotonic)

    def matches(self, row: Table) -> bool:
        # After a restore, a revision can come round again with another position behind it.
        same = (self.table.revision, self.table.waiting_since) == (row.revision, row.waiting_since)
        return same and monotonic() - self.read_at < TRUSTED_SECONDS


_kept: dict[int, Kept] = {}


def lock_table(pk: int) -> Table:
    """The table as it stands. It is kept for the next change only if this one commits."""
    row = _locked_row.get(pk)
    kept = _kept.pop(pk, None)
    if not (kept and kept.matches(row)):
        kept = Kept(load_table(pk))
    transaction.on_commit(partial(_keep, kept))
    return kept.table


def lock_session(pk: int) -> None:
    """With all its tables."""
    if connection.features.has_select_for_update:
        for rows in (Session.objects.filter(pk=pk), Table.objects.filter(session=pk)):
            list(rows.select_for_update(no_key=True).values_list("pk"))


@compiled_once
def _locked_row(pk: int) -> QuerySet[Table]:
    tables = Table.objects.filter(pk=pk).select_for_update(no_key=True)
    return tables.only("revision", "waiting_since")


def _keep(kept: Kept) -> None:
    if len(_kept) >= MOST_KEPT:
        _kept.clear()
    _kept[kept.table.pk] = kept
