"""What a teacher calls the games and the levels, and what each means for her class."""

from django.utils.translation import gettext_lazy as _

from games.engine.cooperative import Cooperative
from games.engine.real_blocks import RealBlocks
from games.engine.record import MODES
from games.modes import mode_named

GAME_NAMES = {mode: mode_named(mode).NAME for mode in MODES}
GAME_LINES = {mode: mode_named(mode).LINE for mode in MODES}
TOWER_GAMES = (Cooperative.mode, RealBlocks.mode)  # Those with a level, a deck and a goal.

LEVEL_NAMES = {
    "first-steps": _("First steps"),
    "discovery": _("Discovery"),
    "classic": _("Classic"),
    "teamwork": _("Teamwork"),
    "expert": _("Expert"),
}
LEVEL_LINES = {
    "first-steps": _(
        "For age five, or five minutes: a small board, one block each and one tower for all."
    ),
    "discovery": _("For a first game: no exact count to reach a tower, and rolls can be given."),
    "classic": _(
        "The rules of the box. Beware: pupils play alone once the squares are agreed, and the "
        "first to finish waits nearly half the game."
    ),
    "teamwork": _("Exact counts and colours in order: it goes well when pupils give their rolls."),
    "expert": _("As Teamwork, with every card at once and a die that can send a block back."),
}
