import csv
import json

import pytest
from django.core.management import CommandError

from debloc_site.demo.names import read_names
from games.engine.record import replay
from tests.reports.paper import text_of
from tests.site.processes import debloc, refusal


def demo(folder, *arguments):
    return debloc("demo", "--out", folder / "out", *arguments, data=folder / "untouched")


def test_the_demo_leaves_a_report_the_turns_and_records_that_agree(tmp_path):
    (tmp_path / "names.txt").write_text("Łucja\r\n\r\nAdam\r\nAdam\r\n", encoding="utf-8-sig")
    run = demo(tmp_path, "--tables=2", "--players=3", "--seed=5", "--names", tmp_path / "names.txt")
    assert run.returncode == 0, run.stderr
    assert "6/6" in run.stderr
    assert not (tmp_path / "untouched").exists()

    out = tmp_path / "out"
    records = [json.loads((out / f"table-{number}.json").read_text()) for number in (1, 2)]
    assert [replay(record).towers_built for record in records] == [3, 3]
    report = text_of((out / "report.pdf").read_bytes())
    assert all(name in report for name in ("Łucja", "Adam 2", "Léa"))
    with (out / "turns.csv").open(encoding="utf-8-sig", newline="") as file:
        rolls = sum("roll" in row for row in csv.reader(file))
    assert rolls == sum(replay(record).rolls for record in records)

    again = demo(tmp_path / "again", "--tables=1", "--players=3", "--seed=5")
    assert again.returncode == 0, again.stderr
    assert json.loads((tmp_path / "again/out/table-1.json").read_text()) == records[0]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\n \n", "holds no name"),
        ("Léa".encode("cp1252"), "not UTF-8"),
        ("Bo".encode("utf-16-le"), "not UTF-8"),
        (b"Bo\n" + b"x" * 200, "line 2"),
    ],
)
def test_a_bad_list_of_names_gets_one_sentence(tmp_path, content, said):
    (tmp_path / "names.txt").write_bytes(content)
    assert said in refusal(demo(tmp_path, "--names", tmp_path / "names.txt"))


@pytest.mark.parametrize(
    "saved",
    [
        '"Léa"\r\n"Marie Lou"\r\n"Bo"\r\n',
        "sep=,\nLéa,\nMarie Lou,\nBo,\n",
        "Classe : CE2\nNom;Prénom\nROUX;Léa\nPETIT;Marie Lou\nLI;Bo\n",
    ],
)
def test_a_spreadsheets_quotes_titles_and_columns_are_not_taken_for_names(tmp_path, saved):
    (tmp_path / "names.CSV").write_bytes(saved.encode("cp1252"))
    assert read_names(tmp_path / "names.CSV") == ["Léa", "Marie Lou", "Bo"]


@pytest.mark.parametrize(
    ("saved", "said"), [("", "No pupil was found"), ("Ysé;Kéo\nUma;Oko\n", "which column")]
)
def test_a_spreadsheet_that_names_nobody_for_sure_is_refused(tmp_path, saved, said):
    (tmp_path / "names.csv").write_text(saved, encoding="utf-8")
    with pytest.raises(CommandError, match=said):
        read_names(tmp_path / "names.csv")


def test_a_bad_value_or_folder_gets_one_sentence(tmp_path):
    assert "from 1 to 60" in refusal(demo(tmp_path, "--tables=0"))
    (tmp_path / "out").touch()
    assert "another --out" in refusal(demo(tmp_path))
