"""Telling a full disk from other trouble, since the teacher can do something about it."""

import errno
import sqlite3

POSTGRESQL_DISK_FULL = "53100"


def is_full_disk(error: BaseException | None) -> bool:
    while error is not None:
        if (
            getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            or getattr(error, "sqlite_errorcode", None) in SQLITE_CANNOT_WRITE
            or getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL
        ):
            return True
        error = error.__cause__
    return False


SQLITE_CANNOT_WRITE = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)
