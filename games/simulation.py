"""Whole games in memory: between robots, or played as children might."""

from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random

from games import robots
from games.engine.actions import MASTER, Action, Choose, Give, Move, Roll, Settle
from games.engine.cooperative import Cooperative
from games.engine.position import Position
from games.engine.record import opening
from games.engine.seats import Colour
from games.robots.childlike import ATTENTION
from games.setups import Choices, new_setup

MOST_ROLLS = 3000
USEFUL_GIFTS_MADE = 0.85

Manner = Callable[[Position, Random], Action]


def play_out(choices: Choices, chance: Random, manner: Manner) -> Position:
    """Play until the game is over or has run too long."""
    position = opening(new_setup(choices, chance))
    while not position.over and position.rolls < MOST_ROLLS:
        action = manner(position, chance)
        if isinstance(action, Roll):
            action = replace(action, face=chance.choice(position.die))
        position.play(action)
    return position


def as_robots(position: Position, chance: Random, at_random: Collection[Colour] = ()) -> Action:
    if position.player in at_random:
        return chance.choice(list(position.players_actions()))
    best = robots.next_action(position, position.colours)
    assert best is not None
    return best


def as_children(position: Position, chance: Random, together: bool) -> Action:
    """Together, they meet near all three and make most of the useful gifts.

    Each for themselves, they meet near one child, and give only when they must, to anyone.
    """
    assert isinstance(position, Cooperative)
    actions = list(position.players_actions())
    if isinstance(first := actions[0], Choose):
        trio = position.towers[first.card].card.colours
        heard = trio if together else [chance.choice(trio)]
        free = [at for at in position.board.silver if at not in position.meeting_squares]
        square = min(free, key=lambda at: sum(position.steps_to(at, one) for one in heard))
        return Settle(MASTER, first.card, square)
    if position.phase != "move":
        return first
    moves = [action for action in actions if isinstance(action, Move)]
    ranked = robots.best_first(position, actions if together else moves)
    useful_gift = together and isinstance(ranked[0], Give)
    if useful_gift and (not moves or chance.random() < USEFUL_GIFTS_MADE):
        return ranked[0]
    if moves and chance.random() < ATTENTION:
        return next(action for action in ranked if action in moves)
    return chance.choice(moves or actions)
