"""A backup is a zip file of the database and the key. Its checksums show any damage."""

import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.lesson.disk_errors import is_full_disk
from debloc_site.data.folder import DATABASE, KEY_FILE
from debloc_site.data.troubles import Refused

SAFETY_COPY_DAYS = 30
UNREADABLE = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError, OSError)


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise Refused(_("This site’s data is in PostgreSQL: use pg_dump and pg_restore."))
    return Path(connection.settings_dict["NAME"])


def copy_database(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(target, 20)) as copy:
        copy_into(source, copy)


def copy_into(source: Path, copy: sqlite3.Connection) -> None:
    """One consistent state, what is still in the WAL included, while others go on writing."""
    with closing(sqlite3.connect(source)) as original:
        try:
            original.execute("PRAGMA schema_version")
        except sqlite3.OperationalError as error:
            if not is_full_disk(error):
                raise
        else:
            return original.backup(copy)
    # Readers share an index in a side file, and there is no room for it. A lone reader needs none.
    with closing(sqlite3.connect(source)) as original:
        original.execute("PRAGMA locking_mode=EXCLUSIVE")
        return original.backup(copy)


@contextmanager
def new_archive(file: IO[bytes]) -> Iterator[zipfile.ZipFile]:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        yield archive
        archive.writestr(KEY_FILE, str(settings.SECRET_KEY))


def write(file: IO[bytes]) -> None:
    """Works in memory, since a full disk is one reason to ask for a backup."""
    with closing(sqlite3.connect(":memory:")) as copy, new_archive(file) as archive:
        copy_into(live_file(), copy)
        archive.writestr(DATABASE, copy.serialize())


def save(path: Path) -> None:
    """Works beside `path`: a failure leaves the last backup whole, and our disk may be full."""
    try:
        with TemporaryDirectory(prefix="debloc-scratch-", dir=path.parent) as folder:
            copy, draft = Path(folder, DATABASE), Path(folder, "draft.zip")
            copy_database(live_file(), copy)
            draft.touch(mode=0o600)
            with draft.open("wb") as file, new_archive(file) as archive:
                archive.write(copy, DATABASE)
            draft.replace(path)
    except (OSError, sqlite3.OperationalError) as error:
        if not isinstance(error, OSError) and not is_full_disk(error):
            raise
        raise Refused(
            _("%(file)s can’t be written: check that its folder exists and has room.")
            % {"file": path}
        ) from error


def is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return DATABASE in archive.namelist()
    except UNREADABLE:
        return False


def safety_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def safety_path(occasion: str, suffix: str) -> Path:
    safety_folder().mkdir(mode=0o700, exist_ok=True)
    return safety_folder() / f"before-{occasion}-{timezone.now():%Y-%m-%d-%H%M%S-%f}{suffix}"


def keep_safety_copy(occasion: str) -> None:
    save(safety_path(occasion, ".zip"))


def drop_old_safety_copies() -> None:
    """They hold names that may have been erased since, as does what a crash left half done."""
    for path in older_than(SAFETY_COPY_DAYS, "backups/before-*"):
        path.unlink(missing_ok=True)
    for path in *older_than(1, "debloc-scratch-*"), *older_than(1, "backups/debloc-scratch-*"):
        shutil.rmtree(path)


def older_than(days: int, pattern: str) -> list[Path]:
    limit = time.time() - days * 24 * 3600
    return [path for path in settings.DATA_DIR.glob(pattern) if path.stat().st_mtime < limit]
