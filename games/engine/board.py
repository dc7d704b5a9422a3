"""A board's geometry, and the ways a block can walk on it. Each file of `boards/` is one."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Self

Square = str
Path = tuple[Square, ...]
Point = tuple[int, int]

BASE = "base"
SQUARE_RADIUS = 38


@dataclass(frozen=True)
class Spot:
    x: int
    y: int
    picture: str | None = None  # On a silver square.
    plot: Point | None = None  # Where its tower is drawn, since there it would hide two squares.


@dataclass(frozen=True)
class Base:
    arrow: Square
    triangle: list[Point]


@dataclass(frozen=True, eq=False)
class Board:
    """Each exists once and for good, so its methods may keep their answers."""

    name: str
    squares: dict[Square, Spot]
    bases: dict[str, Base]
    links: list[tuple[Square, Square]]
    extent: int
    tufts: list[Point]
    # What comes in its box.
    blocks_each: int = 3
    die: Sequence[int] = (1, 2, 3, 4, 5, 6)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def silver(self) -> Path:
        return tuple(name for name, spot in self.squares.items() if spot.picture)

    @cached_property
    def stops(self) -> Path:
        """Wherever a block can be."""
        return (BASE, *self.squares)

    @cache  # noqa: B019
    def _steps_from(self, square: Square, base: str) -> Path:
        if square == BASE:
            return (self.bases[base].arrow,)
        return tuple(b if a == square else a for a, b in self.links if square in (a, b))

    @cache  # noqa: B019
    def ways(self, start: Square, base: str = "") -> dict[Square, Path]:
        """The shortest way to every square, less its start. From the base, the arrow is step 1."""
        found: dict[Square, Path] = {start: ()}
        for square in (reached := [start]):
            for step in self._steps_from(square, base):
                if step not in found:
                    found[step] = (*found[square], step)
                    reached.append(step)
        return found

    @cache  # noqa: B019
    def walks(self, start: Square, base: str, steps: int) -> tuple[Path, ...]:
        """A walk of so many steps that never turns back, to each square where one can end."""
        paths: list[Path] = [(start,)]
        for _ in range(steps):
            paths = [
                (*path, step)
                for path in paths
                for step in self._steps_from(path[-1], base)
                if step not in path[-2:]
            ]
        return tuple({path[-1]: path[1:] for path in paths}.values())

    @cache  # noqa: B019
    def distance(self, start: Square, end: Square, base: str = "") -> int:
        return len(self.ways(start, base)[end])

    def way_home(self, start: Square, base: str) -> Path:
        """The base is one step past its arrow square."""
        return (*self.ways(start)[self.bases[base].arrow], BASE)


@cache
def board_named(name: str) -> Board:
    data = json.loads(files(__package__).joinpath("boards", f"{name}.json").read_bytes())
    data["squares"] = {square: Spot(**spot) for square, spot in data["squares"].items()}
    data["bases"] = {corner: Base(**base) for corner, base in data["bases"].items()}
    return Board(name, **data)
