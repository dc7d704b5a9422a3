"""What a report is made of. Each has a template in reports/parts/, and a flowable for paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from games.engine.fields import Json
from games.engine.seats import Colour
from reports.content.shapes import Shape

FULL_WIDTH = 510  # Of a chart across the page, in points.
MOST_TOWERS = 40  # In a skyline over several sessions, which shows the latest.


class Part:
    @property
    def template(self) -> str:
        return f"reports/parts/{type(self).__name__.lower()}.html"


@dataclass
class Text(Part):
    text: str
    small: bool = False


class Point(NamedTuple):
    picture: str
    text: str


@dataclass
class Points(Part):
    points: Sequence[Point]
    small: bool = False


class Figure(NamedTuple):
    picture: str
    value: str
    label: str
    detail: str = ""  # Small figures only.


@dataclass
class Figures(Part):
    figures: Sequence[Figure]
    small: bool = False


class Cell(NamedTuple):
    text: str = ""
    blocks: Sequence[Colour] = ()
    picture: str = ""
    link: str = ""


class Column(NamedTuple):
    head: str
    share: float = 1  # Of the width, on paper.


@dataclass
class Grid(Part):
    label: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]


@dataclass
class Chart(Part):
    """In points on paper, where it shrinks to fit; y runs downward."""

    width: float
    height: float
    shapes: Sequence[Shape]
    description: str

    @property
    def wide(self) -> bool:
        return self.width >= FULL_WIDTH


@dataclass
class Board(Part):
    scene: Json
    description: str


@dataclass
class Skyline(Part):
    towers: Sequence[Sequence[Colour]]


@dataclass
class Note(Part):
    about: str
    text: str


@dataclass
class Links(Part):
    """Pages only."""

    links: Sequence[Cell]


@dataclass
class Section(Part):
    title: str
    parts: Sequence[Part]
    tone: Literal["", "success", "warning"] = ""


@dataclass
class Details(Part):
    """Folded away on a page, and printed only if she asks."""

    parts: Sequence[Part]


@dataclass
class Advice(Part):
    """For the teacher's eyes alone."""

    title: str
    parts: Sequence[Part]
    folded: bool


@dataclass
class Beside(Part):
    left: Part
    right: Part
    share: float = 0.5  # The left one's.


@dataclass
class Chapter:
    """Its parts keep to one sheet where they can, and `more` flows on from there."""

    title: str
    subtitle: str
    parts: Sequence[Part]
    more: Sequence[Part] = ()
    anchor: str = ""
    short: bool = False  # Short ones that follow each other share their sheets.


@dataclass
class Report:
    opening: Chapter
    chapters: Sequence[Chapter] = ()
    names: Sequence[str] = ()  # To warn of those that can't be printed.
    pages: Mapping[str, str] = field(default_factory=dict)  # Where each name leads.
