"""Robots and secret cards. A robot tells by pointing, and has no ears: it must be shown."""

from collections.abc import Collection

from games.engine.actions import Action, Lay, Point, Reveal
from games.engine.cooperative import Cooperative
from games.engine.seats import Colour

TRIES = 2  # After these, a robot shows its card.


def next_action(position: Cooperative, robots: Collection[Colour]) -> Action | None:
    telling = position.telling
    assert telling is not None
    if telling.pointed:
        return Lay(telling.listener, telling.pointed) if telling.listener in robots else None
    if telling.teller not in robots:
        return None
    if telling.mismatches >= TRIES:
        return Reveal(telling.teller)
    # After a slip, the colour of this floor may be lower down already.
    card, floor = position.undrawn[0].colours, len(telling.blocks)
    wanted = (colour for colour in (*card[floor:], *card) if colour not in telling.blocks)
    return Point(telling.teller, next(wanted))
