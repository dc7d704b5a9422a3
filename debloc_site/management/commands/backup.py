from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from debloc_site.data import backups
from debloc_site.management.base import TeacherCommand


class Command(TeacherCommand):
    help = "Saves all the data in one file. Safe while a lesson runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an earlier backup to replace")

    def handle(self, *, file: Path, **options: Any) -> None:
        live = backups.live_file()
        if not live.is_file() or not live.stat().st_size:
            raise CommandError(
                _("There is no data in %(folder)s: set DEBLOC_DATA to your data folder.")
                % {"folder": settings.DATA_DIR}
            )
        if file.is_dir() or (file.exists() and file.stat().st_size and not backups.is_backup(file)):
            raise CommandError(
                _("%(file)s exists and is not a backup: choose another name.") % {"file": file}
            )
        backups.save(file)
        self.stdout.write(
            _("Saved in %(file)s. It holds pupils’ names: keep it somewhere safe.") % {"file": file}
        )
