"""All chance comes from a game's secret, so that undoing never buys another roll or card."""

import hmac
from random import Random

from games.engine.actions import Face
from games.engine.position import Position


def _number(secret: str, purpose: str) -> int:
    return int.from_bytes(hmac.digest(secret.encode(), purpose.encode(), "sha256"))


def for_dealing(secret: str) -> Random:
    return Random(_number(secret, "set-up"))


def throw(secret: str, position: Position) -> Face:
    """The next roll, which depends only on how many rolls stand."""
    return position.die[_number(secret, f"roll {position.rolls}") % len(position.die)]
