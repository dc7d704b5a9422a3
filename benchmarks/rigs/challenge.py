"""The budgets of the team's challenge, to copy into games/engine/levels.py."""

from functools import partial
from random import Random

from games.engine.levels import LEVELS
from games.setups import Choices
from games.simulation import as_children, play_out

GAMES = {True: 200, False: 100}  # Together, and each for themselves.
MET_TOGETHER = 0.85


def rolls(choices: Choices, together: bool) -> list[int]:
    chance, manner = Random(0), partial(as_children, together=together)
    return [play_out(choices, chance, manner).rolls for _ in range(GAMES[together])]


def met(played: list[int], budget: int) -> float:
    return sum(one <= budget for one in played) / len(played)


def measure(level: str, players: int) -> str:
    choices = Choices(players=players, level=level)
    together, alone = rolls(choices, together=True), rolls(choices, together=False)
    budget = min(sorted(set(together)), key=lambda one: abs(met(together, one) - MET_TOGETHER))
    shares = f"{met(together, budget):.0%} together, {met(alone, budget):.0%} each for themselves"
    return f"{level}, {players} players: {budget} rolls, met by {shares}"


if __name__ == "__main__":
    for name, level in LEVELS.items():
        for size in level.challenge_rolls:
            print(measure(name, size), flush=True)
