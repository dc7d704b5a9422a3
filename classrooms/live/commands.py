"""A command as it arrives: JSON from a device that nobody vouches for."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from classrooms.lesson.moves import Seen
from games.engine import fields
from games.engine.errors import Malformed
from games.engine.fields import Json

T = TypeVar("T")


@dataclass(frozen=True)
class Command:
    """Each reader raises `Malformed` on a value of the wrong kind."""

    id: str
    data: Json

    @classmethod
    def read(cls, message: Json) -> "Command":
        command_id = fields.field(message, "id", str)
        if not re.fullmatch(r"[\w.:-]{1,64}", command_id, re.ASCII):
            raise Malformed("a command needs a short, plain id")
        return cls(command_id, message)

    def get(self, name: str, kind: type[T]) -> T:
        return fields.field(self.data, name, kind)

    def optional(self, name: str, kind: type[T]) -> T | None:
        return None if self.data.get(name) is None else self.get(name, kind)

    def one_of(self, name: str, choices: Collection[str]) -> str:
        return fields.choice(self.data, name, choices)

    @property
    def seen(self) -> Seen:
        return Seen(self.get("game", int), self.get("version", int))
