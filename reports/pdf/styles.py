"""The colours and lettering of every document, as reportlab takes them."""

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle

from reports import inks
from reports.pdf.typefaces import BOLD, REGULAR

WHITE = HexColor(inks.WHITE)
BLACK = HexColor(inks.BLACK)
INK = HexColor(inks.INK)
MUTED = HexColor(inks.MUTED)
EDGE = HexColor(inks.EDGE)
LINE = HexColor(inks.LINE)
SAND = HexColor(inks.SAND)
PAPER = HexColor(inks.PAPER)
PRIMARY = HexColor(inks.PRIMARY)
PRIMARY_SOFT = HexColor(inks.PRIMARY_SOFT)
ACCENT = HexColor(inks.ACCENT)
SUCCESS_SOFT = HexColor(inks.SUCCESS_SOFT)

TINTS = {
    "red": HexColor("#FBD9D5"),
    "blue": HexColor("#D6E3FF"),
    "yellow": HexColor("#FFF3AD"),
    "green": HexColor("#CDEED9"),
    "purple": HexColor("#E8D3F0"),
    "black": HexColor("#D9D7DC"),
}

BODY = ParagraphStyle(
    "body",
    fontName=REGULAR,
    fontSize=10,
    leading=13.5,
    textColor=INK,
    spaceAfter=4,
    bulletFontName=BOLD,
    bulletColor=PRIMARY,
    allowWidows=0,
)
BULLET = ParagraphStyle("bullet", BODY, leftIndent=11, spaceAfter=2.5)
SMALL = ParagraphStyle("small", BODY, fontSize=8.5, leading=11, textColor=MUTED, spaceAfter=3)
TITLE = ParagraphStyle(
    "title", BODY, fontName=BOLD, fontSize=24, leading=29, spaceAfter=1, keepWithNext=1
)
SUBTITLE = ParagraphStyle("subtitle", BODY, fontSize=12, leading=16, textColor=MUTED, spaceAfter=10)
HEADING = ParagraphStyle(
    "heading", TITLE, fontSize=13.5, leading=17, textColor=PRIMARY, spaceBefore=10, spaceAfter=4
)
# In a narrow column, Jean-Baptiste breaks at his hyphen.
CELL = ParagraphStyle("cell", BODY, fontSize=9, leading=11.5, spaceAfter=0, embeddedHyphenation=1)
CELL_HEAD = ParagraphStyle("cell-head", CELL, fontName=BOLD, fontSize=8.5, leading=10.5)
