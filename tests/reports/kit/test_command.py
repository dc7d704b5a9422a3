import json
import re
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from tests.reports.paper import reader, texts_of


def debloc(*arguments):
    call_command(*arguments, stdout=(said := StringIO()))
    return said.getvalue()


@pytest.mark.parametrize(
    ("part", "pages"), [("board", 1), ("cards", 9), ("rules", 5), ("plan", 1), ("kit", 17)]
)
def test_each_part_is_written_to_the_file_named(tmp_path, part, pages):
    said = debloc("print", part, "--out", out := tmp_path / "dé.pdf")
    assert said.startswith(f"{pages} sheet")
    assert len(reader(out.read_bytes()).pages) == pages


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_tables_of_four_at_first_steps_take_at_most_sixteen_sheets(tmp_path, paper):
    out = tmp_path / "kit.pdf"
    debloc("print", "kit", "--tables", 4, "--level", "first-steps", "--paper", paper, "--out", out)
    pages = texts_of(out.read_bytes())
    assert len(pages) <= 16
    assert sum("We turn the card over." in page for page in pages) == 4
    assert " ".join(pages).count("Where do we meet?") == 4


def test_so_many_tables_are_tables_of_four_at_discovery(tmp_path):
    debloc("print", "kit", "--tables", 2, "--out", out := tmp_path / "kit.pdf")
    text = " ".join(texts_of(out.read_bytes()))
    assert "Discovery · 2 tables · 4 players" in text
    assert text.count("Where do we meet?") == 2 * 4
    assert not any(word in text for word in ("Teamwork", "competitive", "Purple", "In this order"))


def test_the_options_reach_the_paper(tmp_path):
    out = tmp_path / "board.pdf"
    debloc("print", "board", "--out", out, "--paper", "Letter", "--language", "fr", "--tiles")
    pdf = reader(out.read_bytes())
    assert (len(pdf.pages), pdf.pages[0].mediabox.width, pdf.root_object["/Lang"]) == (
        10,
        612,
        "fr",
    )


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (["poster"], "Choose the part from kit, board, cards, rules, plan."),
        (["board", "--paper", "a5"], "Choose the paper from a4, letter, a3."),
        (["board", "--language", "de"], "Choose the language from en, fr."),
        (["cards", "--players", "7"], "Choose the players from 2, 3, 4, 5, 6."),
        (["cards", "--players", "2"], "Two can play only with --level first-steps."),
        (["kit", "--tables", "0"], "Choose the tables from 1 to 60."),
        (["kit", "--tables", "six"], "Choose the tables from 1 to 60."),
        (["kit", "--blocks", "lego"], "Choose the blocks from cubes, stickers, none."),
    ],
)
def test_a_bad_value_gets_one_sentence_and_writes_nothing(tmp_path, arguments, sentence):
    with pytest.raises(CommandError) as refusal:
        debloc("print", *arguments, "--out", tmp_path / "game.pdf")
    assert str(refusal.value) == sentence
    assert not list(tmp_path.iterdir())


def test_a_file_that_cannot_be_written_gets_one_sentence(tmp_path):
    with pytest.raises(CommandError, match=r"board\.pdf can't be written: [^\n]+\.$"):
        debloc("print", "board", "--out", tmp_path / "missing" / "board.pdf")


def test_the_record_in_the_rules_replays_to_the_line_shown_there(tmp_path):
    rules = (settings.BASE_DIR / "docs" / "rules.md").read_text(encoding="utf-8")
    record, line = re.findall(r"```json\n(.*?)```", rules, re.DOTALL)
    (file := tmp_path / "game.json").write_text(record, encoding="utf-8")
    assert json.loads(debloc("replay", file, "--json")) == json.loads(line)
