"""Captures and rescues. Nothing in this game is taken for collaboration."""

from dataclasses import dataclass, field

from games.engine.competitive import Competitive
from reports.measures.rounds import Act, PlayedRound
from reports.measures.seating import Author


@dataclass(eq=False)
class CompetitiveRound(PlayedRound):
    position: Competitive
    captures: list[tuple[Author, Author]] = field(default_factory=list)  # By whom, from whom.

    @property
    def winners(self) -> list[Author]:
        """Whoever played the winning colours at the end."""
        return [self.acts[-1].seats.player(colour) for colour in self.position.winners]

    def observe(self, act: Act) -> None:
        tally, outcome = self.tallies[act.author], act.outcome
        tally["captures"] += bool(outcome.captured)
        tally["homecomings"] += bool(outcome.jailed)
        tally["rescues"] += bool(outcome.freed)
        if outcome.captured:
            self.captures.append((act.author, act.seats.player(outcome.captured[-1])))
