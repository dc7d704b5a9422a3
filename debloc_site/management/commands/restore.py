import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import DatabaseError, connection
from django.utils.translation import gettext as _

from debloc_site.accounts.models import Teacher
from debloc_site.data import backups, restoring, running, upgrades
from debloc_site.management.base import TeacherCommand


class Command(TeacherCommand):
    help = "Brings back a file that `debloc backup` made."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace data without asking")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        live = backups.live_file()
        upgrades.prepare_folder()
        try:
            with (
                restoring.open_file(file) as zipped,
                running.sole_use(),
                restoring.unpack(zipped) as backup,
            ):
                if not overwrite and live.stat().st_size and is_in_use():
                    self.ask_first()
                restoring.restore(backup)
        except running.AlreadyRunning:
            raise CommandError(
                _("Dé-bloc is running: stop it first, or restore from its Backups page.")
            ) from None
        self.stdout.write(restoring.how_to_sign_in())

    def ask_first(self) -> None:
        folder = {"folder": settings.DATA_DIR}
        if sys.stdin and sys.stdin.isatty():
            self.stdout.write(_("Replace all the data in %(folder)s? (yes/no)") % folder)
            if sys.stdin.readline().strip().casefold() in ("yes", _("yes")):
                return
        raise CommandError(
            _("%(folder)s already holds data: add --overwrite to replace it.") % folder
        )


def is_in_use() -> bool:
    try:
        return Teacher.objects.exists()
    except DatabaseError:
        return True
    finally:
        connection.close()
