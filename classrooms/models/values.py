"""What a table or a session stores as JSON, as typed values that are replaced and never edited.

A field with a default can be added to any of them: older rows simply lack it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, TypeVar

import msgspec
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils.translation import gettext_lazy as _

from games.engine.seats import Colour

T = TypeVar("T")


class Suggestion(msgspec.Struct, frozen=True, rename={"start": "from"}):
    by: Colour
    start: str
    to: str


@dataclass(frozen=True)
class Message:
    number: int
    by: Colour
    picture: str
    to: Colour | None = None  # Or else the whole table.


@dataclass(frozen=True)
class Notice:
    """What the teacher has just done, for the screens to say once."""

    number: int
    what: str  # "coming", or else the action that was undone.
    by: str = ""  # Who had made that action.


@dataclass(frozen=True)
class Talk:
    suggestions: tuple[Suggestion, ...] = ()
    asks: tuple[Colour, ...] = ()  # For the roll.
    calls: tuple[Colour, ...] = ()  # For the teacher.
    late_calls: tuple[int, ...] = ()  # The same, from pupils who have no colour yet.
    messages: tuple[Message, ...] = ()
    answered: tuple[tuple[int | Colour, str], ...] = ()  # A pupil or a team, and the question.
    notice: Notice | None = None
    thanked: int = 0  # The game's version at the last thank-you.
    played_on: bool = False  # Past the goal.
    has_a_plan: bool = False  # For its mission.
    in_spare_time: bool = False  # The pupils, and not the teacher, chose to play missions.


@dataclass(frozen=True)
class Seating:
    seats: Mapping[Colour, tuple[int | None, ...]] = field(default_factory=dict)
    robots: tuple[Colour, ...] = ()
    devices: Mapping[Colour, tuple[int, ...]] = field(default_factory=dict)


class PlaysWith(models.TextChoices):
    TABLETS = "tablets", _("Tablets")
    SCREEN = "screen", _("One screen")
    BLOCKS = "blocks", _("Real blocks")


@dataclass(frozen=True)
class Means:
    """What she has for a lesson."""

    plays_with: str = PlaysWith.TABLETS.value
    tablets: int | None = None  # None: enough.
    minutes: int = 45
    young: bool = False  # The form for age five.


def plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=dict))


class Frozen(DeferredAttribute):
    field: "ValueField[Any]"

    def __set__(self, row: models.Model, value: object) -> None:
        value = msgspec.convert(value, self.field.kind)
        vars(row)[self.field.attname] = MappingProxyType(value) if type(value) is dict else value


class ValueField(models.JSONField[T, T]):
    """Whatever is read or assigned becomes a `kind`. Migrations see plain JSON."""

    descriptor_class = Frozen

    def __init__(self, kind: type[T], empty: type = dict) -> None:
        self.kind = kind
        super().__init__(default=empty, blank=True)

    def clone(self) -> Any:
        return models.JSONField(default=self.default, blank=True)

    def get_prep_value(self, value: object) -> Any:
        return plain(value)

    def value_to_string(self, obj: models.Model) -> Any:
        return plain(self.value_from_object(obj))
