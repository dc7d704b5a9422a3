"""Any text as runs that reportlab can draw from left to right, each in a font that has it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from reports.pdf.coverage import ANDIKA, ISOLATES, font_for, is_invisible, script
from reports.pdf.typefaces import typeface

NO_BREAK = "\N{NO-BREAK SPACE}"
GAP = "[…]"
PLAIN = re.compile("[ -~\u00a0-\u00ac\u00ae-\u017f‘’“”–—…]*")


class Run(NamedTuple):
    text: str
    font: str | None = None  # None for Andika, in whichever weight surrounds the run.


@lru_cache(maxsize=4096)
def runs(line: str) -> tuple[Run, ...]:
    """Text between Unicode isolates (as in <bdi>) takes a direction of its own."""
    line = unicodedata.normalize("NFC", line).replace("\N{NARROW NO-BREAK SPACE}", NO_BREAK)
    line = re.sub(r"[^\S\u00a0]", " ", line)
    if PLAIN.fullmatch(line):
        return (Run(line),)
    found = [run for part in ISOLATES.split(line) for run in _in_visual_order(part)]
    # However many letters no font has, one gap stands for them.
    return tuple(
        kept
        for run, repeats in groupby(found)
        for kept in ([run] if run.text == GAP else repeats)
        if kept.text
    )


def reads_leftwards(text: str) -> bool:
    """Whether most of the letters are Arabic, Hebrew or the like."""
    directions = [_direction(letter) for letter in text if letter.isalpha()]
    return directions.count("R") > directions.count("L")


def _in_visual_order(text: str) -> list[Run]:
    """As much of Unicode's bidirectional algorithm as names and notes need."""
    clusters = _clusters(text)
    directions = "".join(_direction(cluster[0]) for cluster in clusters)
    if leftwards := reads_leftwards(text):
        directions = re.sub("(?<=L)[-.]+(?=L)", lambda gap: "L" * len(gap[0]), directions)
        directions = re.sub("[-.]", "R", directions)
    else:
        # A space stays inside a name, whereas a comma parts two names of a list.
        directions = re.sub("(?<=R)-+(?=R)", lambda gap: "R" * len(gap[0]), directions)
    stretches = []
    pairs = zip(clusters, directions, strict=True)
    for backwards, group in groupby(pairs, key=lambda pair: pair[1] == "R"):
        stretch = list(_in_fonts([cluster for cluster, _ in group], backwards))
        stretches.append(stretch[::-1] if backwards else stretch)
    return [run for stretch in (stretches[::-1] if leftwards else stretches) for run in stretch]


def _direction(letter: str) -> str:
    """L or R, else "-" for what may stand inside a name and "." for other punctuation."""
    kind = unicodedata.bidirectional(letter)
    if kind in ("R", "AL"):
        return "R"
    if kind in ("L", "EN", "AN"):
        return "L"
    return "-" if letter in " -'’\N{NO-BREAK SPACE}" else "."


def _clusters(text: str) -> list[str]:
    """Each letter with its accents, and each emoji with what is joined to it."""
    clusters: list[str] = []
    for letter in text:
        clings = unicodedata.category(letter).startswith("M") or is_invisible(letter)
        if clusters and (clings or clusters[-1].endswith("\N{ZERO WIDTH JOINER}")):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _in_fonts(clusters: list[str], backwards: bool) -> Iterator[Run]:
    for alphabet, group in groupby(clusters, key=lambda cluster: script(cluster[0])):
        word = list(group)
        # A word keeps to one font where one has it all.
        whole = font_for("".join(word)) if alphabet else None
        for path, letters in [(whole, iter(word))] if whole else groupby(word, key=font_for):
            text = "".join(letters)
            font = typeface(path) if path else None
            if font is None:
                yield Run(GAP)
            elif path != ANDIKA:
                yield Run(font.shape(text, backwards), font.fontName)
            elif backwards:
                # The line must not break here, or the words of a name would swap places.
                yield Run(font.shape(text.replace(" ", NO_BREAK), True).replace(" ", NO_BREAK))
            else:
                yield Run("".join(letter for letter in text if not is_invisible(letter)))
