"""A robot as a teammate: it does what leaves the table the fewest rolls to go."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from games.engine.actions import Action, Choose, Give, Move, Roll
from games.engine.board import Board, Square
from games.engine.cooperative import Cooperative
from games.engine.seats import Colour
from games.engine.towers import Tower

ROLLS_AHEAD = 12
# In rolls: placing a block also frees teammates and cards, and a block that must wait for those
# beneath it is in less of a hurry.
JOINING_BONUS = 1.0
URGENCY = (1.0, 0.7, 0.5)
UNDRAWN_URGENCY = 0.5
COST_OF_GIVING = 0.01  # At equal gain, a robot keeps its roll.


class Gait(NamedTuple):
    """How a colour gets about."""

    board: Board
    base: str
    easy_landing: bool
    faces: tuple[int, ...]


def worth(position: Cooperative, action: Action) -> float:
    match action:
        case Move():
            return _gain(position, action)
        case Give(to=to):
            assert position.roll is not None
            moves = position.moves(to, position.roll)
            return max(_gain(position, move) for move in moves) - COST_OF_GIVING
        case Choose(card=card, square=square):
            return -sum(_nearest(position, by, square) for by in position.towers[card].card.colours)
        case _:
            return 1 if isinstance(action, Roll) else 0  # It never declines an extra roll.


def agreeable(
    position: Cooperative, choices: Sequence[Action], robots: Collection[Colour]
) -> list[Action]:
    """Robots follow the children's choice of square, and propose only among themselves."""
    return [
        choice
        for choice in choices
        if isinstance(choice, Choose) and _goes_along(choice, position.towers[choice.card], robots)
    ]


def few_squares(position: Cooperative, ranked: Sequence[Action], limit: int) -> list[Action]:
    """For each card, the squares already proposed and then the best of the rest."""
    choices = [choice for choice in ranked if isinstance(choice, Choose)]
    choices.sort(key=lambda one: one.square not in position.towers[one.card].choices.values())
    return [
        choice
        for card in range(len(position.towers))
        for choice in [one for one in choices if one.card == card][:limit]
    ]


def _goes_along(choice: Choose, tower: Tower, robots: Collection[Colour]) -> bool:
    if tower.choices.get(choice.by) == choice.square:
        return False
    if children := [by for by in tower.card.colours if by not in robots]:
        return {tower.choices[by] for by in children if by in tower.choices} == {choice.square}
    # Robots that stand in may inherit different choices, and must all settle on the same one.
    return not tower.choices or choice.square == min(tower.choices.values())


def _gain(position: Cooperative, move: Move) -> float:
    blocks = position.squares_of(move.by)
    towers = [tower for tower in position.towers if move.by in tower.missing]
    before = _rolls_left(position, move.by, blocks, towers)
    blocks.remove(move.start)
    if joined := position.meeting_squares.get(move.to):
        towers.remove(joined)
        return before - _rolls_left(position, move.by, blocks, towers) + JOINING_BONUS
    return before - _rolls_left(position, move.by, [*blocks, move.to], towers)


def _rolls_left(
    position: Cooperative, colour: Colour, blocks: list[Square], towers: list[Tower]
) -> float:
    """Rolls that a colour still needs, with its blocks shared out among its towers at best."""
    gait = _gait(position, colour)

    def rolls(block: Square, tower: Tower | None) -> float:
        if tower is None or tower.square is None:
            return UNDRAWN_URGENCY * _rolls_to_anywhere(gait)[block]
        beneath = tower.missing.index(colour) if tower.card.ordered else 0
        return URGENCY[beneath] * _rolls_to(tower.square, gait)[block]

    goals = [*towers, *[None] * (len(blocks) - len(towers))]
    return min(sum(map(rolls, order, goals)) for order in permutations(blocks))


def _nearest(position: Cooperative, colour: Colour, square: Square) -> float:
    rolls = _rolls_to(square, _gait(position, colour))
    return min(rolls[block] for block in position.squares_of(colour))


def _gait(position: Cooperative, colour: Colour) -> Gait:
    faces = tuple(face for face in position.die if face != "back")
    easy_landing = colour in position.settings.easy_landing
    return Gait(position.board, position.bases[colour], easy_landing, faces)


@cache
def _rolls_to(goal: Square, gait: Gait) -> dict[Square, float]:
    """The rolls that a lone block needs on average to land on a square, from each other."""

    def landings(start: Square, face: int) -> set[Square]:
        paths = gait.board.walks(start, gait.base, face)
        stops_early = gait.easy_landing and any(goal in path for path in paths)
        return {goal} if stops_early else {path[-1] for path in paths} or {start}

    stops = gait.board.stops
    options = {at: [landings(at, face) for face in gait.faces] for at in stops if at != goal}
    rolls = dict.fromkeys(stops, 0.0)
    for _ in range(ROLLS_AHEAD):
        for start, by_face in options.items():
            rolls[start] = 1 + fmean([min(map(rolls.__getitem__, to)) for to in by_face])
    return rolls


@cache
def _rolls_to_anywhere(gait: Gait) -> dict[Square, float]:
    goals = [_rolls_to(square, gait) for square in gait.board.silver]
    return {start: fmean(rolls[start] for rolls in goals) for start in gait.board.stops}
