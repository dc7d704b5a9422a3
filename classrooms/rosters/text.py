"""Rows from CSV, TSV or pasted text, whatever its encoding and separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from .cells import Row, tidy
from .headings import heading_score
from .refusals import MAX_COLUMNS, RosterError

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes in western Europe, on a Mac, as "MS-DOS" and in central Europe; then Unix.
OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850", "cp1250", "iso8859_15")
USUAL_LETTERS = "àâäáãçéèêëîïíñôöóœùûüúÿß"
NO_SEPARATOR = "\x1f"
SEPARATORS = (NO_SEPARATOR, "\t", ";", ",", "|")
SAMPLE = 64_000


def decode(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 5:
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return max((data.decode(old, "replace") for old in OLD_ENCODINGS), key=_plausibility)


def _plausibility(text: str) -> int:
    """A wrong encoding puts symbols, rare letters and capitals in the middle of words."""
    score = 0
    for match in re.finditer(r"[^\x00-\x7f]", text[:SAMPLE]):
        letter, at = match.group(), match.start()
        before = text[max(at - 2, 0) : at]
        if letter in "’\xa0•–°«»":
            score += 1
        elif not letter.isalpha() or (letter.isupper() and before[-1:].islower()):
            score -= 2
        elif letter.islower() and len(before) == 2 and before.isalpha() and before.isupper():
            score -= 1
        else:
            score += 2 if letter.lower() in USUAL_LETTERS else 1
    return score


def text_rows(data: bytes) -> Iterator[Row]:
    text = decode(data)
    sample = text[:SAMPLE]
    if len(re.findall(r"[\x00-\x08\x0e-\x19\ufffd]", sample)) > 2 + len(sample) / 50:
        raise RosterError("unreadable")
    if re.match(r"\s*(<\?xml|<!doctype|<html|<table|\{|\[\s*[\[{\"])", sample, re.IGNORECASE):
        raise RosterError("document")
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub(r'\A"?sep=.*\n', "", text)
    try:
        yield from _split(text, max(SEPARATORS, key=lambda each: _fit(text[:SAMPLE], each)))
    except csv.Error:
        raise RosterError("unreadable") from None


def _split(text: str, separator: str) -> Iterator[Row]:
    def read(lines: Iterator[str]) -> Iterator[Row]:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            yield [tidy(cell) for cell in row[:MAX_COLUMNS]]

    lines = io.StringIO(re.sub(r"\n\s*\n", "\n\n", text))
    if text.count('"') % 2 == 0:
        yield from read(lines)
    else:  # A quote that is never closed must not swallow the pupils below it.
        for line in lines:
            yield from read(iter([line]))


def _fit(sample: str, separator: str) -> tuple[int, float]:
    """A separator fits if it reveals headings, or else cuts most lines into as many cells."""
    rows = [row for row in islice(_split(sample, separator), 100) if any(row)]
    headed = max(((heading_score(row), len(row)) for row in rows), default=(0, 0))
    if headed[0]:
        return headed
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if separator == NO_SEPARATOR or not widths:
        return 0, 0.49 if separator == NO_SEPARATOR else 0
    # Names hold commas, but never tabs or semicolons.
    regular = max(widths.values()) if separator == "," else widths.total() * 2
    return 0, regular / len(rows)
