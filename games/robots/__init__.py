"""Robots choose among the same legal actions as children, and see no more than they do."""

from collections.abc import Collection

from games.engine.actions import Action
from games.engine.cooperative import Cooperative
from games.engine.position import Position
from games.engine.seats import Colour
from games.modes import part_of
from games.robots import cooperative, telling


def best_first(position: Position, actions: Collection[Action]) -> list[Action]:
    if len(actions) < 2:
        return list(actions)
    worth = part_of(__name__, position.mode).worth
    return sorted(actions, key=lambda action: -worth(position, action))


def next_action(position: Position, robots: Collection[Colour]) -> Action | None:
    """What one of these robots does now, if the game waits for any."""
    if isinstance(position, Cooperative) and position.phase == "tell":
        return telling.next_action(position, robots)
    actions = [action for action in position.players_actions() if action.by in robots]
    if isinstance(position, Cooperative) and position.phase == "agree":
        actions = cooperative.agreeable(position, actions, robots)
    return next(iter(best_first(position, actions)), None)


def most_useful(position: Position, colour: Colour, limit: int) -> list[Action]:
    """A colour's few best options. Squares that teammates chose stay, so that all can agree."""
    ranked = best_first(position, [one for one in position.players_actions() if one.by == colour])
    if isinstance(position, Cooperative) and position.phase == "agree":
        return cooperative.few_squares(position, ranked, limit)
    # The best of each kind stays. Else a gift would be no choice, and nor would keeping the roll.
    best = {type(action): action for action in reversed(ranked)}.values()
    few = sorted(ranked, key=lambda action: action not in best)[:limit]
    return [action for action in ranked if action in few]
