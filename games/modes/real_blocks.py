from collections.abc import Sequence
from dataclasses import replace
from random import Random

from django.utils.translation import gettext_lazy as _

from games.engine.actions import Action
from games.engine.cooperative import Cooperative
from games.engine.fields import Json
from games.engine.real_blocks import RealBlocks
from games.engine.seats import Colour
from games.modes import cooperative
from games.setups import Choices

NAME = _("Real blocks")
LINE = _(
    "The cooperative game, from the box or printed. You count the towers on your phone, and a "
    "tablet can deal for a table."
)
QUESTIONS = cooperative.QUESTIONS
SETTINGS = ("open_cards", "helping", "special_die", "secret_cards")  # The rest need squares.


def set_up(choices: Choices, colours: Sequence[Colour], chance: Random) -> Json:
    dealt = cooperative.set_up(replace(choices, mode=Cooperative.mode), colours, chance)
    settings = {name: value for name, value in dealt["settings"].items() if name in SETTINGS}
    return {"box": choices.box.name, "settings": settings, "deck": dealt["deck"]}


def length(choices: Choices, goal: int | None) -> tuple[float, int]:
    return cooperative.length(replace(choices, mode=Cooperative.mode), goal)


def parts(position: RealBlocks) -> Json:
    return {
        "pieces": [],
        "sites": [vars(site) for site in position.sites],
        "undrawn": len(position.undrawn),
        "face": position.face,
        "helping": position.helping,
        "secret_cards": position.secret_cards,
        "tables_step": position.tables_step,
    }


def hints(position: RealBlocks, action: Action) -> Json:
    return {}
