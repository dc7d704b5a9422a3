import pytest

from games.engine.errors import Illegal, Malformed
from games.engine.record import opening
from tests.games.engine.tables import (
    cooperative_setup,
    do,
    landings,
    meeting_at,
    move,
    offered,
    put,
    roll,
)


def test_the_first_player_draws_first_and_then_the_seat_after_the_last_drawer():
    game = opening(cooperative_setup(open_cards=3))
    assert (game.phase, game.player) == ("draw", "red")
    do(game, "designate", player="yellow")
    do(game, "draw", "yellow")
    assert (game.phase, game.player, game.turn) == ("draw", "red", "red")


def test_a_square_is_agreed_when_all_three_choices_match_and_is_then_lost_to_other_cards():
    game = opening(cooperative_setup(open_cards=2))
    do(game, "draw", "red")
    do(game, "draw", "blue")
    do(game, "choose", "red", card=1, square="r8")
    do(game, "choose", "red", card=0, square="r0")
    do(game, "choose", "blue", card=0, square="r8")
    do(game, "choose", "yellow", card=0, square="r8")
    assert game.towers[0].square is None

    assert do(game, "choose", "red", card=0, square="r8").agreed == 0
    assert game.towers[1].choices == {}
    with pytest.raises(Illegal):
        do(game, "choose", "red", card=1, square="r8")


def test_the_arrow_is_step_one_and_a_block_never_turns_back():
    game = meeting_at("r16")
    roll(game, 6)
    assert landings(game) == {"r9", "e1", "r31", "n1"}


@pytest.mark.parametrize(("easy", "may_stop"), [([], False), (["red"], True), (["blue"], False)])
def test_only_easy_landing_lets_a_block_stop_early_on_a_tower(easy, may_stop):
    game = meeting_at("r8", easy_landing=easy)
    roll(game, 6)
    assert ("r8" in landings(game)) is may_stop


def test_a_move_ends_on_an_ordered_tower_only_for_the_lowest_missing_colour():
    game = meeting_at("r8", ordered=True)
    do(game, "skip")
    roll(game, 5)
    assert landings(game) == {"r16"}


def test_a_six_earns_a_roll_that_may_be_declined():
    game = meeting_at("r16")
    roll(game, 6)
    move(game, "base", "r9")
    assert (game.player, offered(game)) == ("red", {"roll", "stop"})
    do(game, "stop", "red")
    assert (game.player, offered(game)) == ("blue", {"roll"})


def test_after_a_gift_the_teammate_moves_and_the_extra_roll_stays_with_the_giver():
    game = meeting_at("r16", helping=True)
    roll(game, 6)
    assert not do(game, "give", "red", to="blue").forced
    assert (game.player, offered(game)) == ("blue", {"move"})
    move(game, "base", "r17")
    assert (game.player, game.extra_roll) == ("red", True)


def test_a_player_with_no_block_left_must_give():
    game = meeting_at("r16", helping=True)
    put(game, "red")
    roll(game, 2)
    assert offered(game) == {"give"}
    assert do(game, "give", "red", to="yellow").forced


def test_without_helping_a_finished_player_loses_even_the_extra_roll():
    game = meeting_at("r8")
    put(game, "red", "r4 r3 r2")
    roll(game, 6)
    move(game, "r2", "r8")
    assert (game.player, game.extra_roll) == ("blue", False)


def test_back_retraces_the_last_block_moved_and_forgets_those_steps():
    game = meeting_at("r16", special_die=True)
    put(game, "red", "r4 r3", "r4 r5 r6", "")
    assert roll(game, "back").path == ("r5", "r4")
    do(game, "skip")
    do(game, "skip")
    assert roll(game, "back").path == ("base",)
    assert (sorted(game.squares_of("red")), game.player) == (["base", "base", "r3"], "blue")


def test_a_block_sent_back_onto_a_tower_that_it_fits_joins_it():
    game = meeting_at("r8", special_die=True)
    put(game, "red", "r4 r5 r6 r7 r8 r9 r10", "", "")
    assert roll(game, "back").joined == [(0, "red")]


@pytest.mark.parametrize(
    ("special", "face"), [(True, 6), (False, "back"), (False, 0), (False, None)]
)
def test_a_die_shows_only_its_own_faces(special, face):
    with pytest.raises(Malformed):
        roll(meeting_at("r8", special_die=special), face)


def test_making_cards_any_order_lets_waiting_blocks_join_at_once():
    game = meeting_at("r8", ordered=True)
    put(game, "yellow", "r8", "", "")
    put(game, "blue", "r8", "", "")
    assert do(game, "adjust", settings={"ordered": False}).joined == [(0, "blue"), (0, "yellow")]
    assert not game.adjustable()["ordered"]


@pytest.mark.parametrize(
    "settings",
    [{"ordered": True}, {"ordered": 0}, {"open_cards": 4}, {"short": True}, {"helping": "yes"}],
)
def test_a_bad_adjustment_changes_nothing(settings):
    game = meeting_at("r8", ordered=True)
    before = repr(game)
    with pytest.raises(Malformed):
        do(game, "adjust", settings={"special_die": True} | settings)
    assert repr(game) == before


def test_skipping_after_a_gift_passes_the_turn_on_from_the_giver():
    game = meeting_at("r8", helping=True)
    roll(game, 6)
    do(game, "give", "red", to="blue")
    do(game, "skip")
    assert (game.phase, game.player, game.extra_roll) == ("roll", "blue", False)


def test_nothing_is_legal_once_the_game_master_has_ended_the_game():
    game = meeting_at("r8")
    roll(game, 2)
    do(game, "end")
    assert (game.phase, game.player, list(game.legal_actions())) == ("over", None, [])


def test_of_two_blocks_on_a_square_the_one_that_came_last_moves_on_with_its_own_path():
    game = meeting_at("r16", special_die=True)
    put(game, "red", "r4 r5", "r4 r5 r6 r5", "")
    roll(game, 1)
    move(game, "r5", "r4")
    do(game, "skip")
    do(game, "skip")
    roll(game, "back")
    assert sorted(game.squares_of("red")) == ["base", "r5", "r6"]
