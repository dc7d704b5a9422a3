"""What is measured in a round of any mode: turns, time, who took part, and what they said."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple, Self

from classrooms.models import Kind
from classrooms.preparing.length import pace_of
from games import history
from games.engine.actions import Action, Move, Roll, read_action
from games.engine.position import Outcome, Position
from games.engine.seats import COLOURS, Colour
from reports.measures import voices
from reports.measures.clock import playing_times
from reports.measures.logs import LogEntry, People, RoundLog
from reports.measures.seating import Author, Role, Seating, Seats

# docs/reports.md defines each of these.
Count = Literal[
    "actions", "with_help", "rolls", "moves", "suggested", "followed", "called", "answered", "said",
    "placed", "cards", "proposed", "could_give", "gave", "forced", "received", "asked", "granted",
    "prompted", "spontaneous", "thanked", "told", "understood", "laid",
    "captures", "homecomings", "rescues",
    "rounds", "finished", "towers", "aim", "squares", "agreed",
    "drew", "dealer_rolled", "handed", "was_handed",
]  # fmt: skip
Tally = Counter[Count]


@dataclass(frozen=True)
class Act:
    """An action that stands."""

    number: int
    action: Action
    outcome: Outcome
    author: Author
    with_help: bool
    seats: Seats
    seconds: float  # Of play, since the round began.
    wait: float  # Since the act before.


class Answer(NamedTuple):
    pupil: int | None  # None: a whole team's.
    question: str
    answer: str


@dataclass(eq=False)
class PlayedRound(ABC):
    log: RoundLog
    people: People
    seating: Seating
    position: Position
    acts: list[Act] = field(default_factory=list)
    tallies: defaultdict[Author, Tally] = field(default_factory=lambda: defaultdict(Counter))
    players: list[Author] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    advice_taken: list[tuple[Author, Act]] = field(default_factory=list)
    finished: list[tuple[Act, list[Colour]]] = field(default_factory=list)  # Towers, as they rose.

    @classmethod
    def measure(cls, log: RoundLog, people: People, opening: Position) -> Self:
        played = cls(log, people, Seating(log, people), opening)
        for act in played._replay():
            played.acts.append(act)
            played._count(act)
            played._note_towers(act)
            played.observe(act)
        played.conclude()
        played.players = played._line_up()
        return played

    @abstractmethod
    def observe(self, act: Act) -> None:
        """Count what is this mode's own. `position` is the one that the act has led to."""

    def conclude(self) -> None:
        """Count what was said, now that what came of it is known."""
        for suggestion, author, sequel in self.said_about_rolls(Kind.SUGGESTED):
            self.tallies[author]["suggested"] += 1
            landing = Move(suggestion.data["mover"], suggestion.data["from"], suggestion.data["to"])
            # A robot reads no suggestion, and the teacher is no teammate.
            if sequel and sequel.action == landing and sequel.author.people:
                self.tallies[author]["followed"] += 1
                self.advice_taken.append((author, sequel))
        for call, answered in voices.calls(self.log):
            tally = self.tallies[self.seating.speaker(call)]
            tally["called"] += 1
            tally["answered"] += answered
        for message in self.log.of_kind(Kind.SAID):
            self.tallies[self.seating.speaker(message)]["said"] += 1
        self.answers = [
            Answer(said.data["pupil"], said.data["question"], said.data["answer"])
            for said in voices.last_words(self.log, Kind.ASSESSED)
        ]

    def said_about_rolls(self, kind: Kind) -> Iterator[tuple[LogEntry, Author, Act | None]]:
        """Each with its speaker, and what was then done with the roll."""
        sequels = dict(zip([0, *(act.number for act in self.acts)], self.acts, strict=False))
        for said in voices.last_words(self.log, kind):
            yield said, self.seating.speaker(said), sequels.get(self.log.follows(said))

    @property
    def begun(self) -> bool:
        return bool(self.acts)

    @property
    def table(self) -> int:
        return self.log.table.number

    @property
    def seconds(self) -> float:
        return self.acts[-1].seconds if self.acts else 0

    def seconds_with(self, pupil: int) -> float:
        """The part of the playing time for which this pupil was at the table."""
        return sum(
            act.wait
            for act in self.acts
            if any(pupil in one.people for one in (act.author, *act.seats.present))
        )

    def turns_with(self, author: Author) -> Tally:
        """Everyone's rolls and moves while this pupil or team held the seat."""
        kinds = Counter(
            type(act.action)
            for act in self.acts
            if not author.people or author in (act.author, *act.seats.holders.values())
        )
        return Counter({"rolls": kinds[Roll], "moves": kinds[Move]})

    @property
    def pace(self) -> float | None:
        """Robots take no time, and are left out."""
        return pace_of((a.action.name, a.wait) for a in self.acts if a.author.role != Role.ROBOT)

    def total(self, *roles: Role) -> Tally:
        """Of everyone in these roles, or else of everyone."""
        return summed(t for one, t in self.tallies.items() if not roles or one.role in roles)

    @cached_property
    def by_children(self) -> Tally:
        return self.total(Role.PUPIL, Role.TEAM)

    @property
    def totals(self) -> Tally:
        """The table's counts, which add up from round to round and from session to session."""
        built, finished = len(self.position.finished_towers), int(self.position.finished)
        return self.by_children + Tally({"rounds": 1, "finished": finished, "towers": built})

    @cached_property
    def companies(self) -> list[set[Author]]:
        """Who was at the table together, for each seating under which anything was played."""
        found: dict[Seats, set[Author]] = {}
        for act in self.acts:
            if act.seats not in found:
                found[act.seats] = set(act.seats.present)
            found[act.seats].add(act.author)
        return list(found.values())

    @property
    def pupils(self) -> set[int]:
        return self._children(self.players)

    @property
    def pairs(self) -> set[tuple[int, int]]:
        groups = (sorted(self._children(company)) for company in self.companies)
        return {pair for group in groups for pair in combinations(group, 2)}

    @property
    def shared_a_device(self) -> bool:
        return any(seats.share_a_device for seats in {act.seats for act in self.acts})

    def arrival(self, pupil: int) -> int:
        """Where in the session's log this pupil first had a seat in this round."""
        held = (seats.since.pk for seats in self.seating.changes if seats.hold(pupil))
        return next(held, self.seating.changes[0].since.pk)

    def _note_towers(self, act: Act) -> None:
        if self.position.towers_built > len(self.finished):
            standing = Counter(map(tuple, self.position.finished_towers))
            new = standing - Counter(tuple(tower) for _act, tower in self.finished)
            self.finished += [(act, list(tower)) for tower in new.elements()]

    def _line_up(self) -> list[Author]:
        """By colour and not by any count, so that the order ranks nobody."""
        everyone = set[Author]().union(*self.companies)
        everyone |= {author for author, tally in self.tallies.items() if author.people and +tally}
        order = (*COLOURS, "")
        return sorted(
            everyone, key=lambda one: (order.index(one.colour), not one.is_child, one.people)
        )

    def _children(self, authors: Iterable[Author]) -> set[int]:
        return {pk for author in authors for pk in author.people if not self.people[pk].adult}

    def _replay(self) -> Iterator[Act]:
        times = playing_times(self.log, self.seating)
        for event, outcome in history.retrace(self.position, self.log.standing):
            yield Act(
                number=event.number,
                action=read_action(event.action),
                outcome=outcome,
                author=self.seating.author(event),
                with_help=self.seating.with_help(event),
                seats=self.seating.before(event),
                seconds=times[event.number],
                wait=times[event.number] - self.seconds,
            )

    def _count(self, act: Act) -> None:
        tally = self.tallies[act.author]
        tally["actions"] += 1
        tally["with_help"] += act.with_help
        tally["rolls"] += isinstance(act.action, Roll)
        tally["moves"] += isinstance(act.action, Move)


def summed(tallies: Iterable[Tally]) -> Tally:
    total: Tally = Counter()
    for tally in tallies:
        total.update(tally)
    return total


def towers(rounds: Iterable[PlayedRound]) -> list[list[Colour]]:
    """Those that were finished, each from bottom to top."""
    return [tower for played in rounds for tower in played.position.finished_towers]
