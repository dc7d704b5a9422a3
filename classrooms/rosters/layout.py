"""Finds the pupils among a sheet's titles, headings, adults, totals and footers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from .cells import Row, bare, could_be_name, is_name, is_title, vocabulary, words
from .columns import from_cells, from_headings
from .headings import WHOLE_NAMES, Holds, heading_score, positions
from .listing import Columns, Listing
from .refusals import RosterError
from .splitting import evident_split, familiar

HEADING_WITHIN_ROWS = 100
HEADING_WITHIN_COLUMNS = 12
MAX_LEFT_OUT = 30
ADULTS = vocabulary(
    """
    teacher teachers instructor staff aide assistant proctor admin administrator guardian parent
    relative organizer organiser coorganizer owner enseignant enseignante professeur personnel
    administrateur responsable tuteur aesh atsem organisateur organisatrice leerkracht leraar docent
    ouder beheerder organisator lehrer lehrerin lehrkraft eltern profesor docente organizador
    """
)
GONE = vocabulary(
    "tobedeleted deleted inactive withdrawn left archived disabled suspended inactif supprime "
    "radie radiee sorti sortie inactief uitgeschreven verwijderd"
)
SWITCHED_OFF = vocabulary("false faux onwaar falsch no non nee 0")
CLASS_TITLE = re.compile(r"(?:classe?|klas(?:se)?|groep|groupe?)\b\s*:?\s*(.+)", re.IGNORECASE)


def find_pupils(sheets: dict[str, list[Row]]) -> Listing:
    """One listing for the whole file. Where several sheets hold pupils, each is a class."""
    found = [listing for title, rows in sheets.items() if (listing := _read_sheet(title, rows))]
    found = [listing for listing in found if any(listing.headings)] or found
    if not found:
        raise RosterError("nobody")
    main, *others = found
    columns = main.columns
    for entry in (entry for other in others for entry in other.entries()):
        row = [""] * len(main.headings)
        first, last, _ = entry.name
        if columns.last is None:
            row[columns.first] = f"{last}, {first}" if last else first
        else:
            row[columns.first], row[columns.last] = first, last
        if columns.group is not None:
            row[columns.group] = entry.group
        main.rows.append(row)
    if columns.group is not None and not any(row[columns.group] for row in main.rows):
        main = replace(main, columns=replace(columns, group=None))
    return main.narrowed()


def _read_sheet(title: str, rows: list[Row]) -> Listing | None:
    if not rows or not ADULTS.isdisjoint(word.removesuffix("s") for word in words(title)):
        return None
    top = max(range(len(rows[:HEADING_WITHIN_ROWS])), key=lambda at: heading_score(rows[at]))
    if not heading_score(rows[top]):
        top, rows = 0, [[], *_one_name_a_row(rows)]
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    headings = rows[top]
    body = list(_body(title, rows, top))
    filled = [row for row in body if any(row[:width])]
    if not filled:
        return None
    cells = [row[:width] for row in filled]
    guess = from_headings(headings, cells) if any(headings) else from_cells(cells)
    if guess is None:
        return None
    columns, doubt = guess
    if columns.group is None:
        columns = replace(columns, group=width)
    pupils, left_out = _sort_out(body, columns, positions(headings))
    return Listing([*headings, ""], pupils, columns, doubt, left_out) if pupils else None


def _one_name_a_row(rows: list[Row]) -> list[Row]:
    """Turn "Léa, Tom, Zoé", typed on one line or a table to a line, into a column."""
    filled = [row for row in rows if any(row)]
    columns = zip_longest(*filled[:HEADING_WITHIN_ROWS], fillvalue="")
    if len(filled) != 1 and sum(familiar(column) > 0 for column in columns) < 3:
        return rows
    cells = [cell for row in filled for cell in row if cell]
    one_pupil = len(cells) == 2 and cells[0].isupper() != cells[1].isupper()
    if one_pupil or not all(is_name(bare(cell)) for cell in cells):
        return rows
    return [[cell] for cell in cells]


def _body(title: str, rows: list[Row], top: int) -> Iterator[Row]:
    """The rows under the headings, each with one more cell: the class named above it."""
    headings = rows[top]
    group = title
    for at, row in enumerate(rows):
        if at != top and (named := _class_named(row)):
            group = named
        elif at <= top:
            continue
        elif any(headings) and _heads_a_list(row, headings):
            # The same headings start another page or class; others start another kind of list.
            if words(" ".join(row)) != words(" ".join(headings)):
                return
        else:
            yield [*row, group]


def _class_named(row: Row) -> str:
    """From a title such as "Classe : CE2 B", in one cell or cut after its first word."""
    filled = [cell for cell in row if cell]
    if len(filled) == 1 or (len(filled) == 2 and len(words(filled[0])) == 1):
        title = CLASS_TITLE.fullmatch(" ".join(filled))
        return title[1] if title else ""
    return ""


def _heads_a_list(row: Row, headings: Row) -> bool:
    """Whether a row is headings again. "Student" in a pupil's role column doesn't make it so."""
    kinds = positions(row[:HEADING_WITHIN_COLUMNS]).keys()
    names = kinds & {Holds.FIRST, Holds.LAST, *WHOLE_NAMES} - {Holds.PUPIL}
    return row == headings or (bool(names) and len(kinds) > 1)


def _sort_out(
    body: list[Row], columns: Columns, found: dict[Holds, int]
) -> tuple[list[Row], list[str]]:
    """The pupils' rows with their names made ready, and the lines that were left out."""
    pupils: list[Row] = []
    left_out: list[str] = []
    seen: set[tuple[str, ...]] = set()
    is_wide = sum(_filled(row) > 1 for row in body) * 2 > sum(_filled(row) > 0 for row in body)
    for at, row in enumerate(body):
        first, last = _names(row, columns, found)
        # In a table, a cell that stands alone above or below the others is a title or a footer.
        apart = is_wide and _filled(row) == 1 and (not pupils or not _filled(body[at - 1]))
        is_pupil = (
            could_be_name(first)
            and not last.endswith(":")
            and (not is_title(first) or (could_be_name(last) and not is_title(last)))
            and not (apart and not evident_split(first))
            and _is_enrolled(row, found)
        )
        if not is_pupil:
            # "Hugo: asthma" looks like a caption, but she must see that he was left out.
            if any(map(could_be_name, (first, last))) or is_name(first.partition(":")[0]):
                left_out.append(f"{first} {last}".strip())
            continue
        # Two Adams are two children, unless the file says that they are one.
        identity = row[found[Holds.IDENTITY]] if Holds.IDENTITY in found else ""
        key = (first, last, identity, "" if columns.group is None else row[columns.group])
        if key in seen and (identity or Holds.ARRIVAL in found):
            continue
        seen.add(key)
        row[columns.first] = first
        if columns.last is not None:
            row[columns.last] = last if could_be_name(last) else ""
        pupils.append(row)
    return pupils, left_out[:MAX_LEFT_OUT]


