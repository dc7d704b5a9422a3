"""From the bytes of a file to the pupils in it."""

import re
from collections import defaultdict

from classrooms import worker

from .cells import Row
from .layout import find_pupils
from .listing import Listing
from .refusals import MAX_BYTES, MAX_ROWS, RosterError
from .text import text_rows
from .workbooks import workbook_rows

SIGNATURES = {
    "pdf": rb"\s*%PDF",
    "picture": rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp",
    "old-excel": rb"\xd0\xcf\x11\xe0",
    "document": rb"\{\\rtf",
}
ROOM_FOR_TITLES = 100
SHORT_BYTES = 8_000


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def check_kind(data: bytes) -> None:
    """Refuse at once what we will never read. The content decides, not the file's name."""
    for reason, signature in SIGNATURES.items():
        if re.match(signature, data[:64], re.DOTALL):
            raise RosterError(reason)
    if len(data) > MAX_BYTES:
        raise RosterError("too-big")


def read_aside(data: bytes) -> Listing:
    """A long list is read by the worker, so that no table waits for it."""
    check_kind(data)
    if len(data) <= SHORT_BYTES and not is_workbook(data):
        return read(data)
    try:
        return worker.SHORT.run(read, data)
    except worker.TimedOut:
        raise RosterError("too-slow") from None


def read(data: bytes) -> Listing:
    check_kind(data)
    rows = workbook_rows(data) if is_workbook(data) else (("", row) for row in text_rows(data))
    sheets: dict[str, list[Row]] = defaultdict(list)
    count = 0
    for title, row in rows:
        if any(row):
            count += 1
            sheets[title].append(row)
        elif sheets[title] and sheets[title][-1]:
            sheets[title].append([])
        if count > MAX_ROWS + ROOM_FOR_TITLES:
            raise RosterError("too-long")
    listing = find_pupils(sheets)
    if len(listing.rows) > MAX_ROWS:
        raise RosterError("too-long")
    return listing
