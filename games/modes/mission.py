from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext_lazy as _

from games.engine.actions import MASTER, Adjust
from games.engine.fields import Json
from games.engine.mission import MOVE, MOVER, Mission
from games.engine.seats import Colour
from games.missions import mission_for
from games.missions.solver import winning_plays
from games.modes import cooperative
from games.setups import Choices

NAME = _("Missions")
LINE = _("Short puzzles with the rolls face up: the table plans aloud who keeps and who gives.")
QUESTIONS = cooperative.QUESTIONS
PLANNING_IN_CARDS = 2  # A plan takes as long as the discussion of so many.

hints = cooperative.hints


def set_up(choices: Choices, colours: Sequence[Colour], chance: Random) -> Json:
    """A pupil's easy landing holds here too: it only adds moves."""
    found = mission_for(choices.players, choices.mission)
    head = {name: found["record"][name] for name in ("seats", "first", "settings", "deck")}
    before = found["record"]["actions"]
    if choices.eased and not head["settings"]["easy_landing"]:
        before = [*before, Adjust(MASTER, {"easy_landing": [*choices.eased]}).as_json()]
    brief = {"number": choices.mission, "idea": found["idea"], "rolls": found["rolls"]}
    return head | {"mission": brief | {"before": before}}


def length(choices: Choices, goal: int | None) -> tuple[float, int]:
    return len(mission_for(choices.players, choices.mission)["rolls"]), PLANNING_IN_CARDS


def parts(position: Mission) -> Json:
    scene, own = cooperative.parts(position), position.own_cards
    plays = [*position.plays, *[[]] * len(position.faces)]
    hint = _hint(position) if position.hint >= MOVER and not position.over else None
    return scene | {
        "cards": [card | {"earlier": n not in own} for n, card in enumerate(scene["cards"])],
        "mission": {
            "number": position.number,
            "idea": position.idea if position.hint or position.finished else None,
            "used": position.used,
            "rolls": [
                {"face": face, "by": by, **_uses(actions)}
                for face, by, actions in zip(position.faces, position.rollers, plays, strict=False)
            ],
            "hint": hint,
            "can_hint": not position.over
            and position.hint < MOVE
            and "back_to" not in (hint or ()),
        },
    }


def _uses(actions: list[Json]) -> Json:
    receivers = (action["to"] for action in actions if action["do"] == "give")
    return {"acted": [action["by"] for action in actions], "given_to": next(receivers, None)}


def _hint(position: Mission) -> Json:
    if not (plays := winning_plays(position)):
        rolls = reversed(range(position.rolls))
        return {"back_to": next((n for n in rolls if winning_plays(position.rewound(n))), 0)}
    by, start, to = min(plays, key=lambda play: play.by != position.player)
    if position.hint < MOVE:
        return {"for": by}
    paths = position.moves(by, position.roll or 0).items()
    path = next(path for move, path in paths if (move.start, move.to) == (start, to))
    return {"for": by, "from": start, "path": path}
