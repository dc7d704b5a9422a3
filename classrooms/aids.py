"""How a screen adapts to a pupil. These are settings, never a diagnosis."""

from collections.abc import Iterable

from games.engine.errors import Malformed
from games.engine.fields import Json, known, typed

INPUTS = ("touch", "one-switch", "two-switches")
FASTEST_SCAN, SLOWEST_SCAN = 0.3, 10

DEFAULTS: Json = {
    "input": "touch",
    "scan_seconds": 2,
    "buttons": False,
    "speech": False,
    "large": False,
    "contrast": False,
    "patterns": False,
    "calm": False,
    "fewer": False,
    "messages": False,
}
TEACHER_ONLY = {"messages"}


def for_seat(pupils_aids: Iterable[Json]) -> Json:
    """A seat has every aid that one of its pupils needs."""
    needed = {k: v for aids in pupils_aids for k, v in aids.items() if v != DEFAULTS.get(k, v)}
    return DEFAULTS | needed


def read_from_device(changes: Json) -> Json:
    for name, value in changes.items():
        match known(name, DEFAULTS, "aid"):
            case "input":
                known(value, INPUTS, "input")
            case "scan_seconds":
                if type(value) not in (int, float) or not FASTEST_SCAN <= value <= SLOWEST_SCAN:
                    raise Malformed("the scanning speed is out of range")
            case _:
                typed(value, bool, name)
    return {name: value for name, value in changes.items() if name not in TEACHER_ONLY}
