"""Checks a backup, brings it up to this version, and puts it in the place of the data."""

import shutil
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.utils.translation import gettext as _

from classrooms.lesson import keeping
from classrooms.lesson.disk_errors import is_damaged_file, is_full_disk
from classrooms.live.admission import end_admissions
from debloc_site.accounts.models import Teacher
from debloc_site.data.backups import (
    UNREADABLE,
    copy_database,
    keep_safety_copy,
    live_file,
    safety_path,
)
from debloc_site.data.folder import DATABASE, KEY_FILE
from debloc_site.data.key import secret_key
from debloc_site.data.troubles import Refused
from debloc_site.data.versions import steps_to_take


@dataclass(frozen=True)
class Unpacked:
    """A backup that has been checked and brought up to this version."""

    database: BaseDatabaseWrapper
    key: str


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="debloc-scratch-", dir=settings.DATA_DIR)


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


def extract(file: IO[bytes], folder: str) -> str:
    with zipfile.ZipFile(file) as archive:
        if archive.getinfo(DATABASE).file_size > shutil.disk_usage(folder).free // 2:
            raise Refused(_("The disk has no room to unpack this backup."))
        if not 0 < archive.getinfo(KEY_FILE).file_size < 1000:
            raise zipfile.BadZipFile("no key")
        archive.extract(DATABASE, folder)
        return archive.read(KEY_FILE).decode()


def if_sound(database: BaseDatabaseWrapper) -> MigrationExecutor:
    executor = MigrationExecutor(database)
    with database.cursor() as cursor:
        sound = cursor.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    if not sound or ("accounts", "0001_initial") not in executor.loader.applied_migrations:
        raise DatabaseError("not sound, or not ours")
    return executor


def restore(backup: Unpacked) -> None:
    """Replaces all the data in one transaction, after keeping a copy of what was there."""
    live = live_file()
    secret_key(settings.DATA_DIR, offered=backup.key)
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
    owner = Teacher.owner()
    if owner is None:
        return _("The backup is restored.")
    told = _(
        "The backup is restored, with the accounts that it held. Sign in with the user name"
        " “%(name)s” and the password that you had then."
    )
    return told % {"name": owner.username}


def set_aside(damaged: Path) -> None:
    connection.close()
    kept = safety_path("restore", ".damaged")
    for side in "", "-wal", "-shm":
        if (path := Path(f"{damaged}{side}")).exists():
            path.touch()
            path.replace(f"{kept}{side}")
    damaged.touch(mode=0o600)
