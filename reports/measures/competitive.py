"""Captures and rescues. Nothing in this game is taken for collaboration."""

from dataclasses import dataclass, field

from games.engine.competitive import Competitive
from reports.measures.rounds import Act, PlayedRound, Tally
from reports.measures.seating import Author


@dataclass(eq=False)
class CompetitiveRound(PlayedRound):
    position: Competitive
    captures: list[tuple[Author, Author]] = field(default_factory=list)  # By whom, from whom.
    winners: list[Author] = field(default_factory=list)  # Who played those colours at the end.

    @property
    def totals(self) -> Tally:
        return +self.total()

    def observe(self, act: Act) -> None:
        tally, outcome = self.tallies[act.author], act.outcome
        tally["captures"] += bool(outcome.captured)
        tally["homecomings"] += bool(outcome.jailed)
        tally["rescues"] += bool(outcome.freed)
        if outcome.captured:
            self.captures.append((act.author, act.seats.player(outcome.captured[-1])))
        self.winners = [act.seats.player(colour) for colour in self.position.winners]


measure = CompetitiveRound.measure
