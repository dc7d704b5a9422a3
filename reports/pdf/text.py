"""Text on paper. Whatever a user typed stays text, in any script, and keeps within its room."""

from html import escape
from typing import Literal

from reportlab.lib.colors import Color
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph

from reports.pdf.runs import reads_leftwards, runs
from reports.pdf.styles import BODY, INK
from reports.pdf.typefaces import BOLD, REGULAR

Align = Literal["left", "centre", "right"]
SHARE_BEFORE_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}
READABLE = 9.0
SMALLEST = 5.0
LEADING = 1.2


def markup(text: str) -> str:
    """Plain text, safe to put inside a Paragraph."""
    return "<br/>".join(
        "".join(
            f'<font name="{escape(run.font)}">{escape(run.text)}</font>'
            if run.font
            else escape(run.text)
            for run in runs(line)
        )
        for line in text.splitlines()
    )


def paragraph(text: str, style: ParagraphStyle = BODY, bullet: str | None = None) -> Paragraph:
    return Paragraph(markup(text), style, bulletText=bullet)


def width_of(text: str, size: float, bold: bool = False) -> float:
    ours = BOLD if bold else REGULAR
    return sum(stringWidth(run.text, run.font or ours, size) for run in runs(text))


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`. A word is cut only if it is too wide by itself."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and width_of(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, size, bold) <= width:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if lines[-1] and width_of(lines[-1] + letter, size, bold) > width:
                    lines.append("")
                lines[-1] += letter
    return lines


def fit(
    text: str, size: float, width: float, lines: int = 1, bold: bool = False
) -> tuple[list[str], float]:
    """The lines and their size: shrunk a little, then wrapped, and as a last resort shortened."""
    whole = width_of(text, size, bold)
    if whole <= width:
        return [text], size
    if (shrunk := size * width / whole) >= max(SMALLEST, size * 0.7 if lines > 1 else 0):
        return [text], shrunk
    # Small letters read better than a word cut in two, down to a point.
    longest = max(width_of(word, 1, bold) for word in text.split(" "))
    size = max(SMALLEST, min(size * 0.7, max(0.99 * width / longest, READABLE)))
    while len(wrapped := wrap(text, size, width, bold)) > lines and size > SMALLEST:
        size = max(SMALLEST, size * 0.92)
    if len(wrapped) > lines:
        last = wrapped[lines - 1]
        while last and width_of(f"{last}…", size, bold) > width:
            last = last[:-1]
        wrapped[lines - 1 :] = [f"{last}…"]
    return wrapped, size


def write(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float = 10,
    *,
    bold: bool = False,
    colour: Color = INK,
    align: Align = "left",
    width: float | None = None,
    lines: int = 1,
) -> None:
    """Write on the baseline `y`, fitted to `width`. Several lines spread above and below it."""
    rows, fitted = fit(text, size, width, lines, bold) if width else ([text], size)
    y += (size - fitted) * 0.3 + (len(rows) - 1) * fitted * LEADING / 2
    canvas.saveState()
    canvas.setFillColor(colour)
    for row in rows:
        pen = canvas.beginText(x - width_of(row, fitted, bold) * SHARE_BEFORE_ANCHOR[align], y)
        for run in runs(row):
            pen.setFont(run.font or (BOLD if bold else REGULAR), fitted)
            pen.textOut(run.text)
        canvas.drawText(pen)
        y -= fitted * LEADING
    canvas.restoreState()


def prose(text: str, width: float, style: ParagraphStyle = BODY) -> Flowable:
    """A user's long text, such as a note. It flows over pages, in either direction."""
    if not reads_leftwards(text):
        return paragraph(text, style)
    # Lines must be cut in reading order, before each is turned round.
    room = width - style.leftIndent - style.rightIndent - 1
    lines = [row for line in text.splitlines() for row in wrap(line, style.fontSize, room) or [""]]
    return paragraph("\n".join(lines), ParagraphStyle("leftwards", style, alignment=TA_RIGHT))
