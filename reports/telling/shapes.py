"""The few shapes of which charts are made, so that page and PDF draw the same picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from games.engine.seats import Colour

INK = "#33283C"
MUTED = "#62566A"
RULE = "#E6D3A8"
TEAL = "#0A6C74"
PALE_TEAL = "#D8F1EE"
AMBER = "#8A4B00"
WHITE = "#FFFFFF"

Spot = tuple[float, float]


class Shape:
    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


@dataclass
class Line(Shape):
    points: Sequence[Spot]
    ink: str = RULE
    width: float = 0.8
    dashed: bool = False
    filled: bool = False


@dataclass
class Dot(Shape):
    x: float
    y: float
    radius: float
    fill: str = INK
    ink: str = INK


@dataclass
class Label(Shape):
    x: float
    y: float  # Its baseline.
    text: str
    size: float = 8
    align: Literal["left", "centre", "right"] = "centre"
    ink: str = INK


@dataclass
class Picture(Shape):
    x: float
    y: float
    size: float
    name: str


@dataclass
class Block(Shape):
    x: float
    y: float
    size: float
    colour: Colour
