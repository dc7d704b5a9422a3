"""A class list once read: its rows, and which columns mean what."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from .cells import Row, could_be_name
from .splitting import Name, Order, split


class Doubt(StrEnum):
    """What the file alone cannot settle."""

    COLUMNS = "columns"
    ORDER = "order"


@dataclass(frozen=True)
class Columns:
    first: int
    """First names; or, when there is no `last`, whole names written in `order`."""
    last: int | None = None
    group: int | None = None
    order: Order = Order.FIRST_ONLY


class Entry(NamedTuple):
    row: int
    name: Name
    group: str


@dataclass(frozen=True)
class Listing:
    headings: Row
    rows: list[Row]
    columns: Columns
    doubt: Doubt | None = None
    left_out: list[str] = field(default_factory=list)
    """Lines that we took for something else than a pupil, for her to check."""

    def entries(self) -> list[Entry]:
        first, last, group = self.columns.first, self.columns.last, self.columns.group
        return [
            Entry(
                number,
                split(row[first], self.columns.order)
                if last is None or (not row[last] and "," in row[first])
                else Name(row[first], row[last]),
                "" if group is None else row[group],
            )
            for number, row in enumerate(self.rows)
            if row[first]
        ]

    def narrowed(self, spare: int = 6) -> Self:
        """Only the columns in use, and a few others that she might choose in their place."""
        used = [self.columns.first, self.columns.last, self.columns.group]
        sample = self.rows[:30]
        others = [
            column
            for column in range(len(self.headings))
            if column not in used
            and sum(_is_wordy(row[column]) for row in sample) * 2 > len(sample)
        ]
        kept = sorted({column for column in used if column is not None} | set(others[:spare]))
        last, group = (None if column is None else kept.index(column) for column in used[1:])
        return replace(
            self,
            headings=[self.headings[column] for column in kept],
            rows=[[row[column] for column in kept] for row in self.rows],
            columns=Columns(kept.index(self.columns.first), last, group, self.columns.order),
        )

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "columns": asdict(self.columns)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        columns = Columns(**{**data["columns"], "order": Order(data["columns"]["order"])})
        return cls(**{**data, "columns": columns, "doubt": data["doubt"] and Doubt(data["doubt"])})


def _is_wordy(cell: str) -> bool:
    return could_be_name(cell) and not (len(cell) > 10 and any(map(str.isdigit, cell)))
