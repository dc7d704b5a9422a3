"""Each mode words its own rounds, in the module of its name. The rest of a report knows none."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from games.engine.record import MODES
from games.modes import part_of
from reports.content.naming import Names
from reports.content.parts import Cell, Column, Figure, Part, Point
from reports.measures.rounds import Count, PlayedRound, Tally, summed


@runtime_checkable
class Wording(Protocol):
    """`played` is one round of its own mode, and `rounds` all of them in a session."""

    def game(self, played: Any) -> str: ...

    def result(self, played: Any, names: Names) -> str: ...

    def story(self, played: Any) -> Iterable[Point]: ...

    def charts(self, played: Any, names: Names) -> Iterable[Part]: ...

    def columns(self) -> Sequence[Column]: ...

    def cells(self, tally: Tally, is_child: bool) -> Sequence[Cell]: ...

    def figures(self, tally: Tally) -> Iterable[Figure]: ...

    def went_well(self, rounds: Any) -> Iterable[Point]: ...

    def to_talk_about(self, rounds: Any) -> Iterable[Point]: ...

    def moments(self, played: Any) -> Iterable[tuple[int, Point]]:
        """For the class, each with its rank of interest: 0 is the most telling."""

    def questions(self, rounds: Any) -> Iterable[Point]: ...

    def for_a_family(self, played: Any) -> str:
        """What the table did, without a name."""

    def deeds(self, tally: Tally, name: str) -> Iterable[Point]:
        """What one pupil, or one team, did."""


def wording_of(played: PlayedRound) -> Wording:
    return wording_for(played.position.mode)


def wording_for(mode: str) -> Wording:
    wording: Wording = part_of(__package__, mode)
    return wording


def figures(totals: Sequence[tuple[str, Mapping[Count, int]]]) -> Iterator[Figure]:
    """From each round's mode and totals."""
    for mode in MODES:
        if own := [Tally(counts) for its_mode, counts in totals if its_mode == mode]:
            yield from wording_for(mode).figures(summed(own))


def by_mode(rounds: Sequence[PlayedRound]) -> Iterator[tuple[Wording, list[PlayedRound]]]:
    """Each mode among these rounds, with its own."""
    for mode in MODES:
        if own := [played for played in rounds if played.position.mode == mode]:
            yield wording_of(own[0]), own
