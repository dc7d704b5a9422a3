from collections import Counter
from pathlib import Path

import pytest
from django.utils import timezone, translation

from classrooms.models import ClassroomEvent, Kind
from games.models import Event
from reports.content.events import EVENTS
from reports.layout.spreadsheet import COLUMNS, turns
from reports.reading import read_session
from tests.lessons import make_session
from tests.reports.readers import sheet
from tests.reports.script import BOAT, HOUSE, Script


def filled(row):
    return {head: value for head, value in row.items() if value not in ("", "0")}


def test_there_is_one_row_for_each_event_of_both_logs_in_the_order_of_play(table):
    table.build_a_tower()
    table.finish()
    rows = sheet(table.session)
    logs = {"game": Event.objects.count(), "classroom": ClassroomEvent.objects.count()}
    assert Counter(row["Log"] for row in rows) == logs
    told = [row["Event"] for row in rows]
    asked = told.index("asked")
    assert told[asked - 1 : asked + 3] == ["roll", "asked", "give", "move"]
    assert filled(rows[-2]) == {
        "Table": "1",
        "Round": "1",
        "Log": "game",
        "Number": "25",
        "Time": "2026-03-09 09:04:10",
        "Seconds of play": "250",
        "Event": "move",
        "Description": "Block moved",
        "Colour": "yellow",
        "Chosen by": "pupil",
        "Name": "Cy",
        "From": "r13",
        "To": BOAT,
        "Blocks placed": "1",
        "Towers built": "1",
    }


def test_undone_and_replaced_events_are_kept_and_marked(table):
    table.agree()
    table.roll("red", 5)
    table.ask("blue")
    table.undo()
    table.roll("red", 5, teacher="child")
    table.suggest("blue", "base", HOUSE)
    table.suggest("blue", "base", BOAT)
    marks = ["Event", "Chosen by", "With help", "Undone", "Replaced"]
    assert [[row[mark] for mark in marks] for row in sheet(table.session)[-6:]] == [
        ["roll", "pupil", "0", "1", "0"],
        ["asked", "pupil", "", "1", "0"],
        ["undo", "teacher", "0", "0", "0"],
        ["roll", "pupil", "1", "0", "0"],
        ["suggested", "pupil", "", "0", "1"],
        ["suggested", "pupil", "", "0", "0"],
    ]


def test_counting_its_rows_gives_the_report_s_figures(teacher, clock):
    table = Script(make_session(teacher, ["Ana", "Bo", "Cy"], players=4), clock)
    for seed in range(4):
        table.improvise(seed, actions=18)
        table.undo()
    rows = [row for row in sheet(table.session) if row["Undone"] == row["Replaced"] == "0"]
    counted = {}
    for name in ("Ana", "Bo", "Cy"):
        own = [row for row in rows if row["Name"] == name]
        events = Counter(row["Event"] for row in own)
        gifts = sum(row["Given by choice"] == "1" for row in own)
        counted[name] = (*(events[one] for one in ("roll", "move", "suggested", "asked")), gifts)
    measured = table.counts("rolls", "moves", "suggested", "asked", "gave")
    assert counted == {name: measured[name] for name in counted}
    assert all(map(sum, zip(*counted.values(), strict=True)))


def test_french_has_semicolons_and_english_commas_and_both_keep_their_accents(new_table):
    table = new_table("Léa", "Bo", "Cy")
    rows = read_session(table.session)
    for language, separator in [("fr", ";"), ("en", ",")]:
        with translation.override(language):
            written = turns(rows)
        assert written.startswith(b"\xef\xbb\xbf")
        assert f"{separator}Léa{separator}".encode() in written
        assert {line.count(separator) for line in written.decode().splitlines()[1:]} == {27}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+33", "'+33"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("a;=1+1", "a;'=1+1"),
        ("Jean-Paul", "Jean-Paul"),
    ],
)
def test_no_name_runs_as_a_formula(new_table, name, written):
    table = new_table(name, "Bo", "Cy")
    assert sheet(table.session)[0]["Name"] == written


def test_times_are_in_the_teacher_s_zone(table):
    with timezone.override("Europe/Paris"):
        assert sheet(table.session)[0]["Time"] == "2026-03-09 10:00:00"


def test_every_kind_of_event_has_a_description():
    assert set(Kind) <= set(EVENTS)


def test_the_manual_lists_the_columns_in_their_order():
    manual = (Path(__file__).parents[2] / "docs" / "reports.md").read_text(encoding="utf-8")
    rows = manual.partition("## The spreadsheet")[2].splitlines()
    listed = [row.split("|")[2].strip() for row in rows if row[:2] == "| " and row[2].isdigit()]
    assert listed == [str(head) for head in COLUMNS.values()]
