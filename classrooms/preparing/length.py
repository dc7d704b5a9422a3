"""How long a table is likely to play."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from classrooms.models import Round, SchoolClass, Table
from games.engine.competitive import Competitive
from games.engine.levels import COMPETITIVE_MEDIAN_ROLLS, LEVELS, Level
from games.models import Actor, Event


class Range(NamedTuple):
    low: float
    high: float


USUAL_PACE = Range(20, 30)  # Seconds a roll.
SECONDS_A_CARD = 60

ROLLS_TO_KNOW_A_PACE = 30
EVENTS_LOOKED_AT = 1500
LONGEST_THOUGHT = 120  # Seconds. A longer gap is a pause, or a break.


def own_pace(school_class: SchoolClass) -> Range | None:
    """Seconds a roll in the class's latest games, give or take a fifth."""
    games = Round.objects.filter(table__session__school_class=school_class).values("game")
    latest = Event.objects.filter(game__in=games).order_by("-game", "-number")
    events = latest.values_list("game", "at", "actor", "action__do")[:EVENTS_LOOKED_AT]
    rolls, seconds = 0, 0.0
    for (game, at, actor, do), (game_before, before, _, _) in pairwise(events):
        gap = (at - before).total_seconds()
        in_a_turn = do in ("roll", "move", "give", "stop") and actor != Actor.ROBOT
        if game == game_before and in_a_turn and 0 <= gap < LONGEST_THOUGHT:
            rolls, seconds = rolls + (do == "roll"), seconds + gap
    if rolls < ROLLS_TO_KNOW_A_PACE:
        return None
    return Range(0.8 * seconds / rolls, 1.2 * seconds / rolls)


def likely_minutes(table: Table, players: int, pace: Range | None = None) -> tuple[int, int]:
    """To the table's goal if it has one, else to the end of its game."""
    rolls: float
    if table.mode == Competitive.mode:
        medians = COMPETITIVE_MEDIAN_ROLLS
        rolls, cards = medians.get((players, table.short), medians[players, False]), 0
    else:
        level = replace(LEVELS[table.level], **table.changes)
        towers = min(table.goal or players, players)
        # First towers cost more than their share. The power fits robots' games at every level.
        rolls = _rolls(level, players) * (towers / players) ** 0.6
        cards = min(players, towers - 1 + (level.open_cards or players))
    low, high = (round((rolls * each + cards * SECONDS_A_CARD) / 60) for each in pace or USUAL_PACE)
    return max(low, 1), max(high, low + 1, 2)


def _rolls(level: Level, players: int) -> float:
    """Only the four levels were measured: single settings go by the one that is most like them."""

    def difference(other: Level) -> int:
        return (
            4 * (other.easy_landing != level.easy_landing)
            + 3 * (other.special_die != level.special_die)
            + 2 * (other.helping != level.helping)
            + (other.ordered != level.ordered)
        )

    def waiting(one: Level) -> float:
        """With few cards in play, more players have no tower to head for."""
        return 1 + 1.2 * (1 / min(one.open_cards or players, players) - 1 / players)

    like = min(LEVELS.values(), key=difference)
    return like.median_rolls[players] * waiting(level) / waiting(like)
