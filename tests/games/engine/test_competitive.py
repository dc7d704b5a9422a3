from games.engine.record import opening
from tests.games.engine.tables import competitive_setup, do, landings, move, roll


def game_with(stacks, players=3, short=False, **home):
    game = opening(competitive_setup(players, short))
    game.stacks = stacks
    game.home |= home
    return game


def test_landing_on_an_opponent_takes_the_whole_stack():
    game = game_with({"r5": ["yellow", "blue"]})
    roll(game, 2)
    assert move(game, "base", "r5").captured == ["yellow", "blue"]
    assert game.stacks == {"r5": ["yellow", "blue", "red"]}


def test_no_move_ends_on_an_occupied_refuge_or_on_ones_own_stack():
    game = game_with({"r8": ["blue"], "r3": ["red"], "r30": ["red"]}, red=0)
    roll(game, 5)
    assert landings(game) == {"r25", "n2", "n3"}


def test_a_stack_goes_home_on_any_roll_large_enough_and_a_single_block_never():
    for stack, face, may in [(["blue", "red"], 2, False), (["blue", "red"], 5, True)]:
        game = game_with({"r6": stack})
        roll(game, face)
        assert ("base" in landings(game)) is may
    game = game_with({"r4": ["red"]})
    roll(game, 1)
    assert "base" not in landings(game)


def test_at_home_opponents_become_prisoners_and_ones_own_blocks_are_free():
    game = game_with({"r4": ["red", "blue", "red"]}, red=1)
    roll(game, 1)
    outcome = move(game, "r4", "base")
    assert (outcome.jailed, outcome.freed) == (["blue"], 1)
    assert (game.home["red"], game.prisoners["red"]) == (3, ["blue"])


def test_a_six_brings_the_spare_and_an_extra_roll_but_only_once():
    game = game_with({}, red=0)
    assert roll(game, 6).spare
    assert (game.home["red"], game.player, game.extra_roll) == (1, "red", True)
    game.home["red"] = 0
    for _ in range(3):
        do(game, "skip")
    assert game.player == "blue"


def test_the_game_waits_for_three_rolls_for_the_spare_and_a_skip_is_not_one():
    game = game_with({}, players=2, red=0)
    do(game, "skip")
    for _ in range(3):
        do(game, "skip")
        assert not game.over
        roll(game, 5)
    assert (game.over, game.winners) == (True, ["blue"])


def test_the_short_game_ends_with_two_players_free():
    for short in (True, False):
        game = game_with({}, short=short, red=0)
        game.had_spare.append("red")
        assert game.winners == (["blue", "yellow"] if short else [])


def test_when_the_game_master_ends_it_the_free_players_with_most_captives_win():
    game = game_with({"r1": ["yellow", "red"], "r2": ["yellow", "yellow"]}, 4, green=0)
    game.prisoners |= {"blue": ["red"], "green": ["blue", "blue"]}
    do(game, "end")
    assert game.winners == ["red", "blue"]


def test_the_count_of_rolls_without_a_capture_starts_again_at_each():
    game = game_with({"r13": ["red"]})
    roll(game, 1)
    move(game, "base", "r4")
    assert game.rolls_without_capture == 1
    roll(game, 2)
    move(game, "base", "r13")
    assert game.rolls_without_capture == 0
