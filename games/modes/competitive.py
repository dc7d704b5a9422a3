from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext_lazy as _

from games.engine.actions import Action, Move
from games.engine.board import BASE
from games.engine.competitive import FEWEST_FOR_SHORT, Competitive
from games.engine.fields import Json
from games.engine.seats import Colour
from games.setups import Choices

NAME = _("Competitive")
LINE = _("Players capture each other’s blocks. At five or six, pupils pair up.")
QUESTIONS = ("enjoyed",)  # There was no team to ask about.
# By number of players, for players who chase: in the whole game, and in the short one.
MEDIAN_ROLLS = {2: (51, 51), 3: (78, 44), 4: (118, 80)}


def set_up(choices: Choices, colours: Sequence[Colour], chance: Random) -> Json:
    return {"settings": {"short": choices.short and len(colours) >= FEWEST_FOR_SHORT}}


def length(choices: Choices, goal: int | None) -> tuple[float, int]:
    return MEDIAN_ROLLS[choices.players][choices.short], 0


def parts(position: Competitive) -> Json:
    stacks = [{"square": square, "blocks": stack} for square, stack in position.stacks.items()]
    at_home = [
        {"square": BASE, "blocks": [colour]}
        for colour in position.colours
        for _ in range(position.home[colour])
    ]
    return {
        "pieces": stacks + at_home,
        "prisoners": position.prisoners,
        "out": {
            colour: {"spare": colour not in position.had_spare, "tries": position.tries[colour]}
            for colour in position.colours
            if not position.is_free(colour)
        },
        "ways_home": {
            square: position.board.way_home(square, position.bases[stack[-1]])
            for square, stack in position.stacks.items()
            if position.may_go_home(square)
        },
        "winners": position.winners,
        "short": position.short,
    }


def hints(position: Competitive, action: Action) -> Json:
    match action:
        case Move(to=square) if square == BASE:
            return {"effect": "home"}
        case Move(to=square) if square in position.stacks:
            return {"effect": "captures"}
        case Move(to=square) if square in position.board.silver:
            return {"effect": "safe"}
        case _:
            return {}
