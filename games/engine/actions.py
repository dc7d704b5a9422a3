"""What players and the game master can do, and how a record writes it."""

from dataclasses import dataclass, field
from typing import Literal

from games.engine import fields
from games.engine.board import Square
from games.engine.errors import Malformed
from games.engine.fields import Json, choice
from games.engine.seats import COLOURS, Colour

MASTER = "master"
TABLE = "table"  # All the players, speaking to their dealer.
Face = int | Literal["back"]


@dataclass(frozen=True)
class Action:
    """Equal actions are the same choice: a roll's face and an adjustment's settings don't count."""

    by: str

    @property
    def name(self) -> str:
        return type(self).__name__.lower()

    def as_json(self) -> Json:
        written = {KEYS.get(key, key): one for key, one in vars(self).items() if one is not None}
        return {"do": self.name, **written}


@dataclass(frozen=True)
class Draw(Action):
    pass


@dataclass(frozen=True)
class Lay(Action):
    """A listener adds a block to the tower that they are being told."""

    colour: Colour


@dataclass(frozen=True)
class Point(Action):
    """The teller shows the next block, instead of saying it."""

    colour: Colour


@dataclass(frozen=True)
class Entrust(Action):
    """The teller leaves the telling to a partner."""

    to: Colour


@dataclass(frozen=True)
class Reveal(Action):
    """Turning a secret card over, though the tower doesn't match."""


@dataclass(frozen=True)
class Choose(Action):
    card: int
    square: Square


@dataclass(frozen=True)
class Roll(Action):
    face: Face | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Stop(Action):
    """Declining the extra roll."""


@dataclass(frozen=True)
class Move(Action):
    start: Square
    to: Square


@dataclass(frozen=True)
class Give(Action):
    to: Colour


@dataclass(frozen=True)
class Rewind(Action):
    """On a mission: back to one of its rolls, counted from 0."""

    roll: int


@dataclass(frozen=True)
class Hint(Action):
    pass


@dataclass(frozen=True)
class Agree(Action):
    """With real blocks: the card just drawn has its square."""


@dataclass(frozen=True)
class Build(Action):
    """With real blocks: a tower stands. Without a card, it is one that no dealer dealt."""

    card: int | None = None


@dataclass(frozen=True)
class Pass(Action):
    """With real blocks: on to the dealer's next step."""


@dataclass(frozen=True)
class Designate(Action):
    player: Colour


@dataclass(frozen=True)
class Settle(Action):
    card: int
    square: Square


@dataclass(frozen=True)
class Adjust(Action):
    settings: Json = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Skip(Action):
    pass


@dataclass(frozen=True)
class End(Action):
    asked_by: Colour | None = field(default=None, compare=False)  # At the table's goal.


KEYS = {"start": "from"}  # A keyword in Python.
PLAIN = {
    "draw": Draw,
    "reveal": Reveal,
    "stop": Stop,
    "skip": Skip,
    "end": End,
    "hint": Hint,
    "agree": Agree,
    "pass": Pass,
}


def read_action(value: object) -> Action:
    data = fields.typed(value, dict, "an action")
    by = choice(data, "by", (*COLOURS, MASTER, TABLE))
    match name := fields.field(data, "do", str):
        case "choose" | "settle":
            kind = Choose if name == "choose" else Settle
            return kind(by, fields.field(data, "card", int), fields.field(data, "square", str))
        case "roll":
            return Roll(by, _read_face(data.get("face")))
        case "move":
            return Move(by, fields.field(data, "from", str), fields.field(data, "to", str))
        case "give" | "entrust":
            return (Give if name == "give" else Entrust)(by, choice(data, "to", COLOURS))
        case "lay" | "point":
            return (Lay if name == "lay" else Point)(by, choice(data, "colour", COLOURS))
        case "rewind":
            return Rewind(by, fields.field(data, "roll", int))
        case "build":
            return Build(by, fields.field(data, "card", int) if "card" in data else None)
        case "designate":
            return Designate(by, choice(data, "player", COLOURS))
        case "adjust":
            return Adjust(by, fields.field(data, "settings", dict))
        case _:
            return PLAIN[fields.known(name, PLAIN, "action")](by)


def _read_face(face: object) -> Face | None:
    if face == "back":
        return "back"
    if face is None or type(face) is int:
        return face
    raise Malformed('"face" must be a whole number or "back"')
