"""Combination cards: checking a deck, and dealing one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from games.engine.errors import Malformed
from games.engine.fields import Json, field, known, typed
from games.engine.seats import BLOCKS_EACH, COLOURS, Colour

TOWER_HEIGHT = 3


@dataclass(frozen=True)
class Card:
    colours: tuple[Colour, ...]
    ordered: bool

    def as_json(self) -> Json:
        return {"colours": list(self.colours), "ordered": self.ordered}

    def shuffled(self, chance: Random) -> "Card":
        """Dealt cards follow a pattern, from which a secret one could be worked out."""
        return Card(tuple(chance.sample(self.colours, len(self.colours))), self.ordered)


@dataclass(frozen=True)
class Flaw:
    """Why a deck can't be built. `card` counts from 0; `count` is how many were found."""

    kind: Literal["cards", "card", "colour"]
    count: int = 0
    card: int = 0
    colour: Colour = ""

    def __str__(self) -> str:
        return {
            "cards": f"the deck needs one card per player, not {self.count}",
            "card": f"card {self.card} must show three different colours of this table",
            "colour": f"{self.colour} must be on exactly three cards, not {self.count}",
        }[self.kind]


def flaws(deck: Sequence[Card], colours: Sequence[Colour]) -> Iterator[Flaw]:
    """Every block must end in a tower."""
    if len(deck) != len(colours):
        yield Flaw("cards", count=len(deck))
    for index, card in enumerate(deck):
        if not len(card.colours) == len(set(card.colours) & set(colours)) == TOWER_HEIGHT:
            yield Flaw("card", card=index)
    shown = Counter(colour for card in deck for colour in card.colours)
    for colour in colours:
        if shown[colour] != BLOCKS_EACH:
            yield Flaw("colour", count=shown[colour], colour=colour)


def read_card(value: object) -> Card:
    card = typed(value, dict, "a card")
    colours = tuple(known(colour, COLOURS, "colour") for colour in field(card, "colours", list))
    return Card(colours, field(card, "ordered", bool))


def read_deck(setup: Json, colours: Sequence[Colour], blocks_each: int) -> list[Card]:
    deck = [read_card(card) for card in field(setup, "deck", list)]
    if blocks_each == 1:
        if [sorted(card.colours) for card in deck] != [sorted(colours)]:
            raise Malformed("with one block each, the deck is one card that shows every colour")
    elif flaw := next(flaws(deck, colours), None):
        raise Malformed(str(flaw))
    return deck


def deal(colours: Sequence[Colour], ordered: bool, chance: Random) -> list[Card]:
    """A shuffled deck that puts every pair of players together on at least one card.

    Each card is the last one turned by a seat, so every colour is once at the bottom, once in the
    middle and once on top. Seats 0, 1 and 3 are 1, 2 and 3 apart, which reaches everyone up to six.
    """
    circle = chance.sample(colours, len(colours))
    offsets = chance.sample((0, 1, 3 if len(circle) > 3 else 2), TOWER_HEIGHT)
    deck = [
        Card(tuple(circle[(seat + offset) % len(circle)] for offset in offsets), ordered)
        for seat in range(len(circle))
    ]
    chance.shuffle(deck)
    return deck
