"""The figures, set against what the project asks of one process on SQLite."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from games.engine.fields import Json


@dataclass(frozen=True)
class Target:
    name: str
    figure: Callable[[Json], float]
    at_least: float = -inf
    at_most: float = inf


def _ratio(kind: str, one: str, other: str) -> Callable[[Json], float]:
    return lambda figures: figures[kind][one] / figures[kind][other]


def _growth(figures: Json) -> float:
    """Over the second half: in the first, the allocator is still finding its size."""
    memory: list[float] = figures["rss_mb_over_time"]
    return memory[-1] - memory[len(memory) // 2]


TARGETS = [
    Target("Flat out, times oTree", _ratio("commands_per_s", "debloc", "otree"), at_least=4),
    Target("Flat out, times the floor", _ratio("commands_per_s", "debloc", "floor"), at_least=0.5),
    Target("A class, p99 in ms", lambda figures: figures["p99_ms"]["class"], at_most=25),
    Target(
        "With PDFs, p99 in ms", lambda figures: figures["p99_ms"]["class_with_pdfs"], at_most=50
    ),
    Target("A school, p99 in ms", lambda figures: figures["p99_ms"]["school"], at_most=60),
    Target("A school, memory in MB", lambda figures: figures["rss_mb"], at_most=250),
    Target("A school, growth in MB", _growth, at_most=2),
    Target("Move 1,000, times move 10", _ratio("p50_ms", "move_1000", "move_10"), at_most=1.2),
    Target(
        "10,000 games, times none", _ratio("p50_ms", "full_database", "empty_database"), at_most=1.2
    ),
    Target("Start-up in s", lambda figures: figures["start_up_s"], at_most=2),
    Target("Six-table report, in s", lambda figures: figures["report_s"]["six_tables"], at_most=1),
    Target("Sixty, times six", _ratio("report_s", "sixty_tables", "six_tables"), at_most=12),
    Target("A year, times six tables", _ratio("report_s", "class_year", "six_tables"), at_most=2),
    Target("Ten years, memory in MB", lambda figures: figures["report_rss_mb"], at_most=200),
]


def verdicts(figures: Json) -> Iterator[str]:
    for target in TARGETS:
        with suppress(KeyError):  # Its part was not run.
            figure = target.figure(figures)
            met = target.at_least <= figure <= target.at_most
            bound = f"<= {target.at_most}" if target.at_most < inf else f">= {target.at_least}"
            yield f"{target.name:<28}{figure:>8.2f}   {bound:<8}{'met' if met else 'MISSED'}"
