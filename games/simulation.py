"""Whole games between robots, in memory."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from games import robots
from games.engine.actions import Roll
from games.engine.position import Position
from games.engine.record import opening
from games.engine.seats import Colour
from games.setups import Choices, new_setup

MOST_ROLLS = 3000


def play_out(choices: Choices, chance: Random, at_random: Collection[Colour] = ()) -> Position:
    """Play until the game is over or has run too long. Colours `at_random` choose blindly."""
    position = opening(new_setup(choices, chance))
    while not position.over and position.rolls < MOST_ROLLS:
        if position.player in at_random:
            action = chance.choice(list(position.players_actions()))
        else:
            best = robots.next_action(position, position.colours)
            assert best is not None
            action = best
        if isinstance(action, Roll):
            action = replace(action, face=chance.choice(position.die))
        position.play(action)
    return position
