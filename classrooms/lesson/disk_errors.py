"""Telling a full disk from other trouble, since the teacher can do something about it."""

import errno
import sqlite3
from collections.abc import Iterator

POSTGRESQL_DISK_FULL = "53100"
# Where its side files can't grow, SQLite reports an I/O error instead.
SQLITE_DISK_FULL = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
SQLITE_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CORRUPT_INDEX, sqlite3.SQLITE_NOTADB}


def is_full_disk(error: BaseException | None) -> bool:
    return any(
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(cause, "sqlite_errorcode", None) in SQLITE_DISK_FULL
        or getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL
        for cause in causes(error)
    )


def is_damaged_file(error: BaseException | None) -> bool:
    return any(getattr(cause, "sqlite_errorcode", None) in SQLITE_DAMAGE for cause in causes(error))


def causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
