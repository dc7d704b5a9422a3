"""The pictures and colours that screens and print share."""

import re
from pathlib import Path
from xml.etree import ElementTree

from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.utils import translation

from games import art
from games.engine.board import board_named

ROOT = Path(__file__).parents[2]
SYMBOLS = {symbol.get("id"): symbol for symbol in ElementTree.parse(art.PICTURE_SHEET).getroot()}


def render(tag):
    return Template("{% load art %}" + tag).render(Context())


def test_every_square_colour_and_pupil_has_a_picture():
    wanted = {
        f"square-{board_named('classic').squares[square].picture}"
        for square in board_named("classic").silver
    }
    wanted |= {f"symbol-{colour}" for colour in art.PALETTE}
    wanted |= {f"pupil-{name}" for name in art.PUPIL_PICTURES}
    assert len(wanted) == 8 + 7 + 60
    assert wanted <= set(SYMBOLS)


def test_no_pupil_has_the_picture_of_a_square():
    assert not set(art.PUPIL_PICTURES) & set(art.PICTURE_NAMES)


def test_every_icon_that_a_page_names_is_drawn():
    pages = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("*/static/**/*.js")]
    texts = (page.read_text(encoding="utf-8") for page in pages)
    named = {icon for text in texts for icon in re.findall(r"[\"'](icon-[a-z-]+)[\"']", text)}
    assert named
    assert named - set(SYMBOLS) == set()


def test_the_sheet_keeps_to_the_shapes_that_print_can_draw():
    shapes = [
        shape for symbol in SYMBOLS.values() for shape in symbol.iter() if shape is not symbol
    ]
    assert {shape.tag.rpartition("}")[2] for shape in shapes} <= {
        "path",
        "circle",
        "ellipse",
        "rect",
    }
    assert not [shape for shape in shapes if {"transform", "style", "class"} & set(shape.attrib)]


def test_screens_and_print_have_the_same_colours():
    tokens = Path(finders.find("site/css/tokens.css")).read_text(encoding="utf-8")
    on_screen = dict(re.findall(r"\.(\w+) { --fill: (#\w+);", tokens))
    assert on_screen == {colour: paint.fill.lower() for colour, paint in art.PALETTE.items()}


def test_the_drawn_board_is_the_engines_in_any_language():
    with translation.override("fr"):
        board = ElementTree.fromstring(render("{% board %}"))
    drawn = {
        square.get("data-spot"): (int(square.get("data-x")), int(square.get("data-y")))
        for square in board.iterfind(".//g[@data-spot]")
    }
    assert drawn == {
        name: (spot.x, spot.y) for name, spot in board_named("classic").squares.items()
    }


def test_a_screen_reader_calls_a_chip_by_its_colour():
    assert ElementTree.fromstring(render('{% chip "purple" %}')).get("aria-label") == "Purple"
