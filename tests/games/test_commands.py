import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.engine.levels import LEVELS

RECORDS = Path(__file__).parent / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text())


def run(*arguments):
    """The lines printed, and the error that it ended on."""
    out = StringIO()
    try:
        call_command(*map(str, arguments), stdout=out)
    except CommandError as error:
        return out.getvalue().splitlines(), error
    return out.getvalue().splitlines(), None


@pytest.mark.parametrize("name", EXPECTED)
def test_replay_prints_the_expected_line(name):
    (line,), error = run("replay", RECORDS / name, "--json")
    printed = json.loads(line)
    assert bool(printed.pop("error", None)) == bool(error) == ("action" in EXPECTED[name])
    assert printed == EXPECTED[name]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_replay_reads_a_record_saved_by_notepad(tmp_path, encoding):
    (tmp_path / "game.json").write_text((RECORDS / "coop-002.json").read_text(), encoding)
    (line,), _ = run("replay", tmp_path / "game.json", "--json")
    assert json.loads(line) == EXPECTED["coop-002.json"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (None, "can't be read"),
        (b"\xff\x00\x80", "not JSON"),
        (b"[" * 100_000, "nests"),
        (b"[" * 30 + b"]" * 30, "nests"),
        (b" " * 6_000_000, "over 5 MB"),
        (b"[]", "must be an object"),
    ],
    ids=["missing", "binary", "endless", "deep", "huge", "list"],
)
def test_replay_refuses_a_bad_file_and_goes_on_to_the_next(tmp_path, content, why):
    if content:
        (tmp_path / "bad.json").write_bytes(content)
    (bad, good), error = run("replay", tmp_path / "bad.json", RECORDS / "coop-002.json")
    assert why in bad
    assert 'phase "roll"' in good
    assert str(error) == "1 of 2 records refused."


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("level", LEVELS)
def test_robots_finish_every_game_in_no_more_rolls_than_children_would(level, players):
    (line,), _ = run("simulate", "--level", level, "--players", players, "--games", 15, "--json")
    figures = json.loads(line)
    assert (figures["games"], figures["unfinished"]) == (15, 0)
    assert figures["median_rolls"] <= LEVELS[level].median_rolls[players]


def test_a_robot_beats_three_players_who_choose_at_random():
    lines, _ = run("simulate", "--mode", "competitive", "--games", 20)
    figures = dict(line.split(": ") for line in lines)
    assert figures["Unfinished"] == "0"
    assert int(figures["Wins against random"]) > 15


@pytest.mark.parametrize(
    "arguments", ["--players 2", "--mode competitive --players 5", "--short", "--games 0"]
)
def test_simulate_refuses_an_impossible_game(arguments):
    lines, error = run("simulate", *arguments.split())
    assert (lines, str(error).endswith(".")) == ([], True)
