"""Playing time: the wait before each action, less pauses and waits for a missing device."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from classrooms.models import Kind
from classrooms.preparing.length import LONGEST_WAIT
from games.engine.actions import MASTER
from games.engine.seats import Colour
from games.models import Event
from reports.measures.logs import RoundLog
from reports.measures.seating import Seating


class Break(NamedTuple):
    start: datetime
    end: datetime
    colours: list[Colour] | None = None  # None: the whole table.

    def holds_up(self, colour: str) -> bool:
        """While one tablet is away, the others may well play on."""
        return self.colours is None or colour == MASTER or colour in self.colours


def playing_times(log: RoundLog, seating: Seating) -> dict[int, float]:
    """Seconds of play up to each of the game's events, by its number."""
    breaks = sorted(
        [*_pauses(log), *_silences(log), *_handovers(log, seating)], key=lambda b: b[:2]
    )
    times = {}
    elapsed, since = timedelta(), log.started_at
    for event in log.events:
        elapsed += min(_wait(since, event, breaks), timedelta(seconds=LONGEST_WAIT))
        times[event.number] = elapsed.total_seconds()
        since = event.at
    return times


def _wait(since: datetime, event: Event, breaks: list[Break]) -> timedelta:
    waited = timedelta()
    for gap in breaks:
        if gap.start < event.at and gap.end > since and gap.holds_up(event.action["by"]):
            waited += max(gap.start - since, timedelta())
            since = gap.end
    # The computer's clock may also have been put back.
    return waited + max(event.at - since, timedelta())


def _pauses(log: RoundLog) -> Iterator[Break]:
    switches = log.of_kind(Kind.PAUSED, Kind.RESUMED)
    last = max(event.at for event in log.events) if log.events else log.started_at
    for switch, end in zip(switches, [*(one.at for one in switches[1:]), last], strict=False):
        if switch.kind == Kind.PAUSED:
            yield Break(switch.at, end)


def _silences(log: RoundLog) -> Iterator[Break]:
    for away in log.of_kind(Kind.AWAY):
        if since := away.data["since"]:
            start = datetime.fromisoformat(since)
        else:  # The site restarted, and has forgotten when it last heard anyone.
            moments = [one.at for one in log.entries if one.kind != Kind.AWAY]
            moments += [event.at for event in log.events]
            start = max((at for at in moments if at < away.at), default=away.at)
        yield Break(start, away.at, away.data["colours"])


def _handovers(log: RoundLog, seating: Seating) -> Iterator[Break]:
    """A dead tablet is never heard again: its seat goes to another device, or to a robot."""
    times = {event.number: event.at for event in log.events}
    for old, new in pairwise(seating.changes):
        moved = [
            colour
            for colour, devices in new.devices.items()
            if devices != old.devices[colour] or (colour in new.robots) != (colour in old.robots)
        ]
        if moved:
            yield Break(times.get(new.since.version, log.started_at), new.since.at, moved)
