"""Rebuild the site's web fonts from Andika: python scripts/subset_fonts.py FOLDER_WITH_THE_TTFS

Needs `pip install fonttools brotli`. A whole weight is 250 KB, all that a pupil's first visit may
cost, so we cut it by alphabet. Andika's licence reserves its name for unmodified copies.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "debloc_site" / "static" / "site" / "fonts"
FAMILY = "Debloc Letters"
# css/fonts.css repeats these ranges.
ALPHABETS = {
    "latin": "20-7E,A0-FF,152-153,178,2013-2014,2018-2019,201C-201D,2022,2026,202F,20AC",
    "latin-extended": "100-151,154-177,179-17F,1A0-1B0,218-21B,1E00-1EFF",
    "cyrillic": "400-45F,490-491",
}


def rename(font: TTFont, weight: str) -> None:
    """Replace the family's names. The copyright and licence records stay."""
    full_name = f"{FAMILY} {weight}"
    names = {1: FAMILY, 3: full_name, 4: full_name, 6: f"{FAMILY.replace(' ', '')}-{weight}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)


def cut(source: Path, weight: str, alphabet: str) -> Path:
    font = TTFont(source / f"Andika-{weight}.ttf", recalcTimestamp=False)
    options = subset.Options(
        layout_features=["kern"], name_IDs=[0, 1, 2, 3, 4, 5, 6, 14], hinting=False
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(ALPHABETS[alphabet]))
    subsetter.subset(font)
    rename(font, weight)
    font.flavor = "woff2"
    target = FONTS / f"letters-{weight.lower()}-{alphabet}.woff2"
    font.save(target)
    return target


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for weight in ("Regular", "Bold"):
        for alphabet in ALPHABETS:
            made = cut(Path(sys.argv[1]), weight, alphabet)
            print(f"{made.name}: {made.stat().st_size} bytes")
