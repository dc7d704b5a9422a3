"""Pictures and the board, for templates."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.art import COLOUR_NAMES
from games.engine.board import SQUARE_RADIUS, board_named
from games.engine.record import MODES

register = template.Library()


def _address(picture_id: str) -> str:
    return f"{static('games/pictures.svg')}#{picture_id}"


@register.simple_tag
def picture(picture_id: str) -> SafeString:
    """A decoration from the picture sheet: the text beside it must say the same."""
    return format_html(
        '<svg class="picture" aria-hidden="true"><use href="{}"/></svg>', _address(picture_id)
    )


@register.simple_tag
def chip(colour: str) -> SafeString:
    """A small block with its symbol, which a screen reader calls by its colour."""
    return format_html(
        '<svg class="chip {}" role="img" aria-label="{}"><use href="{}"/></svg>',
        colour,
        COLOUR_NAMES[colour],
        _address(f"symbol-{colour}"),
    )


@register.inclusion_tag("games/board.html")
def board(name: str = "classic") -> dict[str, object]:
    """An empty board. games/board.js reads its geometry and puts the pieces on it."""
    shown = board_named(name)
    squares = shown.squares
    return {
        "board": shown,
        "radius": SQUARE_RADIUS,
        "meadow": max((spot.x for spot in squares.values()), default=0),
        "links": [(squares[one], squares[other]) for one, other in shown.links],
        "bases": [(corner, base, squares[base.arrow]) for corner, base in shown.bases.items()],
    }


@register.simple_tag
def board_names() -> list[str]:
    return sorted({name for rules in MODES.values() for name in rules.boards})
