import json
from random import Random

import pytest

from games import robots, scenes
from games.engine.actions import Lay, Point, Reveal
from games.engine.errors import Illegal
from games.engine.record import opening, replay, write
from games.setups import Choices, new_setup
from games.simulation import as_robots, play_out
from tests.games.engine.tables import TRIO, cooperative_setup, do, offered

SECRET = {"secret_cards": True}


@pytest.fixture
def position():
    """Red has drawn red, blue, yellow."""
    position = opening(cooperative_setup(secret_cards=True))
    assert do(position, "draw", "red").secret
    return position


def build(position, *colours):
    return [do(position, "lay", position.player, colour=colour) for colour in colours][-1]


def test_the_others_take_turns_to_build_it_and_it_is_then_turned_over(position):
    assert [position.secret_of(colour) for colour in TRIO] == [tuple(TRIO), (), ()]
    for by, colour in zip(["blue", "yellow", "blue"], TRIO, strict=True):
        assert (position.phase, position.player, position.towers) == ("tell", by, [])
        outcome = do(position, "lay", by, colour=colour)
    assert (outcome.shown, position.phase, position.secret_of("red")) == (TRIO, "agree", ())


def test_the_teller_lays_no_block(position):
    with pytest.raises(Illegal):
        do(position, "lay", "red", colour="red")


def test_a_mismatch_keeps_the_secret_and_costs_nothing(position):
    assert "reveal" not in offered(position)
    outcome = build(position, "yellow", "blue", "red")
    assert (outcome.mismatch, outcome.shown) == (["yellow", "blue", "red"], [])
    assert "reveal" in offered(position)
    assert build(position, *TRIO).shown
    assert (position.rolls, position.turn, len(position.towers)) == (0, "red", 1)


def test_a_teller_can_leave_it_to_a_partner_and_build_instead(position):
    do(position, "entrust", "red", to="blue")
    assert [position.secret_of(colour) for colour in TRIO] == [(), tuple(TRIO), ()]
    build(position, "red")
    assert position.player == "red"


def test_the_game_master_can_always_turn_it_over(position):
    assert do(position, "reveal").shown == TRIO


def test_a_robot_tells_by_pointing_and_shows_the_card_in_the_end(position):
    assert robots.next_action(position, ["red"]) == Point("red", "red")
    build(position, "blue")
    assert robots.next_action(position, ["red"]) == Point("red", "yellow")
    build(position, "yellow", "red", "blue", "yellow", "red")
    assert robots.next_action(position, ["red"]) == Reveal("red")


def test_a_listening_robot_knows_only_what_it_is_shown(position):
    assert robots.next_action(position, ["blue", "yellow"]) is None
    do(position, "point", "red", colour="yellow")
    assert robots.next_action(position, ["blue", "yellow"]) == Lay("blue", "yellow")


def test_it_survives_a_restart_and_a_record(position):
    build(position, "blue")
    actions = [{"do": "draw", "by": "red"}, {"do": "lay", "by": "blue", "colour": "blue"}]
    assert replay(write(cooperative_setup(secret_cards=True), actions)) == position
    assert position.restore(json.loads(json.dumps(position.state()))) == position


def test_earlier_cards_do_not_give_the_last_one_away():
    """Dealt as usual, the last card follows from the others."""
    last_cards = {}
    for seed in range(600):
        setup = new_setup(Choices(players=3, level="teamwork", changes=SECRET), Random(seed))
        *earlier, last = (tuple(card["colours"]) for card in setup["deck"])
        last_cards.setdefault(tuple(earlier), set()).add(last)
    assert min(map(len, last_cards.values())) >= 4


@pytest.mark.parametrize(("level", "players"), [("first-steps", 2), ("discovery", 4)])
def test_robots_play_a_whole_game_with_them(level, players):
    end = play_out(Choices(players=players, level=level, changes=SECRET), Random(0), as_robots)
    assert end.finished
    assert scenes.still(end)["telling"] is None
