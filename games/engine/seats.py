"""Who plays: colours, and the bases they start from."""

from collections import Counter

from games.engine.errors import Malformed
from games.engine.fields import Json, choice, field, typed

Colour = str

COLOURS = ("red", "blue", "yellow", "green", "purple", "black")
BLOCKS_EACH = 3
CORNERS = ("ne", "se", "sw", "nw")

CLOCKWISE = {
    2: ("ne", "sw"),
    3: ("ne", "se", "sw"),
    4: CORNERS,
    5: ("ne", "se", "sw", "sw", "nw"),
    6: ("ne", "ne", "se", "sw", "sw", "nw"),
}


def usual_seats(players: int) -> list[Json]:
    return [
        {"colour": colour, "base": base}
        for colour, base in zip(COLOURS, CLOCKWISE[players], strict=False)
    ]


def read_seats(setup: Json, players: range) -> dict[Colour, str]:
    """Each colour's base, in the order of turns."""
    seats = [typed(seat, dict, "a seat") for seat in field(setup, "seats", list)]
    if len(seats) not in players:
        raise Malformed(f"this game is for {players[0]} to {players[-1]} players")
    bases = {choice(seat, "colour", COLOURS): choice(seat, "base", CORNERS) for seat in seats}
    if len(bases) < len(seats):
        raise Malformed("two seats have the same colour")
    sharing = Counter(bases.values())
    if len(sharing) < min(len(seats), len(CORNERS)) or max(sharing.values()) > 2:
        raise Malformed("players share a base only when all four are used, and at most in twos")
    return bases
