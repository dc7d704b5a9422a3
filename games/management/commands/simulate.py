import json
from argparse import ArgumentParser
from functools import partial
from random import Random
from statistics import median
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.competitive import FEWEST_FOR_SHORT, Competitive
from games.engine.cooperative import Cooperative
from games.engine.levels import DEFAULT_LEVEL, LEVELS
from games.engine.record import MODES
from games.engine.seats import COLOURS
from games.setups import Choices, new_setup
from games.simulation import as_robots, play_out


class Command(BaseCommand):
    help = "Let robots play many games, and tell how long they take."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        modes = [name for name, rules in MODES.items() if rules.on_screen]
        parser.add_argument("--mode", choices=modes, default=Cooperative.mode)
        parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)
        parser.add_argument("--players", type=int, default=4)
        parser.add_argument("--short", action="store_true", help="the short competitive game")
        parser.add_argument("--games", type=int, default=200)
        parser.add_argument("--seed", default="0")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: str, **options: Any) -> None:
        choices = Choices(**{key: options[key] for key in ("mode", "level", "players", "short")})
        games, chance = options["games"], Random(options["seed"])
        check(choices, games)

        played = [play_out(choices, chance, as_robots) for _ in range(games)]
        figures = {
            "games": games,
            "unfinished": sum(not position.over for position in played),
            "median_rolls": median(position.rolls for position in played),
            "most_rolls": max(position.rolls for position in played),
            "challenge_rolls": new_setup(choices, Random()).get("challenge"),
        }
        if choices.mode == Competitive.mode:
            figures["wins_against_random"] = wins_against_random(choices, games, chance)

        if options["json"]:
            self.stdout.write(json.dumps(figures))
        else:
            for name, figure in figures.items():
                if figure is not None:
                    self.stdout.write(f"{name.replace('_', ' ').capitalize()}: {figure:g}")


def check(choices: Choices, games: int) -> None:
    players = choices.table_sizes
    if choices.players not in players:
        raise CommandError(f"The {choices.mode} game is for {players[0]} to {players[-1]} players.")
    if choices.short and (choices.mode != Competitive.mode or choices.players < FEWEST_FOR_SHORT):
        raise CommandError("--short is for the competitive game with 3 or 4 players.")
    if games < 1:
        raise CommandError("--games must be at least 1.")


def wins_against_random(choices: Choices, games: int, chance: Random) -> int:
    robot, *others = COLOURS[: choices.players]
    manner = partial(as_robots, at_random=others)
    ends = (play_out(choices, chance, manner) for _ in range(games))
    return sum(robot in end.summary()["winners"] for end in ends)
