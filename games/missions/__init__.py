"""The missions, easiest first for each size of table. `scripts/missions` finds and proves them."""

import json
from functools import cache
from importlib.resources import files

from games.engine.fields import Json

EACH_SIZE = 12
NUMBERS = range(1, EACH_SIZE + 1)


@cache
def all_missions() -> list[Json]:
    """Each has an id, an idea, the record of a game that leads to it, and its rolls."""
    missions: list[Json] = json.loads(files(__package__).joinpath("missions.json").read_bytes())
    return missions


def mission_for(players: int, number: int) -> Json:
    return next(one for one in all_missions() if one["id"] == f"{players}-{number}")
