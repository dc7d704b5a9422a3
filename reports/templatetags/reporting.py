"""A report's sentences and shapes, for templates."""

import re
from collections.abc import Mapping

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from games.art import PICTURE_NAMES
from reports.content.shapes import Block, Line, Picture
from reports.content.words import CLOSE, OPEN, bare

register = template.Library()
register.filter(bare)


@register.filter
def told(text: str, pages: Mapping[str, str] | None = None) -> SafeString:
    """Names in a sentence keep their direction, are safe from a translator, and lead to `pages`."""
    pieces = []
    for index, piece in enumerate(re.split(f"{OPEN}(.*?){CLOSE}", text, flags=re.DOTALL)):
        marked = format_html('<bdi translate="no">{}</bdi>', piece) if index % 2 else escape(piece)
        if index % 2 and pages and piece in pages:
            marked = format_html('<a href="{}">{}</a>', pages[piece], marked)
        pieces.append(marked)
    return mark_safe("".join(pieces).replace("\n", "<br>"))


@register.filter
def spoken(picture: str) -> str:
    """A silver square's name, where its picture stands alone."""
    return str(PICTURE_NAMES.get(picture.removeprefix("square-"), ""))


@register.filter
def points(line: Line) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line.points)


@register.filter
def placing(shape: Block | Picture) -> str:
    """The transform that brings a picture of 100 units to its place."""
    left, top = shape.x - shape.size / 2, shape.y - shape.size / 2
    return f"translate({left:.1f} {top:.1f}) scale({shape.size / 100:.3f})"
