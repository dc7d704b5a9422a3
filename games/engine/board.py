"""The board's geometry, and the ways a block can walk on it."""

import json
from collections import deque
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

Square = str
Path = tuple[Square, ...]

BASE = "base"


@dataclass(frozen=True)
class Spot:
    x: int
    y: int
    picture: str | None


@dataclass(frozen=True)
class Base:
    arrow: Square
    triangle: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Board:
    name: str
    extent: int
    square_radius: int
    squares: dict[Square, Spot]
    bases: dict[str, Base]
    links: tuple[tuple[Square, Square], ...]
    silver: tuple[Square, ...]


def _load() -> Board:
    data = json.loads(files(__package__).joinpath("board.json").read_text(encoding="utf-8"))
    squares = {
        name: Spot(spot["x"], spot["y"], spot.get("silver"))
        for name, spot in data["squares"].items()
    }
    return Board(
        name=data["name"],
        extent=data["extent"],
        square_radius=data["square_radius"],
        squares=squares,
        bases={
            name: Base(base["arrow"], tuple((x, y) for x, y in base["triangle"]))
            for name, base in data["bases"].items()
        },
        links=tuple((one, other) for one, other in data["links"]),
        silver=tuple(name for name, spot in squares.items() if spot.picture),
    )


BOARD = _load()
PLACES = (BASE, *BOARD.squares)


@cache
def neighbours(square: Square) -> Path:
    return tuple(b if a == square else a for a, b in BOARD.links if square in (a, b))


@cache
def ways(start: Square, base: str) -> dict[Square, Path]:
    """The shortest way to every square, less its start. From the base, the arrow is step 1."""
    arrow = BOARD.bases[base].arrow
    found: dict[Square, Path] = {arrow: (arrow,)} if start == BASE else {start: ()}
    frontier = deque(found)
    while frontier:
        square = frontier.popleft()
        for step in neighbours(square):
            if step not in found:
                found[step] = (*found[square], step)
                frontier.append(step)
    return found


@cache
def walks(start: Square, base: str, steps: int) -> tuple[Path, ...]:
    """Every walk of so many steps that never turns back.

    The shortest loop has 18 squares, so within a roll each such walk is a shortest way, and a
    move's start and landing name its path.
    """
    return tuple(path for path in ways(start, base).values() if len(path) == steps)


def distance(start: Square, end: Square, base: str) -> int:
    return len(ways(start, base)[end])


def way_home(start: Square, base: str) -> Path:
    """The base is one step past its arrow square."""
    return (*ways(start, base)[BOARD.bases[base].arrow], BASE)
