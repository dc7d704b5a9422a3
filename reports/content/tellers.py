"""Each game tells its own rounds. The rest of a report asks it, and knows neither."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from games.engine.competitive import Competitive
from games.engine.cooperative import Cooperative
from reports.content import competitive, cooperative
from reports.content.parts import Cell, Column, Figure, Part, Point
from reports.content.words import Names
from reports.measures.rounds import PlayedRound, Tally


class Teller(Protocol):
    """`played` is one round of the teller's own game, and `rounds` all of them in a session."""

    def game(self, played: Any) -> str: ...

    def result(self, played: Any, names: Names) -> str: ...

    def story(self, played: Any) -> Iterable[Point]: ...

    def charts(self, played: Any, names: Names) -> Iterable[Part]: ...

    def columns(self) -> Sequence[Column]: ...

    def cells(self, tally: Tally, is_child: bool) -> Sequence[Cell]: ...

    def figures(self, rounds: Any) -> Iterable[Figure]: ...

    def went_well(self, rounds: Any) -> Iterable[Point]: ...

    def to_talk_about(self, rounds: Any) -> Iterable[Point]: ...

    def moments(self, played: Any) -> Iterable[tuple[int, Point]]:
        """For the class, each with its rank of interest: 0 is the most telling."""

    def questions(self, rounds: Any) -> Iterable[Point]: ...

    def for_a_family(self, played: Any) -> str:
        """What the table did, without a name."""

    def deeds(self, tally: Tally, name: str) -> Iterable[Point]:
        """What one pupil, or one team, did."""


TELLERS: dict[str, Teller] = {Cooperative.mode: cooperative, Competitive.mode: competitive}


def teller_of(played: PlayedRound) -> Teller:
    return TELLERS[played.position.mode]


def by_game(rounds: Sequence[PlayedRound]) -> Iterator[tuple[Teller, list[PlayedRound]]]:
    """Each game among these rounds, with its own."""
    for teller in TELLERS.values():
        if own := [played for played in rounds if teller_of(played) is teller]:
            yield teller, own
