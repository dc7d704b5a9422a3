"""From the bytes of a file to its grids: one for a text, and one for each sheet of a workbook."""

import csv
import io
import logging
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from classrooms import worker

from .cells import Row, tidy
from .columns import guess
from .headings import heading_score
from .listing import Grid, Listing
from .refusals import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, RosterError

logger = logging.getLogger(__name__)

NEVER_READ = {
    "pdf": rb"\s*%PDF",
    "picture": rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp",
}
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MARKUP = re.compile(r"\s*(<\?xml|<!doctype|<html|<table|\{|\[\s*[\[{\"])", re.IGNORECASE)
# Left free to choose, it takes most French lists for something else than Windows-1252.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
NO_SEPARATOR = "\x1f"
SEPARATORS = (NO_SEPARATOR, "\t", ";", ",", "|")
ROOM_FOR_TITLES = 100
SHORT_BYTES = 8_000
SAMPLE = 64_000


def read(data: bytes) -> list[Listing]:
    """The content tells the kind of file, not its name."""
    for reason, signature in NEVER_READ.items():
        if re.match(signature, data[:64], re.DOTALL):
            raise RosterError(reason)
    if len(data) > MAX_BYTES:
        raise RosterError("too-big")
    if len(data) <= SHORT_BYTES and not data.startswith((ZIP, OLD_OFFICE)):
        return _listings(data)
    # No table waits for a long list, and a workbook that stops calamine stops only the worker.
    try:
        return worker.SHORT.run(_listings, data)
    except worker.TimedOut:
        raise RosterError("too-slow") from None
    except worker.JobFailed:
        logger.warning("A class list could not be read.", exc_info=True)
        raise RosterError("unreadable") from None


def _listings(data: bytes) -> list[Listing]:
    try:
        sheets = _sheets(data) if data.startswith((ZIP, OLD_OFFICE)) else [("", _text_rows(data))]
        grids = {title: grid for title, rows in sheets if (grid := _grid(rows))}
    except PasswordError:
        raise RosterError("password") from None
    except (CalamineError, zipfile.BadZipFile, csv.Error):
        raise RosterError("unreadable") from None
    rows = [row for grid in grids.values() for row in grid.values()]
    if not rows:
        raise RosterError("nobody")
    if sum(len("".join(row)) for row in rows) > MAX_BYTES:
        raise RosterError("too-big")
    if len(rows) <= MAX_ROWS + ROOM_FOR_TITLES:
        listings = guess(grids)
        if sum(listing.found for listing in listings) <= MAX_ROWS:
            return listings
    raise RosterError("too-long")


def _grid(rows: Iterable[Row]) -> Grid:
    filled = ((number, row) for number, row in enumerate(rows, 1) if any(row))
    grid = dict(islice(filled, MAX_ROWS + ROOM_FOR_TITLES + 1))
    width = max(map(len, grid.values()), default=0)
    return {number: row + [""] * (width - len(row)) for number, row in grid.items()}


def _tidy(cells: Iterable[object]) -> Row:
    """A workbook holds even 3 as 3.0."""
    texts = (f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells)
    return [text and tidy(text) for text in islice(texts, MAX_COLUMNS)]


def _sheets(data: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    if data.startswith(ZIP):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise RosterError("too-big-unpacked")
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            yield tidy(sheet.name), map(_tidy, rows)


def _text_rows(data: bytes) -> Iterator[Row]:
    # A class's names may mix alphabets, which looks like a mess: UTF-8 wins wherever it fits.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    decoded = min(readings, key=lambda one: "utf_8" not in one.could_be_from_charset, default=None)
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", str(decoded or ""))
    text = re.sub(r'\A"?sep=.*', "", text)
    sample = text[:SAMPLE]
    is_binary = len(re.findall(r"[\x00-\x08\x0e-\x19]", sample)) > 2 + len(sample) / 50
    if decoded is None or is_binary or MARKUP.match(sample):
        raise RosterError("unreadable")
    return _split(text, max(SEPARATORS, key=lambda separator: _fit(sample, separator)))


def _split(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text)
    # A quote that is never closed must not swallow the pupils below it.
    for part in ([line] for line in lines) if text.count('"') % 2 else [lines]:
        yield from map(_tidy, csv.reader(part, delimiter=separator, skipinitialspace=True))


def _fit(sample: str, separator: str) -> tuple[int, float]:
    """A separator fits if it reveals headings, or else cuts most lines into as many cells."""
    rows = list(islice(filter(any, _split(sample, separator)), 100))
    headed = max(((heading_score(row), len(row)) for row in rows), default=(0, 0))
    if headed[0]:
        return headed
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if separator == NO_SEPARATOR or not widths:
        return 0, 0.49 if separator == NO_SEPARATOR else 0
    # Names hold commas, but never tabs or semicolons.
    regular = max(widths.values()) if separator == "," else widths.total() * 2
    return 0, regular / len(rows)
