"""The dealer's rules."""

import json
from random import Random

import pytest

from games.engine.actions import End, Roll
from games.engine.errors import Illegal
from games.engine.levels import LEVELS
from games.engine.real_blocks import RealBlocks
from games.engine.record import opening, replay, write
from games.setups import Choices, new_setup
from tests.games.engine.tables import TRIO, cooperative_setup, do, roll


def dealt(**settings):
    """Its first card is drawn and agreed, and red is to play."""
    real = {"mode": "real_blocks", "board": "none", "box": "classic"}
    game = opening(cooperative_setup(**{"helping": True} | settings) | real)
    do(game, "draw", "red")
    do(game, "agree", "table")
    return game


def test_a_tower_brings_the_next_card_and_the_next_drawer():
    game = dealt()
    assert do(game, "build", "table", card=0).built == [0]
    assert (game.phase, game.player, game.turn) == ("draw", "blue", "blue")


def test_a_roll_of_the_screen_stays_on_show_for_whoever_is_given_it():
    game = dealt()
    roll(game, 4)
    assert do(game, "give", "red", to="yellow").forced is None
    assert (game.player, game.face) == ("yellow", 4)
    do(game, "pass", "table")
    assert (game.player, game.face) == ("blue", None)


def test_only_a_six_is_rolled_again():
    game = dealt()
    roll(game, 6)
    roll(game, 2)
    with pytest.raises(Illegal):
        roll(game, 3)


def test_no_roll_is_given_where_the_level_has_no_helping():
    with pytest.raises(Illegal):
        do(dealt(helping=False), "give", "red", to="blue")


@pytest.mark.parametrize(("players", "colours"), [(3, TRIO), (4, ["wood"] * 3)])
def test_a_tower_that_she_counts_has_colours_only_if_there_can_be_no_others(players, colours):
    game = opening(new_setup(Choices(players=players, mode="real_blocks"), Random(0)))
    do(game, "build")
    assert game.finished_towers == [colours]


@pytest.mark.parametrize("level", LEVELS)
def test_whatever_is_tapped_a_game_can_be_stored_finished_and_replayed(level):
    chance = Random(level)
    for players in Choices(players=3, mode="real_blocks", level=level).table_sizes:
        setup = new_setup(Choices(players=players, mode="real_blocks", level=level), chance)
        game, actions = opening(setup), []
        while not game.over:
            action = chance.choice([one for one in game.legal_actions() if type(one) is not End])
            if isinstance(action, Roll):
                action = Roll(action.by, chance.choice(game.die))
            game.play(action)
            actions.append(action.as_json())
            assert RealBlocks.restore(json.loads(json.dumps(game.state()))) == game
        assert game.towers_built == len(setup["deck"])
        assert replay(write(setup, actions)) == game
