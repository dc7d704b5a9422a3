import sqlite3

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, OperationalError, connection
from django.utils.translation import gettext as _

from classrooms.lesson.disk_errors import is_damaged_file, is_full_disk


class Refused(CommandError):
    """Nothing was changed. The message is one sentence, for a console or a page."""


class NewerData(Refused):
    pass


class Unwritable(Refused):
    pass


def explain(error: DatabaseError | sqlite3.Error) -> str:
    """What whoever ran a command can do about it."""
    if is_full_disk(error):
        sentence = _("The disk that holds %(folder)s is full: free some space and try again.")
    elif is_damaged_file(error):
        sentence = _("The data in %(folder)s is damaged: bring a backup back with debloc restore.")
    elif connection.vendor == "postgresql" and isinstance(error, OperationalError):
        sentence = _("PostgreSQL does not answer: start it, or correct DEBLOC_DATABASE_URL.")
    else:
        sentence = _(
            "No usable data was found in %(folder)s: run debloc serve once, "
            "or set DEBLOC_DATA to your data folder."
        )
    return sentence % {"folder": settings.DATA_DIR}
