"""Real blocks: what the teacher counted, and what a table told its dealer."""

from dataclasses import dataclass, field
from functools import cached_property

from games.engine.actions import MASTER, Agree, Build, Draw, Give, Roll
from games.engine.real_blocks import RealBlocks
from reports.measures.rounds import Act, PlayedRound
from reports.measures.seating import THE_TABLE, Author, Role


@dataclass(eq=False)
class RealBlocksRound(PlayedRound):
    position: RealBlocks
    gifts: list[tuple[Author, Author]] = field(default_factory=list)  # By which child, to whom.
    agreed: int = 0
    counted_by_teacher: int = 0

    @property
    def begun(self) -> bool:
        """Children may play for a whole lesson with nothing to tap."""
        return True

    @property
    def had_a_dealer(self) -> bool:
        return any(act.action.by != MASTER and act.author.role != Role.TEACHER for act in self.acts)

    @property
    def cards_dealt(self) -> int:
        """Those that the table was asked to agree on."""
        unseen = sum(act.action == Build(MASTER) for act in self.acts)
        return len(self.position.sites) - unseen

    @property
    def seconds(self) -> float:
        """The time between two taps says nothing of how long they played."""
        return 0

    def seconds_with(self, pupil: int) -> float:
        return 0

    @cached_property
    def companies(self) -> list[set[Author]]:
        """Those who were marked present, when anything was recorded or else to the end."""
        seatings = {*(act.seats for act in self.acts), self.seating.changes[-1]}
        return [set(seats.holders.values()) for seats in seatings]

    def observe(self, act: Act) -> None:
        match act.action:
            case Draw():
                self.tallies[act.author]["drew"] += 1
            case Agree():
                self.agreed += act.author == THE_TABLE
            case Roll():
                self.tallies[act.author]["dealer_rolled"] += 1
            case Give(to=colour) if act.author.is_child:
                receiver = act.seats.holders.get(colour, THE_TABLE)
                self.gifts.append((act.author, receiver))
                self.tallies[act.author]["handed"] += 1
                self.tallies[receiver]["was_handed"] += 1
            case Build():
                self.counted_by_teacher += act.author.role == Role.TEACHER

    def _count(self, act: Act) -> None:
        """Rolls on the dealer are only some of the rolls, so they stay out of that count."""
        self.tallies[act.author]["actions"] += 1
        self.tallies[act.author]["with_help"] += act.with_help


measure = RealBlocksRound.measure
