"""A table's pace, and how long it is likely to play."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from classrooms.models import Round, SchoolClass, Table
from games.engine.real_blocks import RealBlocks
from games.models import Actor, Event
from games.modes import mode_named


class Range(NamedTuple):
    low: float
    high: float


USUAL_PACE = Range(20, 30)  # Seconds a roll.
SECONDS_A_CARD = 60
ROLLS_TO_KNOW_A_PACE = 30
EVENTS_LOOKED_AT = 1500
# Seconds. Beyond this the table was not playing: a fire drill, a closed laptop.
LONGEST_WAIT = 120


def pace_of(waits: Iterable[tuple[str, float]], fewest_rolls: int = 1) -> float | None:
    """Seconds to roll and use the roll, from each action that a person made and its wait."""
    in_a_turn = ("roll", "move", "give", "stop")
    turns = [(do, wait) for do, wait in waits if do in in_a_turn and 0 <= wait < LONGEST_WAIT]
    rolls = sum(do == "roll" for do, _ in turns)
    return sum(wait for _, wait in turns) / rolls if rolls >= fewest_rolls else None


def own_pace(school_class: SchoolClass) -> Range | None:
    """In the class's latest games, give or take a fifth."""
    rounds = Round.objects.filter(table__session__school_class=school_class)
    games = rounds.exclude(game__mode=RealBlocks.mode).values("game")  # A dealer sees few rolls.
    latest = Event.objects.filter(game__in=games).order_by("-game", "-number")
    events = latest.values_list("game", "at", "actor", "action__do")[:EVENTS_LOOKED_AT]
    waits = (
        (do, (at - before).total_seconds())
        for (game, at, actor, do), (game_before, before, _, _) in pairwise(events)
        if game == game_before and actor != Actor.ROBOT
    )
    pace = pace_of(waits, ROLLS_TO_KNOW_A_PACE)
    return None if pace is None else Range(0.8 * pace, 1.2 * pace)


def likely_minutes(table: Table, players: int, pace: Range | None = None) -> tuple[int, int]:
    """To the table's goal if it has one, else to the end of its game."""
    rolls, cards = mode_named(table.mode).length(table.choices(players), table.goal)
    low, high = (round((rolls * each + cards * SECONDS_A_CARD) / 60) for each in pace or USUAL_PACE)
    return max(low, 1), max(high, low + 1, 2)
