import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import translation

from debloc_site.data.troubles import explain
from debloc_site.desktop.computer import system_locale


class TeacherCommand(BaseCommand):
    """Speaks the computer's language, and starts without checking the project's own code."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> None:
        with translation.override(translation.to_language(system_locale())):
            try:
                super().execute(*args, **options)
            except (DatabaseError, sqlite3.Error) as error:
                raise CommandError(explain(error)) from error
