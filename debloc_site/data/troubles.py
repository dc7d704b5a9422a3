"""Tells a full disk or an absent database from a bug."""

import errno
import sqlite3
from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, OperationalError, connection
from django.utils.translation import gettext as _

POSTGRESQL_DISK_FULL = "53100"


def causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def sqlite_codes(error: BaseException | None) -> set[int]:
    return {getattr(cause, "sqlite_errorcode", 0) & 0xFF for cause in causes(error)}


def is_full_disk(error: BaseException | None) -> bool:
    # Where its side files can't grow, SQLite reports an I/O error instead.
    return bool(sqlite_codes(error) & {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}) or any(
        getattr(cause, "errno", None) == errno.ENOSPC
        or getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL
        for cause in causes(error)
    )


def is_damage(error: BaseException | None) -> bool:
    return bool(sqlite_codes(error) & {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB})


def explain(error: DatabaseError | sqlite3.Error) -> str:
    """What whoever ran a command can do about it."""
    if is_full_disk(error):
        sentence = _("The disk that holds %(folder)s is full: free some space and try again.")
    elif is_damage(error):
        sentence = _("The data in %(folder)s is damaged: bring a backup back with debloc restore.")
    elif connection.vendor == "postgresql" and isinstance(error, OperationalError):
        sentence = _("PostgreSQL does not answer: start it, or correct DEBLOC_DATABASE_URL.")
    else:
        sentence = _(
            "No usable data was found in %(folder)s: run debloc serve once, "
            "or set DEBLOC_DATA to your data folder."
        )
    return sentence % {"folder": settings.DATA_DIR}
