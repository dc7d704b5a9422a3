"""Brings the database to this version, never without a way back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from debloc_site.data import backups, running
from debloc_site.data.folder import make_private_folder
from debloc_site.data.troubles import Refused, Unwritable
from debloc_site.data.versions import steps_to_take

UPGRADE_LOCK = 0xDEB10C


def prepare_folder() -> None:
    try:
        make_private_folder(settings.DATA_DIR)
        if connection.vendor == "sqlite" and not backups.live_file().exists():
            # SQLite gives its side files the mode of this one.
            backups.live_file().touch(mode=0o600)
    except OSError as error:
        raise Unwritable(
            _("Nothing can be saved in %(folder)s: set DEBLOC_DATA to a folder of your own.")
            % {"folder": settings.DATA_DIR}
        ) from error


def is_new() -> bool:
    return not MigrationExecutor(connection).loader.applied_migrations


def is_current() -> bool:
    return not steps_to_take(MigrationExecutor(connection))


def catch_up() -> None:
    """Readies the database and the key, so that a trouble stops the start and not every page."""
    if not is_current():
        if connection.vendor == "postgresql" and not is_new():
            raise Refused(
                _("The database needs upgrading: back it up with pg_dump, then run debloc migrate.")
            )
        call_command("migrate", verbosity=0)
    str(settings.SECRET_KEY)


def open_for_the_day(address: str) -> None:
    """Notes where the site is, and tidies up. A full disk must not keep her from the reports."""
    with suppress(OSError, DatabaseError):
        running.address_file().touch(mode=0o600)
        running.address_file().write_text(address, encoding="utf-8")
        backups.drop_old_safety_copies()
        call_command("clearsessions")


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
