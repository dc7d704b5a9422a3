"""Whether a server is already running on this data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings


class AlreadyRunning(Exception):
    pass


def address_file() -> Path:
    """Where the running server notes its address."""
    return Path(settings.DATA_DIR, "address")


@contextmanager
def sole_use() -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process however that ends."""
    path = settings.DATA_DIR / "running.lock"
    path.touch(mode=0o600)
    with closing(sqlite3.connect(path, timeout=0.2)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise AlreadyRunning from error
        yield
