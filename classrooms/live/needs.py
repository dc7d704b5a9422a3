"""Why a table needs the teacher."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from classrooms.lesson import missions
from classrooms.models import Table
from games.engine.fields import Json
from games.engine.mission import Mission
from games.engine.seats import Colour
from games.models import Damaged

STUCK_AGREEING = timedelta(minutes=2)
LONG_WAIT = timedelta(seconds=75)
LONG_PLANNING = timedelta(minutes=3)
ROLLS_WITHOUT_CAPTURE = 40


def needs(table: Table, gone: Collection[int], under_way: bool) -> list[Json]:
    """The most urgent first. A lesson is `under_way` once any of its tables has started."""
    if table.session.finished_at:
        return []
    seats, on_tablets = table.seats, table.game and not table.real_blocks
    with_pupils = {
        "call": table.calling,
        "seat-wanted": [place.colour for place in table.present if place.wanted_by_id],
        "device-gone": [
            seat.colour
            for seat in seats
            if seat.places and not seat.robot and seat.devices and seat.devices <= set(gone)
        ],
        "left-behind": [s.colour for s in seats if under_way and not table.game and s.devices],
        "latecomer": [""] * any(not (place.colour or place.waits) for place in table.present),
        "unclaimed": [s.colour for s in seats if on_tablets and s.places and not s.devices],
    }
    found = {why: colours for why, colours in with_pupils.items() if colours}
    try:
        found |= _in_game(table)
    except Damaged:
        found = {"damaged": []} | found
    return [{"why": why, "colours": list(filter(None, who))} for why, who in found.items()]


def _in_game(table: Table) -> dict[str, list[Colour]]:
    if table.game is None:
        return {}
    position = table.game.position
    if position.over:
        going_on = (
            missions.on_offer(table, position) and timezone.now() - table.waiting_since < LONG_WAIT
        )
        return {} if going_on else {"round-over": []}
    if table.real_blocks:
        return {}  # A silent dealer is a good sign: the children are looking at their board.
    waited = timedelta() if table.paused else timezone.now() - table.waiting_since
    found: dict[str, list[Colour]] = {}
    people = [seat.colour for seat in table.seats if not seat.robot]
    if people and position.phase == "agree" and waited > STUCK_AGREEING:
        found["stuck-agreeing"] = []
    if isinstance(position, Mission):
        # A table that makes a plan touches nothing for a while, and waits for no one child.
        if people and waited > LONG_PLANNING:
            found["stuck-planning"] = []
    elif position.phase == "tell":
        if people and waited > LONG_WAIT:
            found["stuck-telling"] = []
    elif position.player in people and waited > LONG_WAIT:
        found["long-wait"] = [position.player]
    if found and table.at_goal:
        found = {"goal-reached": []}  # The tablets stop there, until the pupils choose to go on.
    if position.rolls_without_capture >= ROLLS_WITHOUT_CAPTURE:
        found["no-captures"] = []
    return found
