import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reports.pdf import coverage, page_parts
from reports.pdf.document import MARGIN, Pages
from reports.pdf.options import Options
from reports.pdf.runs import Run, runs
from reports.pdf.text import fit, paragraph, prose, width_of, write
from tests.reports.paper import (
    build,
    fonts_of,
    left_to_right,
    letter_boxes,
    reader,
    text_of,
    texts_of,
)

SIXTY_LETTERS = "Marie-Antoinette Joséphine Éléonore de la Tour d’Auvergne Sr"


def in_a_paragraph(text):
    return build([paragraph(text)], "Names", Options())


def on_the_canvas(text, **how):
    pages = Pages("Names", Options())
    write(pages, text, MARGIN, 700, **how)
    pages.showPage()
    return pages.finish()


either_way = pytest.mark.parametrize("printed", [in_a_paragraph, on_the_canvas])


@pytest.fixture
def system_fonts(tmp_path, monkeypatch):
    """A computer whose only fonts are those put in this folder."""
    monkeypatch.setattr(coverage, "system_folders", lambda: [tmp_path])
    coverage.font_for.cache_clear()
    runs.cache_clear()
    yield tmp_path
    coverage.font_for.cache_clear()
    runs.cache_clear()


@either_way
@pytest.mark.parametrize(
    "name",
    ["Bo", "Łucja", "Nguyễn", "Αλέξανδρος", "Дмитрий", "Léa🦄", "<b>", "a&amp;b", "=1+1", "(\\"],
)
def test_a_name_prints_as_it_was_typed_with_our_own_fonts(printed, name, system_fonts):
    pdf = printed(name)
    assert text_of(pdf).replace(" ", "").startswith(name)
    assert all(fonts_of(pdf).values())


def test_a_decomposed_accent_prints_as_one_letter():
    assert runs("E\N{COMBINING ACUTE ACCENT}lise") == (Run("Élise"),)


@either_way
@pytest.mark.parametrize("name", ["محمد", "عبد الرحمن", "שרה כהן"])
def test_arabic_and_hebrew_names_run_from_right_to_left(printed, name):
    assert left_to_right(printed(name)) == name.replace(" ", "")[::-1]


def test_arabic_letters_are_joined():
    [run] = runs("محمد")
    forms = [unicodedata.name(letter).split()[-2] for letter in reversed(run.text)]
    assert forms == ["INITIAL", "MEDIAL", "MEDIAL", "FINAL"]


@either_way
def test_a_list_of_names_keeps_its_order_in_a_latin_sentence(printed):
    assert left_to_right(printed("Then שרה, דוד and Bo")) == "Thenהרש,דודandBo"


def test_the_second_namesake_has_his_number_where_his_name_ends():
    assert left_to_right(on_the_canvas("דוד 12")) == "12דוד"


def test_a_long_hebrew_note_begins_on_its_first_line():
    pdf = build([prose("ראשון " + "שלום " * 80 + "אחרון", 400)], "Note", Options())
    assert left_to_right(pdf).endswith("ראשון"[::-1])


def test_a_family_emoji_is_one_picture():
    [run] = runs("👩‍👩‍👧")
    assert len(run.text) == 1


@pytest.mark.parametrize("name", [SIXTY_LETTERS, "W" * 60])
def test_sixty_letters_fit_their_room_whole(name):
    pdf = on_the_canvas(name, size=20, width=200, lines=2)
    letters = [box for box in letter_boxes(pdf) if box[2] > 600]
    assert len(letters) == len(name.replace(" ", ""))
    assert max(right for *_, right, _ in letters) <= MARGIN + 200.5


def test_a_name_is_shrunk_rather_than_cut_in_two():
    assert fit("Maximilienne", 24, 70, lines=2)[0] == ["Maximilienne"]


def test_a_name_that_cannot_fit_ends_in_an_ellipsis():
    [line], size = fit(SIXTY_LETTERS, 10, 50)
    assert line.startswith("Marie-Antoinette") and line.endswith("…")
    assert width_of(line, size) <= 50


def test_without_a_font_a_name_gets_a_stand_in_and_the_teacher_is_told(system_fonts):
    assert coverage.unprintable(["Léa🦄", "李小龙", "محمد", "李小龙", "❤️"]) == ["李小龙"]
    assert [coverage.if_printable(name) for name in ("李小龙", "Léa")] == ["", "Léa"]


def test_in_a_note_letters_without_a_font_leave_one_gap_and_no_boxes(system_fonts):
    assert text_of(in_a_paragraph("Ask 李小龙 first")).startswith("Ask [...] first")


def test_another_script_uses_a_font_of_the_system_and_passes_over_broken_ones(system_fonts):
    # Armenian is in DejaVu, which is moved from our fonts to the system's.
    (system_fonts / "Broken.ttf").write_bytes(b"not a font")
    shutil.copy(coverage.DEJAVU, installed := system_fonts / "Installed.ttf")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(coverage, "DEJAVU", coverage.EMOJI)
        assert coverage.font_for("Նարեկ") == installed
        pdf = in_a_paragraph("Նարեկ")
    assert texts_of(pdf)[0].startswith("Նարեկ")
    assert all(fonts_of(pdf).values())


@settings(max_examples=60)
@given(
    st.text(st.sampled_from("a <&/\n\t\0\u200d\u202e\u2068\u0301\ufe0f1.م ש🦄李") | st.characters())
)
def test_no_text_breaks_a_page(text):
    story = [paragraph("Note"), paragraph(text), prose(text, 300)]
    assert len(reader(build(story, "Notes", Options())).pages) == 1
    assert len(reader(on_the_canvas(text, width=40, lines=2)).pages) == 1


def test_a_double_name_in_a_narrow_cell_breaks_at_its_hyphen():
    grid = page_parts.table([["Who"], ["Jean-Baptiste"]], [55])

    assert "Jean- Baptiste" in text_of(build([grid], "Names", Options()))
