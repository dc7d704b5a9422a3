"""Fonts as reportlab embeds them."""

from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from reports.pdf.coverage import ANDIKA, ANDIKA_BOLD, shaper

REGULAR = ANDIKA.stem
BOLD = ANDIKA_BOLD.stem
PRIVATE_USE = range(0xE000, 0xF900)


class Typeface(TTFont):
    def __init__(self, path: Path) -> None:
        super().__init__(path.stem, str(path), asciiReadable=path in (ANDIKA, ANDIKA_BOLD))
        self.shaper = shaper(path)

    def shape(self, text: str, right_to_left: bool) -> str:
        """The letters joined and ordered as they are drawn, from left to right."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        uharfbuzz.shape(self.shaper, buffer)
        return "".join(chr(self._code_of(glyph.codepoint)) for glyph in buffer.glyph_infos)

    def _code_of(self, glyph: int) -> int:
        """reportlab draws characters, so a ligature that has none borrows a private one."""
        face: Any = self.face
        if glyph not in face.glyphToChar:
            code = next(code for code in PRIVATE_USE if code not in face.charToGlyph)
            face.glyphToChar[glyph] = [code]
            face.charToGlyph[code] = glyph
            face.charWidths[code] = self.shaper.get_glyph_h_advance(glyph) * 1000 / face.unitsPerEm
        return int(face.glyphToChar[glyph][0])

    def addObjects(self, doc: Any) -> None:
        """Give emoji their UTF-16 codes: reportlab's own map for copying text garbles them."""
        face: Any = self.face
        for subset in self.state[doc].subsets:
            for place, code in enumerate(subset):
                if code > 0xFFFF:
                    subset[place] = pair = int.from_bytes(chr(code).encode("utf-16-be"))
                    face.charToGlyph[pair] = face.charToGlyph[code]
                    face.charWidths[pair] = face.charWidths[code]
        super().addObjects(doc)


@cache
def typeface(path: Path) -> Typeface | None:
    """The font in this file, ready to draw with, unless reportlab can't read it."""
    try:
        pdfmetrics.registerFont(Typeface(path))
    except TTFError:
        return None
    # Of two files that hold the same font, reportlab keeps the first.
    font = pdfmetrics.getFont(path.stem)
    return font if isinstance(font, Typeface) else None


typeface(ANDIKA)
typeface(ANDIKA_BOLD)
pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD, italic=REGULAR, boldItalic=BOLD)
