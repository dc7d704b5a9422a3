"""Our guess at the heading row and the name columns. The teacher sees it, and may correct it."""

import re
from dataclasses import replace
from itertools import islice

from .cells import Row, bare, is_name, words
from .headings import ADULTS, WHOLE_NAMES, Holds, heading_score, meaning, positions, role_column
from .listing import MIDDLE_INITIALS, Columns, Doubt, Grid, Listing
from .splitting import Order, evident_split, familiar, guess_order, in_capitals, is_particle

SAMPLE_ROWS = 200
CLASS_LIKE = re.compile(
    r"(\d\s?\w{1,4}|C[PEM]\d?|[GMP]S|(year|grade|groep|[YP])\s?\d)\b.{0,12}", re.I
)
Guess = tuple[Columns, Doubt | None]


def guess(grids: dict[str, Grid]) -> list[Listing]:
    listings = [_listing(title, grid) for title, grid in grids.items()]
    if any(one.found and one.heading for one in listings):  # Then the other sheets are notes.
        return [one if one.heading else replace(one, found=0) for one in listings]
    return listings


def _listing(title: str, grid: Grid) -> Listing:
    heading = _heading_row(grid)
    if heading:
        below = [row for number, row in grid.items() if number > heading]
        guessed = _from_headings(grid[heading], below) if below else None
    else:
        grid = _one_name_a_row(grid)
        guessed = _from_cells(list(grid.values()))
    listing = Listing(title, grid, heading, *(guessed or (Columns(0), None)))
    of_adults = not ADULTS.isdisjoint(word.removesuffix("s") for word in words(title))
    return replace(listing, found=len(listing.pupils())) if guessed and not of_adults else listing


def _heading_row(grid: Grid) -> int | None:
    """ "Student" heads a column of names, but not a column that says so in every row."""
    roles = role_column(grid.values())
    scores = {
        number: heading_score([cell for at, cell in enumerate(row) if at != roles])
        for number, row in islice(grid.items(), 100)
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def _one_name_a_row(grid: Grid) -> Grid:
    """Turn "Léa, Tom, Zoé", typed on one line or a table to a line, into a column."""
    columns = zip(*islice(grid.values(), SAMPLE_ROWS), strict=True)
    if len(grid) != 1 and sum(familiar(column) > 0 for column in columns) < 3:
        return grid
    cells = [cell for row in grid.values() for cell in row if cell]
    one_pupil = len(cells) == 2 and cells[0].isupper() != cells[1].isupper()
    if one_pupil or not all(is_name(bare(cell)) for cell in cells):
        return grid
    return {number: [cell] for number, cell in enumerate(cells, 1)}


def _from_headings(headings: Row, rows: list[Row]) -> Guess | None:
    found = positions(headings)
    filled = {holds: at for holds, at in found.items() if any(row[at] for row in rows)}
    group = filled.get(Holds.CLASS, filled.get(Holds.YEAR))
    first = filled.get(Holds.FIRST, filled.get(Holds.USUAL_FIRST))
    last = filled.get(Holds.LAST, filled.get(Holds.USUAL_LAST))
    name = filled.get(Holds.NAME)
    whole = next((holds for holds in WHOLE_NAMES if holds in filled), None)

    if first is not None:
        if name is not None and Holds.LAST not in filled:
            last = name  # "Naam" beside "Voornaam"
        return Columns(first, last, group), None
    if name is not None and Holds.LAST in filled:
        return Columns(name, last, group), None  # "Nombre" beside "Apellidos"
    if whole is None and last is None:
        # The names, if there are any, are under a heading that we don't know.
        unknown = [not meaning(heading) for heading in headings]
        guessed = _from_cells([[cell * unknown[at] for at, cell in enumerate(row)] for row in rows])
        return guessed and (guessed[0]._replace(group=group), Doubt.COLUMNS)
    if whole is None:
        return _beside_surnames(last, group, rows)

    column = filled[whole]
    order, sure = guess_order(_names(rows, column))
    if not sure and whole is Holds.LAST_THEN_FIRST:
        order, sure = Order.LAST_FIRST, True
    # A meeting's attendance report shows names as people say them.
    elif not sure and (whole is Holds.FIRST_THEN_LAST or Holds.ARRIVAL in found):
        order, sure = Order.FIRST_LAST, True
    elif order is Order.FIRST_ONLY and not any(map(evident_split, _names(rows, column))):
        # "Nom" over single words may be the surnames, with the first names under another heading.
        beside = _beside_surnames(column, group, rows)
        if beside and familiar(_names(rows, beside[0].first)) > familiar(_names(rows, column)):
            return beside
    return Columns(column, None, group, order), None if sure else Doubt.ORDER


def _from_cells(rows: list[Row]) -> Guess | None:
    named = _name_columns(rows)
    if not named:
        return None
    group = next((at for at in range(len(rows[0])) if _holds_classes(rows, at)), None)
    names = _names(rows, named[0])
    if len(named) == 1 or all(evident_split(name) for name in names):
        order, sure = guess_order(names)
        return Columns(named[0], None, group, order), None if sure else Doubt.ORDER

    left, right = named[:2]
    others = _names(rows, right)
    shouted = [sum(map(_is_shouted, texts)) * 2 > len(texts) for texts in (names, others)]
    initials = [sum(map(bool, map(MIDDLE_INITIALS.search, texts))) > 1 for texts in (others, names)]
    for left_is_last, right_is_last in (shouted, initials):
        if left_is_last != right_is_last:
            first, last = (right, left) if left_is_last else (left, right)
            return Columns(first, last, group), None
    first, last = (left, right) if _first_ness(names) > _first_ness(others) else (right, left)
    return Columns(first, last, group), Doubt.COLUMNS


def _beside_surnames(last: int | None, group: int | None, rows: list[Row]) -> Guess | None:
    others = [at for at in _name_columns(rows) if at not in (last, group)]
    if last is None or not others:
        return None
    first = max(others, key=lambda at: _first_ness(_names(rows, at)))
    return Columns(first, last, group), Doubt.COLUMNS


def _names(rows: list[Row], column: int) -> list[str]:
    return [name for row in rows[:SAMPLE_ROWS] if is_name(name := bare(row[column]))]


def _name_columns(rows: list[Row]) -> list[int]:
    """Columns of varied words, unlike a column of sexes, of yes and no, or of one town."""
    columns = {at: _names(rows, at) for at in range(len(rows[0]))}
    most = max(map(len, columns.values()))
    full = [at for at, names in columns.items() if names and len(names) * 2 > most]
    varied = [
        at
        for at in full
        if len(set(columns[at])) > min(len(columns[at]) // 2, 2)
        and any(len("".join(words(name))) > 1 for name in columns[at])
    ]
    return varied or full[:1]


def _holds_classes(rows: list[Row], column: int) -> bool:
    cells = [row[column] for row in rows[:SAMPLE_ROWS]]
    classes = [cell for cell in cells if CLASS_LIKE.fullmatch(cell) and re.search("[A-Za-z]", cell)]
    return len(classes) * 2 > len(cells) and len(set(classes)) * 2 <= len(cells)


def _is_shouted(name: str) -> bool:
    return any(in_capitals(word) for word in name.split())


def _first_ness(names: list[str]) -> int:
    """First names are familiar, come twice in a class, and don't begin with "de" or "van"."""
    particles = sum(" " in name and is_particle(name.split()[0]) for name in names)
    return familiar(names) + len(names) - len(set(names)) - particles
