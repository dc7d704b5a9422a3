"""A secret card: one player tells it, and the others take turns to build what they heard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.engine.actions import Action, Entrust, Lay, Point, Reveal
from games.engine.deck import Card
from games.engine.position import Outcome
from games.engine.seats import Colour


@dataclass
class Telling:
    """All of this is public. The card itself stays on top of the deck until it is turned over."""

    teller: Colour
    listener: Colour  # Who lays the next block.
    blocks: list[Colour] = field(default_factory=list)  # Bottom to top.
    pointed: Colour | None = None
    tried: list[Colour] = field(default_factory=list)  # The last tower that didn't match.
    mismatches: int = 0

    @property
    def colours(self) -> set[Colour]:
        return {self.teller, self.listener, *self.blocks, *self.tried, self.pointed or self.teller}

    def actions(self, colours: Sequence[Colour]) -> Iterator[Action]:
        """They must not depend on the card, since every screen is sent them."""
        free = [colour for colour in colours if colour not in self.blocks]
        yield from (Lay(self.listener, colour) for colour in free)
        yield from (Point(self.teller, colour) for colour in free if colour != self.pointed)
        yield from (Entrust(self.teller, to) for to in colours if to != self.teller)
        if self.mismatches:
            yield Reveal(self.teller)

    def play(self, action: Action, card: Card, colours: Sequence[Colour], outcome: Outcome) -> None:
        match action:
            case Point(colour=colour):
                self.pointed = colour
            case Entrust(to=partner):
                self.teller = partner
            case Lay(colour=colour):
                self.blocks.append(colour)
                self.pointed = None
                self._next_listener(colours)
        if self.listener == self.teller:
            self._next_listener(colours)
        if isinstance(action, Reveal) or tuple(self.blocks) == card.colours:
            outcome.shown = list(card.colours)
        elif len(self.blocks) == len(card.colours):
            outcome.mismatch = self.tried = self.blocks
            self.blocks = []
            self.mismatches += 1

    def _next_listener(self, colours: Sequence[Colour]) -> None:
        after = colours.index(self.listener) + 1
        self.listener = next(one for one in [*colours[after:], *colours] if one != self.teller)
