import re
from functools import cache
from itertools import combinations, groupby

import pytest
from django.utils import translation
from PIL import Image, ImageChops, ImageColor, ImageStat

from games.art import PALETTE
from games.engine.board import board_named
from games.engine.deck import flaws
from reports.kit import boards, cards, documents
from reports.kit.orders import Order
from reports.pdf.board import board
from reports.pdf.document import Pages
from reports.pdf.options import PAPERS, Options
from tests.reports.paper import (
    bookmarks_of,
    fonts_of,
    letter_boxes,
    page_pictures,
    reader,
    text_of,
    texts_of,
)

# At this resolution a pixel is half a millimetre.
DPI, PIXELS_A_MM = 50.8, 2


@cache
def printed(part, paper="a4", mono=False, **order):
    return documents.draw(Order(part, **order), Options(paper, mono))


def stretches(pixels, colour):
    """The lengths of the unbroken stretches of one colour."""
    return [len(list(group)) for value, group in groupby(pixels) if value == colour]


def row_of(picture, y):
    return [picture.getpixel((x, y)) for x in range(picture.width)]


def test_the_kit_s_first_page_says_on_which_pages_everything_is():
    pdf = printed("kit")
    cover, marks = texts_of(pdf)[0], bookmarks_of(pdf)
    assert len(marks) == 7
    assert marks["Colour cards and combination decks"] % 2 == 1, "fronts must be on odd pages"
    for title, page in list(marks.items())[1:]:
        assert re.search(rf"{title} [^.]*\. (\d+)", cover)[1] == str(page)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_kit_is_vectors_and_embedded_fonts_within_a_printer_s_reach(paper, language):
    with translation.override(language):
        pdf = documents.draw(Order("kit", tiles=True), Options(paper))
    assert all(fonts_of(pdf).values())
    assert b"/Subtype /Image" not in pdf
    for page in page_pictures(pdf, dpi=25.4):
        left, top, right, bottom = ImageChops.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 5


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("part", "pages"), [("board", 1), ("plan", 1), ("rules", 2)])
def test_one_page_sheets_take_one_page_in_french_too(paper, part, pages):
    with translation.override("fr"):
        assert len(reader(documents.draw(Order(part), Options(paper))).pages) == pages


def test_in_black_and_white_nothing_is_in_colour():
    for page in page_pictures(printed("kit", mono=True), dpi=20):
        red, green, blue = page.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_each_rule_sheet_credits_luape_and_marks_what_is_ours():
    cooperative, competitive = texts_of(printed("rules"))
    for sheet in (cooperative, competitive):
        assert "Dé-bloc is a game by LuAPE" in sheet
        assert "● Move one block" in sheet
        assert "○ The arrow square is step 1" in sheet
    assert "✚ You may give your roll" in cooperative
    assert "Teamwork 3 ✓ – ✓ –" in cooperative


