import re
from functools import cache
from itertools import combinations, groupby, product

import pytest
from django.conf import settings
from django.utils import translation
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageStat

from games.art import PALETTE
from games.engine.deck import flaws
from games.engine.seats import COLOURS
from reports.kit import documents, sheets
from reports.kit.orders import Order
from reports.pdf.board import SILVER_RADIUS, board
from reports.pdf.document import Pages
from reports.pdf.options import PAPERS, Options
from tests.reports.paper import (
    bookmarks_of,
    fonts_of,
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
    assert len(marks) == 9
    for title, page in list(marks.items())[1:]:
        assert re.search(rf"{title} (\d+)", cover)[1] == str(page)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "order",
    [
        {"level": "first-steps", "players": 6, "tables": 3, "blocks": "cubes"},
        {"level": "expert", "players": 5, "tables": 2, "blocks": "none", "tiles": True},
        {"level": "classic", "players": 3, "tables": 7, "blocks": "stickers"},
    ],
)
def test_the_sheets_that_were_told_are_those_that_print(paper, order):
    assert len(reader(printed("kit", paper, **order)).pages) == sheets.total(Order(**order), paper)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_kit_is_vectors_and_embedded_fonts_within_a_printer_s_reach(paper, language):
    with translation.override(language):
        pdf = documents.draw(
            Order("kit", level="expert", players=3, blocks="cubes"), Options(paper)
        )
    assert all(fonts_of(pdf).values())
    assert b"/Subtype /Image" not in pdf
    for page in page_pictures(pdf, dpi=25.4):
        left, top, right, bottom = ImageChops.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 5


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("part", "pages"), [("board", 1), ("plan", 1), ("rules", 5)])
def test_one_page_sheets_take_one_page_in_french_too(paper, part, pages):
    with translation.override("fr"):
        assert len(reader(documents.draw(Order(part), Options(paper))).pages) == pages


def test_in_black_and_white_nothing_is_in_colour():
    for page in page_pictures(printed("kit", mono=True), dpi=20):
        red, green, blue = page.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_each_rule_sheet_credits_luape_and_marks_what_is_ours():
    discovery, classic, *_, competitive = every = texts_of(printed("rules"))
    for sheet in every:
        assert "Dé-bloc is a game by LuAPE" in sheet
        assert "○ The arrow square is step 1" in sheet
    assert "● Move one block" in classic
    assert "● Move one block" in competitive
    assert "✚ You may give your roll" in discovery
    assert "✚" not in classic


@pytest.mark.parametrize(
    ("level", "said"),
    [
        ("first-steps", []),
        ("discovery", ["until it reaches a tower", "After a 6", "give your roll", "with 2 cards"]),
        ("classic", ["exact count", "After a 6", "all the cards"]),
        ("teamwork", ["exact count", "After a 6", "give your roll", "order", "with 3 cards"]),
        ("expert", ["exact count", "special die", "give your roll", "order", "all the cards"]),
    ],
)
def test_a_level_s_rules_say_only_what_it_does(level, said):
    rules = ["until it reaches a tower", "exact count", "After a 6", "special die", "order"]
    rules += ["give your roll", "with 2 cards", "with 3 cards", "all the cards"]
    [sheet] = texts_of(printed("rules", level=level))
    assert {rule for rule in rules if rule in sheet} == set(said)


