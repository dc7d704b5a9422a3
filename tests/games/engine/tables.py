"""Small games to test one rule on."""

from games.engine.actions import read_action
from games.engine.record import opening
from games.engine.seats import usual_seats
from games.engine.towers import Block

TRIO = ["red", "blue", "yellow"]  # From the bases ne, se and sw, whose arrows are r4, r12 and r20.


def cooperative_setup(ordered=False, **settings):
    plain = {"open_cards": 1, "easy_landing": [], "helping": False, "special_die": False}
    return {
        "format": 1,
        "board": "classic",
        "mode": "cooperative",
        "seats": usual_seats(3),
        "first": "red",
        "settings": plain | settings,
        "deck": [{"colours": list(TRIO), "ordered": ordered} for _ in range(3)],
    }


def competitive_setup(players=3, short=False):
    head = {"format": 1, "board": "classic", "mode": "competitive", "first": "red"}
    return head | {"seats": usual_seats(players), "settings": {"short": short}}


def do(position, name, by="master", **fields):
    return position.play(read_action({"do": name, "by": by, **fields}))


def roll(position, face):
    return do(position, "roll", position.turn, face=face)


def move(position, start, to):
    return do(position, "move", position.player, to=to, **{"from": start})


def meeting_at(square, ordered=False, **settings):
    """Red to roll, with one card to build on this square."""
    position = opening(cooperative_setup(ordered, **settings))
    do(position, "draw", "red")
    do(position, "settle", card=0, square=square)
    return position


def put(position, colour, *trails):
    """Replace a colour's loose blocks, each given by its path since the base."""
    position.loose = [block for block in position.loose if block.colour != colour]
    position.loose += [Block(colour, f"base {trail}".strip()) for trail in trails]


def landings(position):
    return {action.to for action in position.players_actions() if action.name == "move"}


def offered(position):
    return {action.name for action in position.players_actions()}
