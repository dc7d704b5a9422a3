"""Join links and their QR codes, for templates."""

from functools import lru_cache

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classrooms.joining import addresses, qr

register = template.Library()
register.simple_tag(addresses.join_link, name="join_link")


@register.simple_tag
def typed_address(address: str) -> str:
    """The page that asks for a code, as short as a browser will take it."""
    return (address + reverse("classrooms:join")).partition("://")[2].rstrip("/")


@lru_cache(maxsize=512)
def _drawing(link: str) -> tuple[int, str]:
    """A code's width in modules, quiet zone included, and the path of its dark ones."""
    # Trying all eight masks is most of the cost, and a console may hold sixty codes.
    size, strips = qr.strips(link, mask=2)
    return size, "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in strips)


@register.simple_tag
def qr_code(link: str, label: str) -> SafeString:
    size, path = _drawing(link)
    return format_html(
        '<svg class="qr" role="img" aria-label="{label}" viewBox="0 0 {size} {size}"'
        ' shape-rendering="crispEdges"><path fill="#000" d="{path}"/></svg>',
        label=label,
        size=size,
        path=path,
    )
