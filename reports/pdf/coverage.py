"""Which font can print which letters: ours first, then the system's."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import uharfbuzz

BUNDLED = Path(__file__).parent / "fonts"
ANDIKA = BUNDLED / "Andika-Regular.ttf"
ANDIKA_BOLD = BUNDLED / "Andika-Bold.ttf"
EMOJI = BUNDLED / "NotoEmoji-Medium.ttf"
DEJAVU = BUNDLED / "DejaVuSans.ttf"

# Bits of the OS/2 table by which a font forbids embedding a subset of its outlines.
NO_EMBEDDING = 0x0302
PICTURE_TABLES = {"CBDT", "COLR", "sbix"}
ISOLATES = re.compile("[\u2066-\u2069]")  # They give the text between them its own direction.


def is_invisible(letter: str) -> bool:
    """Whether this only steers its neighbours, as joiners and variation selectors do."""
    return unicodedata.category(letter) in ("Cc", "Cf") or "VARIATION" in _name(letter)


def script(letter: str) -> str:
    """LATIN, GREEK, ARABIC and so on, or "" for what is not a letter."""
    return _name(letter).partition(" ")[0] if letter.isalpha() else ""


@lru_cache(maxsize=4096)
def font_for(letters: str) -> Path | None:
    """The first font that has all of these letters."""
    wanted = [ord(letter) for letter in letters if not is_invisible(letter)]
    # Andika has some Greek letters for phonetics, which would not match the rest of a name.
    ours = [DEJAVU] if script(letters[0]) == "GREEK" else [ANDIKA, EMOJI, DEJAVU]
    for path in chain(ours, _system_fonts()):
        if all(shaper(path).get_nominal_glyph(code) for code in wanted):
            return path
    return None


def printable(text: str) -> bool:
    return all(
        letter.isspace() or font_for(letter) for letter in unicodedata.normalize("NFC", text)
    )


def unprintable(names: Iterable[str]) -> list[str]:
    """The names that a PDF will replace by a stand-in, so that a page can tell the teacher."""
    return [name for name in dict.fromkeys(names) if not printable(name)]


def if_printable(name: str) -> str:
    return name if printable(name) else ""


@cache
def shaper(path: Path) -> uharfbuzz.Font:
    """The file is mapped, not read, so opening every font of the system stays cheap."""
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))


def system_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    return [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home / ".local/share/fonts"]


def _system_fonts() -> Iterator[Path]:
    """A generator, so that the disk is searched only for a letter that our fonts lack."""
    yield from _search(tuple(system_folders()))


@cache
def _search(folders: tuple[Path, ...]) -> list[Path]:
    files = [path for folder in folders for path in folder.rglob("*.[tT][tT][fFcC]")]
    return sorted(filter(_can_embed, files), key=_plainest_first)


def _can_embed(path: Path) -> bool:
    try:
        face = shaper(path).face
    except uharfbuzz.HarfBuzzError:
        return False
    tables = set(face.table_tags)
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    # A "last resort" font has a box for every letter.
    real = "lastresort" not in path.name.lower()
    return real and "glyf" in tables and not tables & PICTURE_TABLES and not rights & NO_EMBEDDING


def _plainest_first(path: Path) -> tuple[bool, bool, str]:
    style = shaper(path).face.get_name(uharfbuzz.OTNameIdPredefined.FONT_SUBFAMILY)
    return style not in ("Regular", "Book"), "Serif" in path.name, path.name


def _name(letter: str) -> str:
    return unicodedata.name(letter, "")
