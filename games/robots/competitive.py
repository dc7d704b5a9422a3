"""A robot as an opponent: it captures, brings its catch home, and minds who is behind it."""

from games.engine.actions import Action, Move, Roll
from games.engine.board import BASE, Square
from games.engine.competitive import Competitive
from games.engine.seats import Colour

REACH = 6
# In blocks. Each opponent within reach strikes with one face of the die in six.
OWN_BLOCK = 1.5
CAPTURE = 1.0
PRISONER = 0.6
CHANCE = 1 / 6
CAUTION = 0.3  # A robot that always kept out of reach would outlast the lesson.
STEP_HOME = 0.03
STEP_CLOSER = 0.01


def worth(position: Competitive, action: Action) -> float:
    if not isinstance(action, Move):
        return 1 if isinstance(action, Roll) else 0  # It never declines an extra roll.
    colour = action.by
    stack = position.stacks.get(action.start, [colour])
    before = _outlook(position, colour, action.start, stack)
    if action.to == BASE:
        return PRISONER * (len(stack) - 1) - before
    captured = position.stacks.get(action.to, [])
    prize = CAPTURE + _value(captured, colour) if captured else 0
    return prize + _outlook(position, colour, action.to, captured + stack) - before


def _value(stack: list[Colour], colour: Colour) -> float:
    return sum(OWN_BLOCK if block == colour else 1 for block in stack)


def _outlook(position: Competitive, colour: Colour, square: Square, stack: list[Colour]) -> float:
    """How well a stack stands: out of danger, and near home if laden, else near its prey."""
    if square == BASE:
        return 0
    board, base = position.board, position.bases[colour]
    rivals = {
        at: blocks[-1]
        for at, blocks in position.stacks.items()
        if blocks[-1] != colour and at != square
    }
    threats = _threats(position, colour, square, rivals)
    danger = CAUTION * threats * CHANCE * _value(stack, colour)
    if len(stack) > 1:
        return -danger - STEP_HOME * len(stack) * len(board.way_home(square, base))
    prey = [board.distance(square, at) for at in rivals if at not in board.silver]
    if not prey:
        return -danger
    if min(prey) > REACH:
        return -danger - STEP_CLOSER * min(prey)
    return -danger + CHANCE * CAPTURE


def _threats(
    position: Competitive, colour: Colour, square: Square, rivals: dict[Square, Colour]
) -> int:
    """The opponents' stacks and bases from which one roll could reach this square."""
    if square in position.board.silver:
        return 0
    at_home = [(BASE, by) for by, blocks in position.home.items() if blocks and by != colour]
    hunters = [*rivals.items(), *at_home]
    return sum(
        position.board.distance(at, square, position.bases[by]) <= REACH for at, by in hunters
    )
