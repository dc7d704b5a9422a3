"""The limits on a class list, and what to tell a teacher whose file cannot be read."""

from django.utils.translation import gettext_lazy as _

from classrooms.worker import Refused

MAX_BYTES = 5 * 1024 * 1024
MAX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_ROWS = 5000
MAX_COLUMNS = 200

ADVICE = {
    "too-big": _("This list is larger than 5 MB: export or paste just your class."),
    "too-big-unpacked": _(
        "This workbook holds more than 50 MB: copy your class into a new one, or paste the names."
    ),
    "too-long": _(
        "This list has more than 5,000 rows: export just your class, or paste the names."
    ),
    "pdf": _("A PDF cannot be read: select the names in it, copy them and paste them instead."),
    "picture": _("A photo cannot be read: type the first names instead, one on each line."),
    "password": _("This file has a password: save a copy without one, or paste the names."),
    "unreadable": _(
        "The site cannot read this file: save the list as CSV, XLSX or ODS, or copy the names and "
        "paste them."
    ),
    "too-slow": _("Reading this file took too long: try again, or paste the names."),
    "nobody": _(
        "No pupil was found in this list: it needs one name on each line, or a column of first "
        "names."
    ),
}


class RosterError(Refused):
    """A list that cannot be read. The reason is a key, so that it can cross between processes."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(ADVICE[self.reason])
