"""What each mode adds to its rules. In any layer, a mode's part is the module of its name."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, Protocol, runtime_checkable

from django.utils.functional import Promise

from games.engine.actions import Action
from games.engine.fields import Json
from games.engine.seats import Colour


@runtime_checkable
class Mode(Protocol):
    NAME: Promise
    LINE: Promise  # What it means for a class.
    QUESTIONS: tuple[str, ...]  # For each child, at the end.

    def set_up(self, choices: Any, colours: Sequence[Colour], chance: Random) -> Json:
        """Its part of a record's head."""

    def length(self, choices: Any, goal: int | None) -> tuple[float, int]:
        """How many rolls children are likely to make, and how many cards to discuss."""

    def parts(self, position: Any) -> Json:
        """Its part of a scene."""

    def hints(self, position: Any, action: Action) -> Json:
        """What a screen says of a legal action."""


@cache
def part_of(layer: str, mode: str) -> Any:
    return import_module(f"{layer}.{mode}")


def mode_named(name: str) -> Mode:
    mode: Mode = part_of(__name__, name)
    return mode
