"""The simulated pupils' names."""

from dataclasses import replace
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from classrooms.names import clean_name
from classrooms.rosters import files
from classrooms.rosters.listing import Doubt
from classrooms.rosters.refusals import RosterError
from classrooms.rosters.splitting import Order

FIRST_NAMES = """
    Léa Adam Inès Noah Jade Malo Zoé Yanis Alice Timéo Nour Hugo Maya Éden Lina Sacha Rose Ilyas
    Chloé Tom Aya Gaspard Emma Kenzo Lou Oscar Mila Amir Anna Théo Sofia Nino Iris Ali Eva Paul
""".split()  # noqa: SIM905
LONGEST_FILE = 1_000_000
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def read_names(path: Path) -> list[str]:
    """A spreadsheet is read as a class list. In any other file, each line is a name as it is."""
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"{path} can't be read: {error.strerror}.") from error
    if len(data) > LONGEST_FILE:
        raise CommandError(f"{path} is too large to be a list of names.")
    read = _first_names if path.suffix.lower() in SPREADSHEETS else _lines
    names = []
    for number, line in enumerate(read(path, data), 1):
        try:
            names.append(clean_name(line))
        except ValidationError as error:
            if error.code != "no-name":
                raise CommandError(f"{path}, line {number}: {error.message}") from error
    if not names:
        raise CommandError(f"{path} holds no name: write one on each line.")
    return names


def _lines(path: Path, data: bytes) -> list[str]:
    text = data.decode("utf-8-sig", errors="replace")
    if "\N{REPLACEMENT CHARACTER}" in text or "\0" in text:
        raise CommandError(f"{path} is not UTF-8: save it again in that encoding.")
    return text.splitlines()


def _first_names(path: Path, data: bytes) -> list[str]:
    try:
        listings = [listing for listing in files.read(data) if listing.found]
        if not listings:
            raise RosterError("nobody")
    except RosterError as error:
        raise CommandError(f"{path}: {error}") from error
    if any(listing.doubt is Doubt.COLUMNS for listing in listings):
        raise CommandError(f"{path} does not show which column has the first names: keep only it.")
    # Nobody can be asked how the names are written, so they stay whole.
    whole = [
        replace(one, columns=one.columns._replace(order=Order.FIRST_ONLY)) if one.doubt else one
        for one in listings
    ]
    return [line.name.first for listing in whole for line in listing.pupils()]