def _filled(row: Row) -> int:
    return len(row) - 1 - row[:-1].count("")


def _names(row: Row, columns: Columns, found: dict[Holds, int]) -> tuple[str, str]:
    """The names that a child goes by, where the file gives them beside the official ones."""

    def cell(holds: Holds) -> str:
        return row[found[holds]] if holds in found and could_be_name(row[found[holds]]) else ""

    first = bare(cell(Holds.USUAL_FIRST) or row[columns.first])
    if columns.last is None:
        return first, ""
    last = bare(cell(Holds.USUAL_LAST) or row[columns.last])
    if not first and is_name(last) and (both := evident_split(last)):
        return both.first, both.last
    if columns.last == found.get(Holds.NAME):  # "Name" may repeat the first name.
        last = last.removeprefix(f"{first} ").removesuffix(f" {first}").rstrip(",")
    elif columns.first == found.get(Holds.NAME):
        first = first.removesuffix(f" {last}").removeprefix(f"{last} ")
    return first, f"{cell(Holds.PARTICLE)} {last}".strip()


def _is_enrolled(row: Row, found: dict[Holds, int]) -> bool:
    role = words(row[found[Holds.ROLE]]) if Holds.ROLE in found else []
    status = words(row[found[Holds.STATUS]]) if Holds.STATUS in found else []
    enabled = words(row[found[Holds.ENABLED]]) if Holds.ENABLED in found else []
    return (
        ADULTS.isdisjoint(role + status)
        and GONE.isdisjoint(["".join(status)])
        and SWITCHED_OFF.isdisjoint(enabled)
    )
