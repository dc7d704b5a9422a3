"""All that a report over several sessions needs of one, small enough to keep.

It holds no name and none of the teacher's words, and is in the language that it was made in.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import msgspec

from games.engine.seats import Colour
from reports import measures
from reports.content.modes import wording_of
from reports.content.words import days_of
from reports.measures import PlayedSession
from reports.measures.logs import Rows, sessions_of
from reports.measures.rounds import Count, PlayedRound, Tally, summed, towers
from reports.measures.seating import Role

Counts = Mapping[Count, int]
ByMode = Mapping[str, Counts]


class RoundSummary(msgspec.Struct):
    table: int
    mode: str
    game: str
    for_a_family: str
    seconds: float
    towers: list[list[Colour]]
    totals: Counts
    pupils: list[int]
    moments: list[datetime]  # Enough of them to tell its days, in any time zone.


class Share(msgspec.Struct):
    """One pupil's part in a session."""

    rounds: list[int]  # Places in the session's list, in the order in which they played them.
    seconds: float
    towers: list[list[Colour]]
    own: ByMode
    team: ByMode
    answers: dict[str, str]
    partners: list[int]


class Summary(msgspec.Struct):
    rounds: list[RoundSummary]  # Those that were begun.
    shares: dict[int, msgspec.Raw]  # Decoded all at once, years of them would fill the memory.

    def share(self, pupil: int) -> Share:
        return msgspec.json.decode(self.shares[pupil], type=Share)

    @property
    def pupils(self) -> set[int]:
        return {pk for played in self.rounds for pk in played.pupils}


@dataclass
class Past:
    """A session, with its summary. That is packed, since a worker may be sent years of them."""

    pk: int
    title: str
    held_at: datetime
    anonymous: bool
    packed: bytes

    @cached_property
    def summary(self) -> Summary:
        return msgspec.json.decode(zlib.decompress(self.packed), type=Summary)


def pack(text: str) -> bytes:
    return zlib.compress(text.encode(), level=1)


def written(rows: Rows) -> dict[int, str]:
    """Each session's summary, by its id."""
    return {
        log.pk: msgspec.json.encode(_summary(measures.measure(log))).decode()
        for log in sessions_of(rows)
    }


def days(past: Past, rounds: Iterable[RoundSummary]) -> str:
    return days_of([moment for played in rounds for moment in played.moments] or [past.held_at])


def shares_of(pupil: int, sessions: Iterable[Past]) -> Iterator[tuple[Past, Share]]:
    for past in sessions:
        if pupil in past.summary.shares:
            yield past, past.summary.share(pupil)


def in_mode(mode: str, counts: Iterable[ByMode]) -> Tally:
    return summed(Tally(one.get(mode, {})) for one in counts)


def _summary(session: PlayedSession) -> Summary:
    partners = defaultdict(set)
    for one, other in {pair for played in session.begun for pair in played.pairs}:
        partners[one].add(other)
        partners[other].add(one)
    answered = {answer.pupil for answer in session.answers if answer.pupil}
    shares = {pk: _share(session, pk, sorted(partners[pk])) for pk in session.pupils | answered}
    encoded = {pk: msgspec.Raw(msgspec.json.encode(share)) for pk, share in shares.items()}
    return Summary([_round(played) for played in session.begun], encoded)


def _round(played: PlayedRound) -> RoundSummary:
    wording = wording_of(played)
    # Every time zone is a whole number of quarters of an hour from UTC.
    quarters = {event.at.timestamp() // 900: event.at for event in played.log.events}
    return RoundSummary(
        table=played.table,
        mode=played.position.mode,
        game=wording.game(played),
        for_a_family=wording.for_a_family(played),
        seconds=played.seconds,
        towers=towers([played]),
        totals=played.totals,
        pupils=sorted(played.pupils),
        moments=list(quarters.values()),
    )


def _share(session: PlayedSession, pk: int, partners: list[int]) -> Share:
    rounds, begun = session.rounds_of(pk), session.begun
    return Share(
        rounds=[begun.index(played) for played in rounds],
        seconds=sum(played.seconds_with(pk) for played in rounds),
        towers=session.towers_of(pk),
        own=_by_mode(rounds, pk, Role.PUPIL),
        team=_by_mode(rounds, pk, Role.TEAM),
        answers=session.answers_of(pk),
        partners=partners,
    )


def _by_mode(rounds: Sequence[PlayedRound], pk: int, role: Role) -> ByMode:
    found: defaultdict[str, Tally] = defaultdict(Tally)
    for played in rounds:
        for author, tally in played.tallies.items():
            if author.role == role and pk in author.people:
                counts = +tally
                # Among several children, the log can't say whose help it was.
                if sum(not played.people[one].adult for one in author.people) > 1:
                    del counts["with_help"]
                found[played.position.mode] += counts
    return found