@pytest.mark.parametrize(("paper", "tiles"), [("a4", 6), ("letter", 6), ("a3", 4)])
def test_a_cube_of_25_mm_stands_wholly_inside_a_square_of_the_tiled_board(paper, tiles):
    _, first, *others = page_pictures(printed("board", paper, tiles=True), DPI)
    assert 1 + len(others) == tiles
    # Between the tile's margins, only the inside of a square is pure white.
    rows = [stretches(row_of(first, y), (255, 255, 255))[1:-1] for y in range(120, 400, 2)]
    widest = max(length for row in rows for length in row) / PIXELS_A_MM
    assert 25 * 2**0.5 <= widest + 3 <= 37  # Its outline is 1.5 mm on each side.


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tiles_cut_and_put_together_make_the_whole_board(paper):
    pages = Pages("", Options(paper))
    tiling, side = boards.Tiling.of(pages), round(boards.TILED_SIDE / 72 * DPI)
    width, height = side / tiling.columns, side / tiling.rows
    _, *tiles = page_pictures(printed("board", paper, tiles=True), DPI)
    # The first tile shows where the board begins on every sheet.
    left, top, _, _ = ImageChops.invert(tiles[0].crop((0, 0, 300, 300))).getbbox()
    glued = Image.new("RGB", (side, side), "white")
    for (_, row, column), tile in zip(tiling.numbered(), tiles, strict=True):
        uncut = tile.crop((left, top, tile.width, tile.height))
        glued.paste(uncut, (round(column * width), round(row * height)))

    pages.setPageSize((boards.TILED_SIDE,) * 2)
    board(
        pages,
        board_named("classic"),
        boards.TILED_SIDE / 2,
        boards.TILED_SIDE / 2,
        boards.TILED_SIDE,
    )
    pages.showPage()
    whole = page_pictures(pages.finish(), DPI)[0]
    coarse = [picture.resize((100, 100), Image.BOX) for picture in (glued, whole)]
    assert max(ImageStat.Stat(ImageChops.difference(*coarse)).mean) < 3


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ruler_that_checks_the_printer_measures_ten_centimetres(paper):
    page = page_pictures(printed("board", paper, tiles=True), DPI * 2)[0].convert("L")
    lower = page.point(lambda light: 255 * (light > 160))
    rows = range(page.height * 3 // 4, page.height)
    assert max(max(stretches(row_of(lower, y), 0), default=0) for y in rows) in range(399, 404)


def test_there_is_a_playable_deck_for_every_level_and_number_of_players():
    decks = cards.decks(Order())
    assert len({(level, len(deck.colours)) for deck in decks for level in deck.levels}) == 16
    for deck in decks:
        assert not list(flaws(deck.cards, deck.colours))
        assert {card.ordered for card in deck.cards} == {"expert" in deck.levels}
        together = {pair for card in deck.cards for pair in combinations(sorted(card.colours), 2)}
        assert together == set(combinations(sorted(deck.colours), 2))


def test_she_can_print_just_one_deck():
    text = text_of(printed("cards", level="expert", players=5))
    assert text.count("In this order") == text.count("5 players Expert") == 5
    assert "In any order" not in text


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lands_behind_a_front_when_the_sheet_is_turned(paper):
    pdf, (width, height) = printed("cards", paper, level="classic", players=5), PAPERS[paper]

    def cells(page, letter, turned):
        spots = [(left, y) for found, left, y, _, _ in letter_boxes(pdf, page) if found == letter]
        columns, rows = (4, 4) if paper == "a3" else (3, 3)
        return {
            (
                ((width - x if turned else x) - width / 2 + columns * cards.WIDTH / 2)
                // cards.WIDTH,
                (y - height / 2 + rows * cards.HEIGHT / 2) // cards.HEIGHT,
            )
            for x, y in spots
            if y > 60
        }

    fronts = cells(2, "?", turned=False)
    assert len(fronts) == 5
    assert cells(3, "C", turned=True) == fronts


@pytest.mark.parametrize(("paper", "tiles", "mm"), [("a4", 0, 13), ("a3", 0, 19), ("a4", 1, 25)])
def test_there_are_four_counters_of_each_colour_sized_to_the_board(paper, tiles, mm):
    page = page_pictures(printed("cards", paper, tiles=tiles, level="classic"), DPI * 2)[-1]
    for colour in ("red", "blue", "yellow", "green", "purple"):
        fill = ImageColor.getrgb(PALETTE[colour].fill)
        alone = ImageChops.difference(page, Image.new("RGB", page.size, fill)).convert("L")
        left, top, right, bottom = alone.point(lambda gap: 255 * (gap == 0)).getbbox()
        # A counter's colour stops short of its outline and of the cut.
        assert (right - left) / 4 == pytest.approx(0.85 * mm, abs=1)
        assert (bottom - top) / 4 == pytest.approx(3.85 * mm, abs=2)
