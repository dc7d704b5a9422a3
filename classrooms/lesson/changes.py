"""The one road of every change: lock, change, let the tables catch up, commit, tell the screens.

Inside a change, the fields of its session and tables are saved for you, and nothing else is.
A change may be rolled back and made again, so whatever leaves the database waits for `on_commit`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from django.db import transaction
from django.db.models import Model

from classrooms.lesson.keeping import load_tables, lock_session, lock_table
from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.lesson.upkeep import catch_up
from classrooms.live.news.broadcast import News, broadcast
from classrooms.live.news.sessions import session_news
from classrooms.live.news.tables import table_news
from classrooms.models import Session, Table
from games.fast_sql import update


@dataclass
class Change:
    session: Session
    tables: list[Table]
    log: Log
    news: list[News] = field(default_factory=list)  # Filled as the change ends.

    def table(self, pk: int | None) -> Table:
        for table in self.tables:
            if table.pk == pk:
                return table
        raise Refusal("unknown")


@contextmanager
def changing_table(pk: int, command_id: str = "") -> Iterator[Change]:
    """Change one table's game or talk, at a cost that no other table adds to."""
    with transaction.atomic():
        table = lock_table(pk)
        change = Change(table.session, [table], Log(table.session, command_id))
        with _saving([table]):
            yield change
            _revise(table, change)
        _tell(change)


@contextmanager
def changing_session(pk: int, command_id: str = "") -> Iterator[Change]:
    """Change anything in a session: its tables, who sits where, a pupil's name or aids."""
    with transaction.atomic():
        session, tables = lock_session(pk)
        change = Change(session, tables, Log(session, command_id))
        with _saving([session, *change.tables]):
            yield change
            session.revision += 1
        change.tables = load_tables(session)
        with _saving(change.tables):
            for table in change.tables:
                _revise(table, change)
        change.news.append(session_news(session, change.tables))
        _tell(change)


@contextmanager
def _saving(rows: Sequence[Model]) -> Iterator[None]:
    before = [dict(vars(row)) for row in rows]
    yield
    for row, old in zip(rows, before, strict=True):
        new, fields = vars(row), row._meta.fields
        if row.pk is not None:
            update(row, [one.attname for one in fields if new[one.attname] != old[one.attname]])


def _revise(table: Table, change: Change) -> None:
    catch_up(table, change.log)
    table.revision += 1


def _tell(change: Change) -> None:
    change.news += map(table_news, change.tables)
    transaction.on_commit(partial(broadcast, change.session.pk, change.news))
