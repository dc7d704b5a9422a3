"""Ways of sending commands to tables, whatever the server, and what comes of them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from time import perf_counter
from typing import Protocol

PACE_SECONDS = 2


class Table(Protocol):
    async def command(self) -> float:
        """Send one. Returns the seconds until the last tablet had the result."""


@dataclass(frozen=True)
class Latencies:
    seconds: list[float]

    def __len__(self) -> int:
        return len(self.seconds)

    def ms(self, percentile: float) -> float:
        """By nearest rank, so that each figure is the time that one command really took."""
        rank = ceil(len(self) * percentile / 100)
        return round(1000 * sorted(self.seconds)[rank - 1], 2)


async def flat_out(tables: Sequence[Table], seconds: float) -> int:
    """Each table sends its next command as soon as it has seen the last. Returns how many."""
    end = perf_counter() + seconds

    async def play(table: Table) -> int:
        done = 0
        while perf_counter() < end:
            await table.command()
            done += 1
        return done

    return sum(await asyncio.gather(*map(play, tables)))


async def paced(tables: Sequence[Table], seconds: float) -> Latencies:
    """Each table sends one command in every two seconds, at a random moment of them."""
    start, chance, taken = perf_counter(), Random(0), []

    async def play(table: Table) -> None:
        for slot in range(ceil(seconds / PACE_SECONDS)):
            await asyncio.sleep(start + (slot + chance.random()) * PACE_SECONDS - perf_counter())
            taken.append(await table.command())

    await asyncio.gather(*map(play, tables))
    return Latencies(taken)


async def in_turn(
    these: Sequence[Table], those: Sequence[Table], rounds: int
) -> tuple[Latencies, Latencies]:
    """One command at a time, from each side in turn: the machine's moods fall on both alike."""
    ours, theirs = [], []
    for _ in range(rounds):
        for this, that in zip(these, those, strict=True):
            ours.append(await this.command())
            theirs.append(await that.command())
    return Latencies(ours), Latencies(theirs)
