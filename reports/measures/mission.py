"""A mission: what the table tried on its way, and the gifts of the plan that it kept."""

from dataclasses import dataclass, field

from games.engine.actions import Give, Hint, Move, Rewind
from games.engine.mission import Mission
from reports.measures.rounds import Act, PlayedRound


@dataclass(eq=False)
class MissionRound(PlayedRound):
    position: Mission
    hints: int = 0
    rewinds: int = 0
    kept: list[Act] = field(default_factory=list)  # The gifts and moves that were not taken back.

    def observe(self, act: Act) -> None:
        match act.action:
            case Hint():
                self.hints += 1
            case Rewind():
                self.rewinds += 1
                del self.finished[self.position.towers_built :]
                del self.kept[sum(map(len, self.position.plays)) :]
            case Give() | Move():
                self.kept.append(act)

    def conclude(self) -> None:
        super().conclude()
        for act in self.kept:
            tally = self.tallies[act.author]
            tally["gave"] += isinstance(act.action, Give) and not act.outcome.forced
            tally["placed"] += len(act.outcome.joined)


measure = MissionRound.measure
