"""A report's sentences and shapes, for templates."""

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.art import PICTURE_NAMES
from reports.content.shapes import Block, Line, Picture
from reports.content.words import CLOSE, OPEN, bare

register = template.Library()
register.filter(bare)


@register.filter
def told(text: str) -> SafeString:
    """Names within a sentence keep their direction, and are safe from a browser's translator."""
    marked = escape(text).replace(OPEN, '<bdi translate="no">').replace(CLOSE, "</bdi>")
    return mark_safe(marked.replace("\n", "<br>"))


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
