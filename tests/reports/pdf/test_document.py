import pytest
from django.utils import translation
from PIL import ImageChops
from reportlab.platypus import PageBreak, Spacer

from games.art import PUPIL_PICTURES
from games.engine.board import board_named
from games.engine.seats import COLOURS, usual_seats
from reports.pdf.board import board
from reports.pdf.document import FOOT, Pages
from reports.pdf.fitting import one_page
from reports.pdf.options import Options
from reports.pdf.page_parts import Bookmark, Figure, panel, table
from reports.pdf.pictures import picture
from reports.pdf.pieces import block
from reports.pdf.text import paragraph, prose
from tests.reports.paper import (
    bookmarks_of,
    build,
    fonts_of,
    letter_boxes,
    page_pictures,
    reader,
    text_of,
    texts_of,
)


def drawn(paint, mono=False):
    return build([Figure(400, 400, paint)], "Drawing", Options(mono=mono))


def test_a_document_has_a_title_a_language_page_numbers_and_bookmarks():
    story = [Bookmark("First"), paragraph("a"), PageBreak(), Bookmark("Zoë"), paragraph("b")]
    pdf = build(story, "Łucja’s report", Options())
    assert reader(pdf).metadata.title == "Łucja’s report"
    assert reader(pdf).root_object["/Lang"] == "en"
    assert texts_of(pdf) == ["a Łucja’s report Page 1 of 2", "b Łucja’s report Page 2 of 2"]
    assert bookmarks_of(pdf) == {"First": 1, "Zoë": 2}


def test_a_document_says_when_it_is_in_french():
    with translation.override("fr"):
        assert reader(build([paragraph("a")], "Titre", Options())).root_object["/Lang"] == "fr"


@pytest.mark.parametrize(
    ("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279)), ("a3", (297, 420))]
)
def test_the_paper_is_the_one_chosen(paper, millimetres):
    box = reader(build([paragraph("a")], "Paper", Options(paper))).pages[0].mediabox
    assert (round(box.width * 25.4 / 72), round(box.height * 25.4 / 72)) == millimetres


def test_a_table_brings_no_font_that_is_not_embedded():
    pdf = build([table([["Name"], ["Léa"]], [200])], "Table", Options())
    assert fonts_of(pdf) == {"Andika": True, "Andika-Bold": True}


def test_a_note_longer_than_a_page_flows_on():
    note = " ".join(f"word{number}" for number in range(1500))
    pdf = build([Spacer(0, 700), panel([prose(note, 480)], 500)], "Notes", Options())
    assert len(texts_of(pdf)) > 2
    assert [word for word in text_of(pdf).split() if word.startswith("word")] == note.split()


def test_a_sheet_too_long_for_its_page_shrinks_to_stay_on_it():
    pages = Pages("Sheet", Options())
    one_page(pages, lambda width: [paragraph("#" * 40) for _ in range(70)])
    marks = [box for box in letter_boxes(pages.finish()) if box[0] == "#"]
    assert len(marks) == 40 * 70
    assert min(bottom for _, _, bottom, _, _ in marks) >= FOOT


def test_sixty_boards_store_the_board_once():
    def boards(count):
        return drawn(
            lambda pages: [
                board(pages, board_named("classic"), 200, 200, 400) for _ in range(count)
            ]
        )

    assert len(boards(60)) < 1.05 * len(boards(1))


def test_a_tall_stack_at_the_top_of_the_board_stays_on_it():
    def outline(pieces):
        pdf = drawn(
            lambda pages: board(
                pages, board_named("classic"), 200, 200, 300, pieces, usual_seats(4)
            )
        )
        return page_pictures(pdf)[0]

    empty, played = outline([]), outline([{"square": "r0", "blocks": ["red", "blue"] * 6}])
    stack_top = ImageChops.difference(empty, played).getbbox()[1]
    assert stack_top >= ImageChops.invert(empty).getbbox()[1]


@pytest.mark.parametrize("size", [10, 60])
def test_in_black_and_white_no_two_blocks_look_alike(size):
    def looks(colour):
        pdf = drawn(lambda pages: block(pages, colour, 50, 50, size), mono=True)
        return page_pictures(pdf)[0].convert("1", dither=0).tobytes()

    assert len({looks(colour) for colour in COLOURS}) == len(COLOURS)


def test_every_pupil_has_a_picture_of_their_own_on_paper():
    pages = Pages("", Options())
    for name in PUPIL_PICTURES:
        picture(pages, f"pupil-{name}", 300, 500, 400)
        pages.showPage()
    pictures = [page.crop((0, 0, 80, 90)) for page in page_pictures(pages.finish(), dpi=10)]
    assert len({page.tobytes() for page in pictures}) == len(PUPIL_PICTURES)
