"""Laying a table's seats before a round, and giving each pupil a colour."""

from collections import Counter

from classrooms.models import Place, Table
from games.engine.seats import COLOURS


def seats_needed(table: Table, pupils: int) -> int:
    """Robots fill a table up to its game's fewest; past its most, pupils pair up on a colour."""
    allowed = table.choices(pupils).table_sizes
    if table.deck:
        wanted = len(table.deck)
    elif table.teams:
        wanted = table.players
    else:
        wanted = max(pupils, table.players)
    return min(max(wanted, allowed[0]), allowed[-1])


def share_out_colours(table: Table) -> None:
    """Pupils keep their colour wherever that leaves the seats evenly filled."""
    table.seat_count = seats_needed(table, len(table.present))
    filled = Counter(dict.fromkeys(COLOURS[: table.seat_count], 0))
    unseated = list(table.present)
    moved = []
    while unseated:
        fewest = min(filled.values())
        wanting = [colour for colour, count in filled.items() if count == fewest]
        place = next((place for place in unseated if place.colour in wanting), None)
        if place is None:
            place = unseated[0]
            place.colour = wanting[0]
            moved.append(place)
        filled[place.colour] += 1
        unseated.remove(place)
    Place.objects.bulk_update(moved, ["colour"])
