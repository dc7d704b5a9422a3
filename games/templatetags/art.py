"""Pictures and the board, for templates."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.art import COLOUR_NAMES
from games.engine.board import BOARD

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
def board() -> dict[str, object]:
    """The empty board. games/board.js reads its geometry and puts the pieces on it."""
    squares = BOARD.squares
    return {
        "board": BOARD,
        "links": [(squares[one], squares[other]) for one, other in BOARD.links],
        "bases": [(name, base, squares[base.arrow]) for name, base in BOARD.bases.items()],
    }
