"""A robot on a mission does its share of a winning plan, while there is one."""

from games.engine.actions import Action, Give, Move
from games.engine.mission import Mission
from games.missions.solver import winning_plays
from games.robots import cooperative

WINNING = 100


def worth(position: Mission, action: Action) -> float:
    wins = any(
        action in (Move(*play), Give(position.turn, play.by)) for play in winning_plays(position)
    )
    return WINNING * wins + cooperative.worth(position, action)
