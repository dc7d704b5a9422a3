"""What a teacher calls the games and the levels, and what each means for her class."""

from django.utils.translation import gettext_lazy as _

GAME_NAMES = {"cooperative": _("Cooperative"), "competitive": _("Competitive")}
GAME_LINES = {
    "cooperative": _("The table builds its towers together, and everyone wins."),
    "competitive": _("Players capture each other’s blocks. At five or six, pupils pair up."),
}

LEVEL_NAMES = {
    "discovery": _("Discovery"),
    "classic": _("Classic"),
    "teamwork": _("Teamwork"),
    "expert": _("Expert"),
}
LEVEL_LINES = {
    "discovery": _("For a first game: no exact count to reach a tower, and rolls can be given."),
    "classic": _(
        "The rules of the box. Beware: pupils play alone once the squares are agreed, and the "
        "first to finish waits nearly half the game."
    ),
    "teamwork": _("Exact counts and colours in order: it goes well when pupils give their rolls."),
    "expert": _("As Teamwork, with every card at once and a die that can send a block back."),
}