@pytest.mark.parametrize("paper", PAPERS)
def test_no_seam_crosses_a_picture_square(paper):
    pictures = [sheets.CLASSIC.squares[name] for name in sheets.CLASSIC.silver]
    for spot in pictures:
        assert any(
            all(
                span.start < (at - SILVER_RADIUS) * sheets.UNIT
                and (at + SILVER_RADIUS) * sheets.UNIT < span.end
                for span, at in zip(tile, (spot.y, spot.x), strict=True)
            )
            for tile in sheets.tiles(paper)
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cube_stands_wholly_inside_a_square_of_the_one_sheet_board_of_first_steps(paper):
    [page] = page_pictures(printed("board", paper, level="first-steps"), DPI)
    rows = [stretches(row_of(page, y), (255, 255, 255))[1:-1] for y in range(40, 260, 2)]
    widest = max(length for row in rows for length in row) / PIXELS_A_MM
    assert 25 * 2**0.5 <= widest + 3 <= 37


@pytest.mark.parametrize(("paper", "tiles"), [("a4", 6), ("letter", 9), ("a3", 4)])
def test_a_cube_of_25_mm_stands_wholly_inside_a_square_of_the_tiled_board(paper, tiles):
    _, first, *others = page_pictures(printed("board", paper, tiles=True), DPI)
    assert 1 + len(others) == tiles
    # Between the tile's margins, only the inside of a square is pure white.
    rows = [stretches(row_of(first, y), (255, 255, 255))[1:-1] for y in range(120, 400, 2)]
    widest = max(length for row in rows for length in row) / PIXELS_A_MM
    assert 25 * 2**0.5 <= widest + 3 <= 37  # Its outline is 1.5 mm on each side.


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tiles_cut_and_put_together_make_the_whole_board(paper):
    (width, height), side = PAPERS[paper], 2 * sheets.HALF_BOARD
    _, *tiles = page_pictures(printed("board", paper, tiles=True), 72)
    glued = Image.new("RGB", (round(side),) * 2, "white")
    for (down, across), tile in zip(sheets.tiles(paper), tiles, strict=True):
        x = (width - sum(across.printed)) / 2
        y = (height + sheets.EDGE - sheets.BOTTOM - sum(down.printed)) / 2
        cut = tile.crop((x + across.start, y + down.start, x + across.end, y + down.end))
        glued.paste(cut, (round(across.start + side / 2), round(down.start + side / 2)))

    pages = Pages("", Options(paper))
    pages.setPageSize((side, side))
    board(pages, sheets.CLASSIC, side / 2, side / 2, side)
    pages.showPage()
    whole = page_pictures(pages.finish(), 72)[0]
    coarse = [picture.resize((100, 100), Image.BOX) for picture in (glued, whole)]
    assert max(ImageStat.Stat(ImageChops.difference(*coarse)).mean) < 3


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ruler_that_checks_the_printer_measures_ten_centimetres(paper):
    page = page_pictures(printed("board", paper, tiles=True), DPI * 2)[0].convert("L")
    lower = page.point(lambda light: 255 * (light > 160))
    rows = range(page.height * 3 // 4, page.height)
    assert max(max(stretches(row_of(lower, y), 0), default=0) for y in rows) in range(399, 404)


def test_there_is_a_playable_deck_for_every_level_and_number_of_players():
    decks = Order().decks
    assert {(len(deck), deck[0].ordered) for deck in decks} == set(product((3, 4, 5, 6), (0, 1)))
    for deck in decks:
        colours = COLOURS[: len(deck)]
        assert not list(flaws(deck, colours))
        together = {pair for card in deck for pair in combinations(sorted(card.colours), 2)}
        assert together == set(combinations(sorted(colours), 2))


def test_she_can_print_just_one_deck():
    text = text_of(printed("cards", level="expert", players=5))
    assert text.count("In this order") == 5
    assert "In any order" not in text


def test_a_table_gets_the_dice_that_a_classroom_lacks():
    dice = {level: Order(level=level).dice for level in ("first-steps", "discovery", "expert")}
    assert dice == {
        "first-steps": [(1, 2, 3)],
        "discovery": [],
        "expert": [(1, 2, 3, 4, 5, "back")],
    }


def test_each_net_folds_into_a_cube_of_25_mm_and_touches_no_other():
    pdf = printed("cards", level="first-steps", players=5, blocks="cubes")
    page = page_pictures(pdf, DPI * 2)[-1]
    for colour in ("red", "blue", "yellow", "green", "purple"):
        fill = ImageColor.getrgb(PALETTE[colour].fill)
        alone = ImageChops.difference(page, Image.new("RGB", page.size, fill)).convert("L")
        left, top, right, bottom = alone.point(lambda gap: 255 * (gap == 0)).getbbox()
        assert ((right - left) / 4, (bottom - top) / 4) == pytest.approx((75, 100), abs=1)
    paper = page.convert("L").point(lambda light: 255 * (light > 250))
    ImageDraw.floodfill(paper, (0, 0), 128)
    nets = paper.point(lambda light: 255 * (light != 128))
    ImageDraw.floodfill(nets, (page.width // 2, 240), 64)
    left, _, right, _ = nets.point(lambda light: 255 * (light == 64)).getbbox()
    assert (right - left) / 4 == pytest.approx(75, abs=1)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("level", ["first-steps", "discovery"])
def test_the_ready_made_kits_are_small_and_hold_what_the_site_would_print(level, language):
    pdf = (settings.DOCS_DIR / "kits" / f"{level}.{language}.pdf").read_bytes()
    assert len(pdf) < 150_000
    assert reader(pdf).root_object["/Lang"] == language
    assert len(reader(pdf).pages) == sheets.total(
        Order(level=level, players=4, blocks="cubes"), "a4"
    )
