"""What happened at the tables, from the two logs alone: no database, no clock and no wording."""

from dataclasses import dataclass

from games.models import Damaged
from games.modes import part_of
from reports.measures.logs import RoundLog, Rows, SessionLog, sessions_of
from reports.measures.rounds import Answer, PlayedRound


@dataclass
class PlayedSession:
    log: SessionLog
    rounds: list[PlayedRound]  # By table, then in the order of play.
    damaged: list[RoundLog]

    @property
    def begun(self) -> list[PlayedRound]:
        """A round without a single action is in no figure, though questions were answered in it."""
        return [played for played in self.rounds if played.acts]

    @property
    def answers(self) -> list[Answer]:
        return [answer for played in self.rounds for answer in played.answers]

    @property
    def pupils(self) -> set[int]:
        return {pupil for played in self.begun for pupil in played.pupils}


def measure(log: SessionLog) -> PlayedSession:
    session = PlayedSession(log, [], [])
    for table in log.tables:
        for round_log in table.rounds:
            try:
                opening = round_log.opening()
                of_its_mode = part_of(__name__, opening.mode).measure
                session.rounds.append(of_its_mode(round_log, log.people, opening))
            except Damaged:
                session.damaged.append(round_log)
    return session


def measure_one(rows: Rows) -> PlayedSession:
    """For the rows of a single session."""
    [log] = sessions_of(rows)
    return measure(log)
