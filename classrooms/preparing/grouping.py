"""Forms the tables. Pupils are just their ids here."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from games.engine.cooperative import Cooperative

SMALLEST, USUAL, LARGEST = min(Cooperative.players), 4, max(Cooperative.players)
Pair = tuple[int, int]
Group = tuple[int, ...]

# What a seating costs, by rising importance. Having played together costs 1 each time.
UNEVEN = 1_000
BROKEN_WISH = 1_000_000
WRONG_SIZE = 1_000_000_000
TRIES, TRIES_FOR_A_WISH = 3, 20


@dataclass(frozen=True)
class Wishes:
    apart: Collection[Pair] = ()
    together: Collection[Pair] = ()

    def unmet(self, tables: Iterable[Iterable[int]]) -> "Wishes":
        """The wishes that this seating breaks. Those about an absent pupil are not broken."""
        table = {pupil: number for number, pupils in enumerate(tables) for pupil in pupils}

        def where(pairs: Collection[Pair], *, shared: bool) -> list[Pair]:
            seated = [(a, b) for a, b in pairs if a in table and b in table]
            return [(a, b) for a, b in seated if (table[a] == table[b]) is shared]

        return Wishes(where(self.apart, shared=True), where(self.together, shared=False))


def table_sizes(pupils: int, usual: int = USUAL, count: int | None = None) -> list[int]:
    """Even tables, the smaller first. Only a class of one or two has a table under three."""
    if count is None:
        count = max(pupils // usual, math.ceil(pupils / (usual + 1)))
    count = max(1, math.ceil(pupils / LARGEST), min(count, pupils // SMALLEST))
    size, larger = divmod(pupils, count)
    return [size] * (count - larger) + [size + 1] * larger


def form_tables(
    pupils: Sequence[int],
    sizes: Sequence[int],
    wishes: Wishes,
    met: Mapping[Pair, int],
    chance: Random,
) -> list[list[int]]:
    """Seat everyone: by her wishes first, then in tables of these sizes, then with new partners.

    `met` counts how often two pupils have shared a table.
    """
    costs: dict[int, dict[int, int]] = {pupil: defaultdict(int) for pupil in pupils}
    weighted = [
        *met.items(),
        *((pair, 2 * BROKEN_WISH) for pair in wishes.apart),
        *((pair, -BROKEN_WISH) for pair in wishes.together),
    ]
    for (a, b), cost in weighted:
        if a in costs and b in costs:
            costs[a][b] += cost
            costs[b][a] += cost

    tried: list[_Arrangement] = []
    # A try costs the square of the class's size, and a large class has room to spare anyway.
    for attempt in range(1, (TRIES_FOR_A_WISH if len(pupils) <= 60 else 1) + 1):
        seating = _Arrangement(sizes, costs)
        groups = _inseparable(chance.sample(pupils, len(pupils)), wishes)
        for group in sorted(groups, key=len, reverse=True):
            seating.seat(group)
        seating.improve(groups)
        seating.improve([(pupil,) for pupil in pupils])
        tried.append(seating)
        best = min(tried, key=_Arrangement.cost).tables
        if attempt >= TRIES and wishes.unmet(best) == Wishes([], []):
            break
    return sorted(best, key=len)


def _inseparable(pupils: Sequence[int], wishes: Wishes) -> list[Group]:
    """Pupils to keep together move as one, as long as they fit at a table."""
    group: dict[int, Group] = {pupil: (pupil,) for pupil in pupils}
    for a, b in wishes.together:
        if a in group and b in group and group[a] != group[b]:
            joined = group[a] + group[b]
            if len(joined) <= LARGEST:
                group.update(dict.fromkeys(joined, joined))
    return list(dict.fromkeys(group.values()))


class _Arrangement:
    def __init__(self, sizes: Sequence[int], costs: Mapping[int, Mapping[int, int]]) -> None:
        self.sizes = sizes
        self.costs = costs
        self.tables: list[list[int]] = [[] for _ in sizes]
        self.table_of: dict[int, int] = {}

    def cost(self) -> int:
        return sum(
            self._size_cost(number, len(table))
            + sum(self.costs[a].get(b, 0) for a, b in combinations(table, 2))
            for number, table in enumerate(self.tables)
        )

    def seat(self, group: Group) -> None:
        self._put(group, min(range(len(self.tables)), key=lambda at: self._change(at, (), group)))

    def improve(self, groups: Sequence[Group]) -> None:
        """Move and swap groups for as long as that lowers the cost."""
        improved = True
        while improved:
            improved = False
            for group in groups:
                for there in range(len(self.tables)):
                    improved |= self._exchange(group, there, ())
            for group, other in combinations(groups, 2):
                improved |= self._exchange(group, self.table_of[other[0]], other)

    def _exchange(self, group: Group, there: int, other: Group) -> bool:
        here = self.table_of[group[0]]
        if (
            here == there
            or self._change(here, group, other) + self._change(there, other, group) >= 0
        ):
            return False
        self._put(group, there)
        self._put(other, here)
        return True

    def _put(self, group: Group, number: int) -> None:
        for pupil in group:
            if pupil in self.table_of:
                self.tables[self.table_of[pupil]].remove(pupil)
            self.tables[number].append(pupil)
            self.table_of[pupil] = number

    def _change(self, number: int, leaving: Group, coming: Group) -> int:
        table = self.tables[number]
        change = 0
        if len(leaving) != len(coming):
            size = len(table) - len(leaving) + len(coming)
            change = self._size_cost(number, size) - self._size_cost(number, len(table))
        for staying in table:
            if staying not in leaving:
                costs = self.costs[staying]
                for pupil in coming:
                    change += costs.get(pupil, 0)
                for pupil in leaving:
                    change -= costs.get(pupil, 0)
        return change

    def _size_cost(self, number: int, size: int) -> int:
        wrong = max(SMALLEST - size, size - LARGEST, 0)
        return WRONG_SIZE * wrong + UNEVEN * (size - self.sizes[number]) ** 2
