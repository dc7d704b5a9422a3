"""A backup is a zip file of the database and the key. Its checksums show any damage."""

import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.cache import cache
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.lesson import keeping
from classrooms.lesson.disk_errors import is_damaged_file, is_full_disk
from classrooms.live.admission import end_admissions
from debloc_site.data.folder import DATABASE, KEY_FILE
from debloc_site.data.troubles import Refused
from debloc_site.data.versions import steps_to_take

SAFETY_COPY_DAYS = 30
UNREADABLE = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError, OSError)


@dataclass(frozen=True)
class Unpacked:
    """A backup that has been checked and brought up to this version."""

    database: BaseDatabaseWrapper
    key: bytes


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise Refused(_("This site’s data is in PostgreSQL: use pg_dump and pg_restore."))
    return Path(connection.settings_dict["NAME"])


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="debloc-scratch-", dir=settings.DATA_DIR)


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


def open_file(path: Path) -> IO[bytes]:
    try:
        if not path.is_file():
            raise Refused(_("There is no file %(file)s.") % {"file": path})
        return path.open("rb")
    except OSError as error:
        raise Refused(
            _("%(file)s cannot be opened: %(why)s.") % {"file": path, "why": error.strerror}
        ) from error


@contextmanager
def unpack(file: IO[bytes]) -> Iterator[Unpacked]:
    with scratch_folder() as folder:
        entry = {"ENGINE": "django.db.backends.sqlite3", "NAME": Path(folder, DATABASE)}
        database = ConnectionHandler({"default": entry, "backup": entry})["backup"]
        connections["backup"] = database
        try:
            try:
                key = extract(file, folder)
                executor = if_sound(database)
            except (*UNREADABLE, DatabaseError) as error:
                if is_full_disk(error):
                    raise Refused(_("The disk has no room to unpack this backup.")) from error
                raise Refused(_("This file is damaged, or is not a Dé-bloc backup.")) from error
            # Outside the guard: a bug in a migration must not be blamed on her backup.
            if plan := steps_to_take(executor):
                executor.migrate(executor.loader.graph.leaf_nodes(), plan)
            yield Unpacked(database, key)
        finally:
            database.close()
            del connections["backup"]


def extract(file: IO[bytes], folder: str) -> bytes:
    with zipfile.ZipFile(file) as archive:
        if archive.getinfo(DATABASE).file_size > shutil.disk_usage(folder).free // 2:
            raise Refused(_("The disk has no room to unpack this backup."))
        if not 0 < archive.getinfo(KEY_FILE).file_size < 1000:
            raise zipfile.BadZipFile("no key")
        archive.extract(DATABASE, folder)
        return archive.read(KEY_FILE)


def if_sound(database: BaseDatabaseWrapper) -> MigrationExecutor:
    executor = MigrationExecutor(database)
    with database.cursor() as cursor:
        sound = cursor.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    if not sound or ("accounts", "0001_initial") not in executor.loader.applied_migrations:
        raise DatabaseError("not sound, or not ours")
    return executor


def restore(backup: Unpacked) -> None:
    """Replaces all the data in one transaction, after keeping a copy of what was there."""
    live, key = live_file(), settings.DATA_DIR / KEY_FILE
    if not key.exists():
        key.touch(mode=0o600)
        key.write_bytes(backup.key)
    if live.stat().st_size:
        try:
            keep_safety_copy("restore")
        except sqlite3.DatabaseError as error:
            if not is_damaged_file(error):
                raise
            set_aside(live)
    copy_database(backup.database.settings_dict["NAME"], live)
    keeping.forget_all()
    end_admissions()
    cache.clear()


def how_to_sign_in() -> str:
    """A restore brings its own accounts back, and the one made on a new computer is gone."""
    owner = get_user_model().objects.filter(is_superuser=True).first()
    if owner is None:
        return _("The backup is restored.")
    told = _(
        "The backup is restored, with the accounts that it held. Sign in with the user name"
        " “%(name)s” and the password that you had then."
    )
    return told % {"name": owner.get_username()}


def set_aside(damaged: Path) -> None:
    connection.close()
    kept = safety_path("restore", ".damaged")
    for side in "", "-wal", "-shm":
        if (path := Path(f"{damaged}{side}")).exists():
            path.touch()
            path.replace(f"{kept}{side}")
    damaged.touch(mode=0o600)
