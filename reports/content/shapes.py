"""The few shapes of which charts are made, so that page and PDF draw the same picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, cos, sin
from typing import Literal

from games.engine.seats import Colour
from reports.inks import INK, LINE

Spot = tuple[float, float]


class Shape:
    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


@dataclass
class Line(Shape):
    points: Sequence[Spot]
    ink: str = LINE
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


def arrow(points: list[Spot], ink: str, width: float) -> list[Shape]:
    (x0, y0), (x, y) = points[-2:]
    heading, size = atan2(y - y0, x - x0), 3 + width
    barbs = [
        (x - size * cos(heading + turn), y - size * sin(heading + turn)) for turn in (-0.5, 0.5)
    ]
    shaft = [*points[:-1], (x - 2 * cos(heading), y - 2 * sin(heading))]
    return [Line(shaft, ink, width), Line([(x, y), *barbs], ink, 0.6, filled=True)]
