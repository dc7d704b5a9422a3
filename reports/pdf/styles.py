"""The colours and lettering of every document. Tints stay pale, to spare ink and photocopy well."""

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle

from reports.pdf.typefaces import BOLD, REGULAR

WHITE = HexColor("#FFFFFF")
BLACK = HexColor("#0C0C0C")
INK = HexColor("#33283C")
MUTED = HexColor("#62566A")
EDGE = HexColor("#8A7A66")
LINE = HexColor("#E6D3A8")
SAND = HexColor("#FBEBC8")
PAPER = HexColor("#FFF7E6")
PRIMARY = HexColor("#0A6C74")
PRIMARY_SOFT = HexColor("#D8F1EE")
ACCENT = HexColor("#FFB84D")
SUCCESS_SOFT = HexColor("#E0F4D9")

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
CAPTION = ParagraphStyle("caption", SMALL, alignment=TA_CENTER)
TITLE = ParagraphStyle(
    "title", BODY, fontName=BOLD, fontSize=24, leading=29, spaceAfter=1, keepWithNext=1
)
SUBTITLE = ParagraphStyle("subtitle", BODY, fontSize=12, leading=16, textColor=MUTED, spaceAfter=10)
HEADING = ParagraphStyle(
    "heading", TITLE, fontSize=13.5, leading=17, textColor=PRIMARY, spaceBefore=10, spaceAfter=4
)
SUBHEADING = ParagraphStyle(
    "subheading", TITLE, fontSize=10.5, leading=14, spaceBefore=6, spaceAfter=3
)
CELL = ParagraphStyle("cell", BODY, fontSize=9, leading=11.5, spaceAfter=0)
CELL_RIGHT = ParagraphStyle("cell-right", CELL, alignment=TA_RIGHT)
CELL_HEAD = ParagraphStyle("cell-head", CELL, fontName=BOLD, fontSize=8.5, leading=10.5)
