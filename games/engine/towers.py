"""The cooperative game's pieces: loose blocks, and the towers they join."""

from dataclasses import dataclass, field

from games.engine.board import BASE, Path, Square
from games.engine.deck import Card
from games.engine.seats import Colour


@dataclass
class Block:
    colour: Colour
    # Its whole path since the base, as one string: far cheaper to store at each move than a list.
    trail: str = BASE

    @property
    def square(self) -> Square:
        return self.trail.rpartition(" ")[2]

    def walk(self, path: Path) -> None:
        self.trail = " ".join((self.trail, *path))

    def retrace(self, steps: int) -> Path:
        """Go back, as far as the base at most. Retraced steps are forgotten."""
        path = []
        while steps and self.trail != BASE:
            self.trail = self.trail.rpartition(" ")[0]
            path.append(self.square)
            steps -= 1
        return tuple(path)


@dataclass
class Tower:
    """A drawn card, and how far it has come."""

    card: Card
    square: Square | None = None
    blocks: list[Colour] = field(default_factory=list)
    choices: dict[Colour, Square] = field(default_factory=dict)

    @property
    def missing(self) -> list[Colour]:
        return [colour for colour in self.card.colours if colour not in self.blocks]

    @property
    def built(self) -> bool:
        return len(self.blocks) == len(self.card.colours)

    @property
    def unanimous(self) -> bool:
        return len({self.choices.get(colour) for colour in self.card.colours}) == 1

    def lacks(self, colour: Colour) -> bool:
        return colour in self.card.colours and colour not in self.blocks

    def fits(self, colour: Colour) -> bool:
        """Whether a block of this colour may join the tower now."""
        return [colour] == self.missing[:1] if self.card.ordered else self.lacks(colour)
