"""What happened at the tables, from the two logs alone: no database, no clock and no wording."""

from dataclasses import dataclass

from classrooms.models import Kind
from games.engine.seats import Colour
from games.models import Damaged
from games.modes import part_of
from reports.measures.logs import RoundLog, Rows, SessionLog, sessions_of
from reports.measures.rounds import Answer, PlayedRound, towers


@dataclass
class PlayedSession:
    log: SessionLog
    rounds: list[PlayedRound]  # By table, then in the order of play.
    damaged: list[RoundLog]

    @property
    def begun(self) -> list[PlayedRound]:
        """A round without a single action is in no figure, though questions were answered in it."""
        return [played for played in self.rounds if played.begun]

    @property
    def answers(self) -> list[Answer]:
        return [answer for played in self.rounds for answer in played.answers]

    @property
    def pupils(self) -> set[int]:
        return {pupil for played in self.begun for pupil in played.pupils}

    def rounds_of(self, pupil: int) -> list[PlayedRound]:
        """In the order in which this pupil played them."""
        theirs = [played for played in self.begun if pupil in played.pupils]
        return sorted(theirs, key=lambda played: played.arrival(pupil))

    def tables_of(self, pupil: int) -> list[int]:
        return list(dict.fromkeys(played.table for played in self.rounds_of(pupil)))

    def towers_of(self, pupil: int) -> list[list[Colour]]:
        """Their table's. For one who changed tables, those finished while they were at each."""
        rounds = self.rounds_of(pupil)
        if len(self.tables_of(pupil)) < 2:
            return towers(rounds)
        return [tower for one in rounds for act, tower in one.finished if act.seats.hold(pupil)]

    def answers_of(self, pupil: int) -> dict[str, str]:
        """Their last answer to each question, at whichever table."""
        given = [one for played in self.rounds for one in played.log.of_kind(Kind.ASSESSED)]
        return {
            one.data["question"]: one.data["answer"]
            for one in sorted(given, key=lambda one: one.pk)
            if one.data["pupil"] == pupil
        }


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
