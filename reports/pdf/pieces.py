"""Blocks, towers, cards and dice. Each is centred on the x, y that it is given."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from reportlab.lib.colors import HexColor

from games.art import PALETTE
from reports.pdf.document import Pages
from reports.pdf.pictures import box, pen, picture, placed
from reports.pdf.styles import ACCENT, BLACK, INK, PRIMARY, WHITE
from reports.pdf.text import write

# Below this size in points, a pattern would only smudge the symbol.
SMALLEST_PATTERNED = 20
PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def block(pages: Pages, colour: str, x: float, y: float, size: float, plain: bool = False) -> None:
    """`plain` leaves out the pattern that a black-and-white block would have."""
    patterned = pages.mono and not plain and size >= SMALLEST_PATTERNED
    with placed(pages, x, y, size / 100):
        pages.stamp(f"block-{colour}-{patterned}", partial(_block, pages, colour, patterned))


def tower(pages: Pages, colours: Sequence[str], x: float, y: float, size: float) -> None:
    """Blocks of this size, bottom to top."""
    step = size * 0.95
    for level, colour in enumerate(colours):
        block(pages, colour, x, y + (level - (len(colours) - 1) / 2) * step, size)


def standing_tower(
    pages: Pages, colours: Sequence[str], x: float, floor: float, size: float
) -> None:
    """No taller than three blocks of this size, however many it has."""
    size *= min(1, 3 / len(colours))
    tower(pages, colours, x, floor + len(colours) * size * 0.475, size)


def combination(
    pages: Pages, colours: Sequence[str], ordered: bool, x: float, y: float, size: float
) -> None:
    """An ordered card shows its tower, numbered. Any other shows a heap, which has no order."""
    if ordered:
        tower(pages, colours, x, y, size)
        for level in range(len(colours)):
            middle = y + (level - 1) * size * 0.95
            write(pages, str(level + 1), x - size * 0.78, middle - size * 0.14, size * 0.42,
                  bold=True, align="centre")  # fmt: skip
        return
    heap = [(-0.58, -0.56, 8), (0.58, -0.6, -7), (0.02, 0.6, -4)]
    for colour, (across, up, turn) in zip(colours, heap, strict=True):
        with placed(pages, x + across * size, y + up * size, turn=turn):
            block(pages, colour, 0, 0, size)


def card(
    pages: Pages, colours: Sequence[str], ordered: bool, x: float, y: float, height: float
) -> None:
    """A small picture of a combination card."""
    box(pages, x, y, height * 0.72, height, height * 0.08, WHITE, INK, height * 0.018)
    combination(pages, colours, ordered, x, y, height * 0.26)


def card_back(pages: Pages, x: float, y: float, height: float) -> None:
    box(pages, x, y, height * 0.72, height, height * 0.08, PRIMARY, INK, height * 0.018)
    box(pages, x, y, height * 0.58, height * 0.86, height * 0.05, None, ACCENT, height * 0.015)
    write(pages, "?", x, y - height * 0.15, height * 0.45, bold=True, colour=WHITE, align="centre")


def die(pages: Pages, face: int | str, x: float, y: float, size: float) -> None:
    """A face from 1 to 6, or "back"."""
    with placed(pages, x, y, size / 100):
        box(pages, 0, 0, 95, 95, 20, ACCENT if face == "back" else WHITE, INK, 5)
        if isinstance(face, str):
            picture(pages, "icon-undo", 0, 17, 52)
            write(pages, "2", 0, -37, 42, bold=True, align="centre")
            return
        pen(pages, INK)
        for across, up in PIPS[face]:
            pages.circle(across * 24, up * 24, 9, stroke=0, fill=1)


def logo(pages: Pages, x: float, y: float, size: float) -> None:
    with placed(pages, x, y, size / 100):
        block(pages, "blue", -23.5, -23.5, 48, plain=True)
        block(pages, "red", 23.5, -23.5, 48, plain=True)
        with placed(pages, 0, 23, turn=7):
            block(pages, "yellow", 0, 0, 48, plain=True)


def _block(pages: Pages, colour: str, patterned: bool) -> None:
    fill, ink = HexColor(PALETTE[colour].fill), HexColor(PALETTE[colour].ink)
    if pages.mono and colour != "black":
        fill, ink = WHITE, BLACK
    box(pages, 0, 0, 95, 95, 20, fill)
    if patterned and colour != "black":
        _pattern(pages, colour)
        box(pages, 0, 0, 62, 62, 13, WHITE)
    box(pages, 0, 0, 95.5, 95.5, 20, None, BLACK, 4.5)
    picture(pages, f"symbol-{colour}", 0, 0, 56 if patterned else 66, ink)


def _pattern(pages: Pages, colour: str) -> None:
    """As on screen: upright stripes, dots, level stripes, slants and zigzags."""
    outline = pages.beginPath()
    outline.roundRect(-47.5, -47.5, 95, 95, 20)
    marks = range(-50, 51, 10)
    with placed(pages, 0, 0):
        pages.clipPath(outline, stroke=0)
        pen(pages, BLACK, BLACK, 2.5)
        match colour:
            case "red":
                pages.lines([(mark, -50, mark, 50) for mark in marks])
            case "blue":
                for across, up in product(range(-39, 40, 13), repeat=2):
                    pages.circle(across, up, 3.2, stroke=0, fill=1)
            case "yellow":
                pages.lines([(-50, mark, 50, mark) for mark in marks])
            case "green":
                slants = product(range(-96, 97, 16), (50, -50))
                pages.lines([(start - way, -50, start + way, 50) for start, way in slants])
            case "purple":
                pages.setLineWidth(4.5)
                for across, up in product(range(-48, 48, 16), range(-43, 48, 11)):
                    pages.lines([(across + end, up, across + 8, up + 7) for end in (0, 16)])
