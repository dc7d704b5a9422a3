"""Why a command was refused, in a child's words and in a teacher's."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from classrooms import limits


class Refusal(Exception):
    """Raised inside a change, it also takes back whatever the change had done."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    @property
    def for_pupil(self) -> str:
        return str(FOR_PUPILS.get(self.reason, FOR_PUPILS["illegal"]))

    @property
    def for_teacher(self) -> str:
        return str(FOR_TEACHERS.get(self.reason, FOR_TEACHERS["illegal"]))


FOR_PUPILS = {
    "illegal": pgettext_lazy("pupil", "You can’t do that just now."),
    "stale": pgettext_lazy("pupil", "The game has moved on. Look at the board again."),
    "malformed": pgettext_lazy("pupil", "That didn’t work. Try again."),
    "not-yours": pgettext_lazy("pupil", "That is someone else’s colour."),
    "not-started": pgettext_lazy("pupil", "The game hasn’t started yet."),
    "paused": pgettext_lazy("pupil", "The game is paused. Listen to your teacher."),
    "too-fast": pgettext_lazy("pupil", "Not so fast! Wait a moment."),
    "damaged": pgettext_lazy("pupil", "This game has a problem. Call your teacher."),
    "disk-full": pgettext_lazy(
        "pupil", "The computer is full, so it can’t save. Call your teacher."
    ),
    "closed": pgettext_lazy("pupil", "You can’t join just now. Ask your teacher."),
    "taken": pgettext_lazy("pupil", "This name is already on another tablet."),
    "session-full": pgettext_lazy("pupil", "There is no room left. Ask your teacher."),
    "no-name": pgettext_lazy("pupil", "Write your first name."),
    "long-name": pgettext_lazy("pupil", "That name is too long. Write only your first name."),
}

FOR_TEACHERS = {
    "illegal": _("That isn’t possible at this point of the game."),
    "stale": _("The table played just before you, so nothing was changed. Look again."),
    "late": _("That tap took too long to arrive, so nothing was changed. Tap again if need be."),
    "malformed": _("That request wasn’t understood, so nothing was changed."),
    "unknown": _("That table, pupil or tablet is no longer in this session."),
    "not-started": _("This table hasn’t started yet."),
    "started": _("The tables have started, so they can’t be formed again. Move pupils instead."),
    "table-in-use": _(
        "Only an empty table that has never played can be removed, and not the last."
    ),
    "off-the-list": _("This pupil is no longer on the class list. Put them back on it first."),
    "finished": _("This session is finished for today. Resume it first."),
    "taken": _("Every seat at this table is on a tablet. Free one first."),
    "nothing-to-undo": _("There is nothing to undo."),
    "too-fast": _("Too many requests at once. Wait a moment."),
    "damaged": _("This game’s data is damaged. Start a new round at this table."),
    "disk-full": _("The computer’s disk is full, so nothing was saved. Free some space."),
    "session-full": _("This session can’t hold any more pupils."),
    "too-many-tables": format_lazy(
        _("A session holds at most {most} tables."), most=limits.TABLES_PER_SESSION
    ),
    "too-many-rounds": _("This table has played all its rounds. Create a new session."),
    "no-name": _("A first name is needed."),
    "long-name": _("This name is too long."),
    "namesake": _(
        "Someone of this name has no seat. Tap them above or, for a visitor, add an initial."
    ),
    "long-resolution": _("This resolution is too long. One short sentence is enough."),
}
