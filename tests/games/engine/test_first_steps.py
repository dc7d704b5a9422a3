import json
from random import Random

import pytest

from games.engine.errors import Malformed
from games.engine.record import opening
from games.setups import Choices, new_setup
from tests.games.engine.tables import do, move, roll
from tests.games.test_commands import run
from tests.lessons import phase, play_until
from tests.reports.readers import both, of_session


def set_up(players=2):
    return new_setup(Choices(players=players, level="first-steps"), Random(0)) | {"first": "red"}


def test_two_children_build_one_tower_with_a_block_each():
    position = opening(set_up())
    do(position, "draw", "red")
    for colour in ("red", "blue"):
        do(position, "choose", colour, card=0, square="r4")
    roll(position, 3)
    move(position, "base", "r4")
    roll(position, 3)
    move(position, "base", "r8")
    roll(position, 3)  # Red has placed its block, and rolls for Blue.
    do(position, "give", "red", to="blue")
    move(position, "r8", "r5")
    roll(position, 2)
    assert move(position, "r5", "r4").built == [0]
    assert (position.finished, position.finished_towers) == (True, [["red", "blue"]])


def test_a_table_of_two_plays_first_steps_to_its_report(lessons):
    lesson = lessons.prepare(["Ana", "Bo"], level="first-steps")
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    scene = play_until([tablet], phase("over"))
    assert (scene["board"], len(scene["seats"]), tablet.table["towers"]) == ("small", 2, 1)
    for words in both(of_session(lesson.session)):
        assert "Cooperative, First steps Tower built" in words
        assert "The table built its tower" in words


def test_the_die_goes_up_to_three():
    position = opening(set_up())
    do(position, "draw", "red")
    do(position, "settle", card=0, square="r0")
    with pytest.raises(Malformed, match=r"1, 2, 3$"):
        roll(position, 4)


@pytest.mark.parametrize(
    "change",
    [
        {"deck": [{"colours": ["red", "blue", "blue"], "ordered": False}]},
        {"deck": [{"colours": ["red", "blue", "yellow"], "ordered": False}] * 3},
        {"mode": "competitive", "deck": [], "settings": {"short": False}},
    ],
)
def test_the_small_board_is_for_one_tower_of_every_colour(change):
    with pytest.raises(Malformed):
        opening(set_up(3) | change)


@pytest.mark.parametrize("players", range(2, 7))
def test_robots_need_at_most_four_rolls_a_child(players):
    (line,), _ = run(
        "simulate", "--level=first-steps", "--players", players, "--games=40", "--json"
    )
    assert json.loads(line)["median_rolls"] <= 4 * players
