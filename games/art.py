"""The colours and pictures that screens and print share, and what they are called."""

from pathlib import Path
from typing import NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import pgettext_lazy

PICTURE_SHEET = Path(__file__).parent / "static" / "games" / "pictures.svg"


class Paint(NamedTuple):
    """A block's colour, and the ink of the symbol on it."""

    fill: str
    ink: str


# These stay apart under the three kinds of colour blindness. site/css/tokens.css repeats them.
PALETTE = {
    "red": Paint("#C41014", "#FFFFFF"),
    "blue": Paint("#0C54FC", "#FFFFFF"),
    "yellow": Paint("#FFD800", "#0C0C0C"),
    "green": Paint("#3CB470", "#0C0C0C"),
    "purple": Paint("#641878", "#FFFFFF"),
    "black": Paint("#0C0C0C", "#FFFFFF"),
    "wood": Paint("#E8C48A", "#A9793A"),  # No player's: a real block whose colour we weren't told.
}

COLOUR_NAMES = {
    "red": pgettext_lazy("colour", "Red"),
    "blue": pgettext_lazy("colour", "Blue"),
    "yellow": pgettext_lazy("colour", "Yellow"),
    "green": pgettext_lazy("colour", "Green"),
    "purple": pgettext_lazy("colour", "Purple"),
    "black": pgettext_lazy("colour", "Black"),
    "wood": pgettext_lazy("colour", "Wood"),
}

PICTURE_NAMES = {
    "house": pgettext_lazy("silver square", "the house"),
    "boat": pgettext_lazy("silver square", "the boat"),
    "tree": pgettext_lazy("silver square", "the tree"),
    "train": pgettext_lazy("silver square", "the train"),
    "key": pgettext_lazy("silver square", "the key"),
    "fish": pgettext_lazy("silver square", "the fish"),
    "flower": pgettext_lazy("silver square", "the flower"),
    "apple": pgettext_lazy("silver square", "the apple"),
}

# Pupils keep these ids for years: add to the list, but never rename.
PUPIL_PICTURE_NAMES = {
    "cat": pgettext_lazy("picture", "cat"),
    "sun": pgettext_lazy("picture", "sun"),
    "rabbit": pgettext_lazy("picture", "rabbit"),
    "balloon": pgettext_lazy("picture", "balloon"),
    "owl": pgettext_lazy("picture", "owl"),
    "car": pgettext_lazy("picture", "car"),
    "frog": pgettext_lazy("picture", "frog"),
    "umbrella": pgettext_lazy("picture", "umbrella"),
    "bear": pgettext_lazy("picture", "bear"),
    "rocket": pgettext_lazy("picture", "rocket"),
    "butterfly": pgettext_lazy("picture", "butterfly"),
    "ice-cream": pgettext_lazy("picture", "ice cream"),
    "rainbow": pgettext_lazy("picture", "rainbow"),
    "crown": pgettext_lazy("picture", "crown"),
    "snail": pgettext_lazy("picture", "snail"),
    "ball": pgettext_lazy("picture", "ball"),
    "duck": pgettext_lazy("picture", "duck"),
    "mushroom": pgettext_lazy("picture", "mushroom"),
    "elephant": pgettext_lazy("picture", "elephant"),
    "kite": pgettext_lazy("picture", "kite"),
    "ladybird": pgettext_lazy("picture", "ladybird"),
    "drum": pgettext_lazy("picture", "drum"),
    "turtle": pgettext_lazy("picture", "turtle"),
    "carrot": pgettext_lazy("picture", "carrot"),
    "penguin": pgettext_lazy("picture", "penguin"),
    "hat": pgettext_lazy("picture", "hat"),
    "mouse": pgettext_lazy("picture", "mouse"),
    "banana": pgettext_lazy("picture", "banana"),
    "lion": pgettext_lazy("picture", "lion"),
    "glasses": pgettext_lazy("picture", "glasses"),
}
PUPIL_PICTURE_NAMES |= {
    f"{picture}-framed": format_lazy(pgettext_lazy("picture", "{picture} in a frame"), picture=name)
    for picture, name in PUPIL_PICTURE_NAMES.items()
}

PUPIL_PICTURES = tuple(PUPIL_PICTURE_NAMES)
