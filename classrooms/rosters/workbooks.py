"""Rows from an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from .cells import Row, tidy
from .refusals import MAX_COLUMNS, MAX_UNPACKED_BYTES, RosterError

EXCEL_ROWS = 1_048_576


def workbook_rows(data: bytes) -> Iterator[tuple[str, Row]]:
    """Each row of each visible sheet, with the sheet's name."""
    try:
        _check_archive(data)
        yield from _rows(data)
    except RosterError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own.
        raise RosterError("unreadable") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more than the size that an entry declares.
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise RosterError("too-big-unpacked")
        names = set(archive.namelist())
        if "word/document.xml" in names:
            raise RosterError("document")
        if "mimetype" in names:
            is_sheet = b"spreadsheet" in archive.read("mimetype")
            raise RosterError("other-spreadsheet" if is_sheet else "document")
        if names & {"Index/Document.iwa", "xl/workbook.bin"}:
            raise RosterError("other-spreadsheet")


def _rows(data: bytes) -> Iterator[tuple[str, Row]]:
    import openpyxl  # Slow to import, and the server itself never needs it.

    with warnings.catch_warnings(action="ignore"):  # About styles, which we don't read.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        with closing(book):
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    continue
                # Some programs declare a wrong size.
                sheet.reset_dimensions()
                for values in islice(sheet.iter_rows(values_only=True), EXCEL_ROWS):
                    row = ["" if v is None else tidy(str(v)) for v in values[:MAX_COLUMNS]]
                    yield tidy(sheet.title), row
