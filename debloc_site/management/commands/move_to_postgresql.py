from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser, call_command
from django.db import connections
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from debloc_site.accounts.models import Teacher
from debloc_site.data import restoring, upgrades
from debloc_site.data.moving import copy_rows
from debloc_site.management.base import TeacherCommand


class Command(TeacherCommand):
    help = "Fills the empty database at DEBLOC_DATABASE_URL from a laptop's backup."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="made by `debloc backup`")

    def handle(self, *, file: Path, **options: Any) -> None:
        target = connections["default"]
        if target.vendor != "postgresql":
            raise CommandError(_("Set DEBLOC_DATABASE_URL to the PostgreSQL database to fill."))
        upgrades.prepare_folder()
        if not upgrades.is_new() and Teacher.objects.exists():
            raise CommandError(_("This database already has accounts: give an empty one."))
        with restoring.open_file(file) as zipped, restoring.unpack(zipped) as backup:
            call_command("migrate", verbosity=0)
            count = copy_rows(backup.database, target)
        self.stdout.write(
            ngettext("%(count)s row was copied.", "%(count)s rows were copied.", count)
            % {"count": count}
        )
