"""The screens' picture sheet, and QR codes, as vector drawings."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import islice
from xml.etree import ElementTree

from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.pathobject import PDFPathObject

from classrooms.joining import qr
from games.art import PICTURE_SHEET
from reports.pdf.document import Pages
from reports.pdf.styles import BLACK, INK, WHITE

ROUND = 1
FILL_NON_ZERO = 1
PATH_STEPS = [("moveTo", 2), ("lineTo", 2), ("curveTo", 6), ("close", 0)]


@contextmanager
def placed(pages: Pages, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Draw around another origin. Colours and line styles are put back afterwards."""
    pages.saveState()
    pages.translate(x, y)
    if turn:
        pages.rotate(turn)
    pages.scale(scale, scale)
    pages.setLineCap(ROUND)
    pages.setLineJoin(ROUND)
    yield
    pages.restoreState()


def pen(pages: Pages, fill: Color | None, stroke: Color | None = None, width: float = 1) -> None:
    if fill is not None:
        pages.setFillColor(fill)
    if stroke is not None:
        pages.setStrokeColor(stroke)
        pages.setLineWidth(width)


def box(
    pages: Pages,
    x: float,
    y: float,
    width: float,
    height: float,
    radius: float,
    fill: Color | None,
    stroke: Color | None = None,
    line: float = 1,
) -> None:
    """A rectangle with round corners, centred on x, y."""
    pen(pages, fill, stroke, line)
    left, bottom = x - width / 2, y - height / 2
    pages.roundRect(left, bottom, width, height, radius, stroke is not None, fill is not None)


def path_through(points: Iterable[tuple[float, float]], closed: bool = False) -> PDFPathObject:
    first, *others = points
    path = PDFPathObject()
    path.moveTo(*first)
    for point in others:
        path.lineTo(*point)
    if closed:
        path.close()
    return path


def picture(
    pages: Pages, name: str, x: float, y: float, size: float, ink: Color | None = None
) -> None:
    """A picture of the sheet, centred on x, y. `ink` colours an icon, or recolours a symbol."""
    with placed(pages, x, y, size / 100):
        pages.stamp(f"{name}-{ink.hexval() if ink else ''}", partial(_paint, pages, name, ink))


def qr_code(pages: Pages, text: str, x: float, y: float, size: float) -> None:
    """Dark on white, centred on x, y. The size includes the quiet margin that scanners need."""
    modules, strips = qr.strips(text)
    # One path for all the modules, so that no viewer leaves hairlines between them.
    path = pages.beginPath()
    for across, down, length in strips:
        path.rect(across, -down - 1, length, 1)
    box(pages, x, y, size, size, 0, WHITE)
    with placed(pages, x - size / 2, y + size / 2, size / modules):
        pen(pages, BLACK)
        pages.drawPath(path, stroke=0, fill=1)


@cache
def _sheet() -> dict[str, ElementTree.Element]:
    symbols = ElementTree.parse(PICTURE_SHEET).iterfind(".//{*}symbol")
    return {symbol.attrib["id"]: symbol for symbol in symbols}


def _paint(pages: Pages, name: str, ink: Color | None) -> None:
    def colour(value: str) -> Color | None:
        if value == "none":
            return None
        if value == "currentColor" or (ink and name.startswith("symbol-")):
            return ink or INK
        if len(value) == len("#rgb"):
            value = "#" + "".join(2 * digit for digit in value[1:])
        return HexColor(value)

    pages.transform(1, 0, 0, -1, -50, 50)
    pages.setLineCap(ROUND)
    pages.setLineJoin(ROUND)
    for shape in _sheet()[name]:
        fill, stroke = colour(shape.get("fill", "#000")), colour(shape.get("stroke", "none"))
        pen(pages, fill, stroke, float(shape.get("stroke-width", 1)))
        pages.drawPath(_outline(shape), stroke is not None, fill is not None, FILL_NON_ZERO)


@cache
def _outline(shape: ElementTree.Element) -> PDFPathObject:
    def numbers(*names: str) -> list[float]:
        return [float(shape.get(name, 0)) for name in names]

    path = PDFPathObject()
    match shape.tag.rpartition("}")[2]:
        case "circle":
            path.circle(*numbers("cx", "cy", "r"))
        case "ellipse":
            x, y, across, down = numbers("cx", "cy", "rx", "ry")
            path.ellipse(x - across, y - down, 2 * across, 2 * down)
        case "rect":
            path.roundRect(*numbers("x", "y", "width", "height", "rx"))
        case _:
            parsed = SvgPath(shape.attrib["d"], fillColor=None)
            points = iter(parsed.points)
            for operator in parsed.operators:
                method, count = PATH_STEPS[int(operator)]
                getattr(path, method)(*islice(points, count))
    return path
