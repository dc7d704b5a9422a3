import json
import re
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from tests.reports.paper import reader


def debloc(*arguments):
    call_command(*arguments, stdout=(said := StringIO()))
    return said.getvalue()


@pytest.mark.parametrize(
    ("part", "pages"), [("board", 1), ("cards", 11), ("rules", 2), ("kit", 16)]
)
def test_each_part_is_written_to_the_file_named(tmp_path, part, pages):
    debloc("print", part, "--out", out := tmp_path / "dé.pdf")
    assert len(reader(out.read_bytes()).pages) == pages


def test_the_options_reach_the_paper(tmp_path):
    out = tmp_path / "board.pdf"
    debloc("print", "board", "--out", out, "--paper", "Letter", "--language", "fr", "--tiles")
    pdf = reader(out.read_bytes())
    assert (len(pdf.pages), pdf.pages[0].mediabox.width, pdf.root_object["/Lang"]) == (7, 612, "fr")


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (["poster"], "Choose the part from kit, board, cards, rules, plan."),
        (["board", "--paper", "a5"], "Choose the paper from a4, letter, a3."),
        (["board", "--language", "de"], "Choose the language from en, fr."),
        (["cards", "--players", "7"], "Choose the players from 3, 4, 5, 6."),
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
