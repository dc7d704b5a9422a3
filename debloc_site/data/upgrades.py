"""Brings the database to this version, never without a way back."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from debloc_site.data import backups
from debloc_site.data.folder import make_private_folder
from debloc_site.data.troubles import Refused
from debloc_site.data.versions import steps_to_take

UPGRADE_LOCK = 0xDEB10C


def prepare_folder() -> None:
    try:
        make_private_folder(settings.DATA_DIR)
        if connection.vendor == "sqlite" and not backups.live_file().exists():
            # SQLite gives its side files the mode of this one.
            backups.live_file().touch(mode=0o600)
    except OSError as error:
        raise Refused(
            _("Nothing can be saved in %(folder)s: set DEBLOC_DATA to a folder of your own.")
            % {"folder": settings.DATA_DIR}
        ) from error


def is_new() -> bool:
    return not MigrationExecutor(connection).loader.applied_migrations


def is_current() -> bool:
    return not steps_to_take(MigrationExecutor(connection))


@contextmanager
def safeguard() -> Iterator[None]:
    """Around a migration: SQLite is backed up first, and on PostgreSQL servers take turns."""
    prepare_folder()
    current = is_current()
    if connection.vendor == "sqlite":
        if not current and not is_new():
            backups.keep_safety_copy("upgrade")
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [UPGRADE_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [UPGRADE_LOCK])
