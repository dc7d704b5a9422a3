"""Choosing as a child might: by what the screen shows, and not always the best of it."""

from collections.abc import Collection
from random import Random

from games.engine.fields import Json

ATTENTION = 0.85
GENEROSITY = 0.6
EAGERNESS = 0.7  # To take up what a teammate has proposed.


def open_options(scene: Json, colours: Collection[str]) -> list[Json]:
    """What these colours are awaited for. In a trio that differs, the first colour stands firm."""

    def awaited(action: Json) -> bool:
        if action["do"] in ("point", "entrust"):
            return action["do"] == "point" and not scene["telling"]["pointed"]
        if action["do"] != "choose":
            return True
        card = scene["cards"][action["card"]]
        chosen = [card["choices"][one] for one in card["colours"] if one in card["choices"]]
        own = card["choices"].get(action["by"])
        return own is None or own != chosen[0] == action["square"]

    options = scene["options"]
    return [one for one in options if one["action"]["by"] in colours and awaited(one["action"])]


def pick(scene: Json, colours: Collection[str], chance: Random) -> Json:
    options = open_options(scene, colours)
    if scene["phase"] == "agree":
        proposed = [one for one in options if _is_proposed(scene, one["action"])]
        if proposed and chance.random() < EAGERNESS:
            options = proposed
    elif scene["phase"] == "tell":
        # These pupils have no voice: they point and follow, and at last show the card.
        pointed = scene["telling"]["pointed"]
        options = [one for one in options if one["action"].get("colour") == pointed] or options
    elif chance.random() < ATTENTION:
        generous = chance.random() < GENEROSITY
        options = [min(options, key=lambda option: effort(option, generous))]
    action: Json = chance.choice(options)["action"]
    return action


def _is_proposed(scene: Json, choice: Json) -> bool:
    return choice["square"] in scene["cards"][choice["card"]]["choices"].values()


def effort(option: Json, generous: bool) -> float:
    do, effect = option["action"]["do"], option.get("effect")
    if do == "give":
        return 0.5 if effect and generous else 100
    return 0 if effect in ("joins", "captures", "home") or do == "roll" else option.get("steps", 50)
