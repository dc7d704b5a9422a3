"""Stored games: dice, undo, and what a scene gives away."""

import json

import pytest
from django.db import IntegrityError, transaction

from games import history, playing, robots, scenes
from games.engine.actions import MASTER, Adjust, End, Roll
from games.engine.errors import Illegal
from games.engine.record import MODES, replay
from games.models import Actor, Damaged, Game
from games.modes import Mode, mode_named, part_of
from games.setups import Choices
from reports.content.modes import Wording


@pytest.fixture
def game(db):
    return playing.start(Choices(players=4), "a secret")


def play_on(game, phase, actor=Actor.HOLDER):
    while game.position.phase != phase:
        playing.play(game, robots.next_action(game.position, game.position.colours), actor)


def test_a_roll_shows_the_games_own_face_whatever_the_player_claims(game):
    play_on(game, "roll")
    faces = set()
    for claimed in range(1, 7):
        playing.play(game, Roll(game.position.turn, claimed), Actor.HOLDER)
        faces.add(game.position.roll)
        playing.undo(game)
    assert len(faces) == 1


def test_undo_goes_back_past_the_robots_to_before_a_persons_action(game):
    play_on(game, "roll")
    before = game.position.summary()
    play_on(game, "move")
    play_on(game, "roll", Actor.ROBOT)
    playing.undo(game)
    assert Game.objects.get().position.summary() == before
    assert replay(history.as_record(game)).summary() == before


def test_undoing_everything_deals_the_same_cards_again(game):
    play_on(game, "agree")
    cards = [tower.card for tower in game.position.towers]
    playing.undo(game)
    playing.undo(game)
    with pytest.raises(Illegal):
        playing.undo(game)
    play_on(game, "agree")
    assert [tower.card for tower in game.position.towers] == cards
    assert game.events.count() == 6


def test_a_game_ended_for_good_stays_ended(game):
    playing.play(game, End(MASTER), Actor.TEACHER)
    with pytest.raises(Illegal):
        playing.undo(game)


def test_the_database_refuses_a_second_event_on_one_version(game):
    rival = Game.objects.get()
    play_on(game, "agree")
    with pytest.raises(IntegrityError), transaction.atomic():
        play_on(rival, "agree")


def test_a_scene_holds_no_secret_no_undrawn_card_and_nobodys_easy_landing(game):
    play_on(game, "agree")
    playing.play(game, Adjust(MASTER, {"easy_landing": ["red"]}), Actor.TEACHER)
    scene = scenes.scene(game)
    assert (len(scene["cards"]), scene["undrawn"]) == (2, 2)
    assert json.dumps(scene).count('"ordered"') == 2
    assert not [word for word in ("secret", "deck", "easy") if word in json.dumps(scene)]


def test_a_landing_is_told_by_its_nearest_picture(game):
    play_on(game, "roll")
    game.position.turn, game.position.roll = "red", 3
    moves = {o["action"].get("to"): o for o in scenes.scene(game)["options"]}
    assert moves["r6"]["path"] == ("r4", "r5", "r6")
    assert moves["r6"]["near"] == {"picture": "boat", "steps": 2, "passed": False}


def test_a_replay_has_a_scene_for_each_action_that_stands(game):
    play_on(game, "move")
    playing.undo(game)
    play_on(game, "over")
    shown = list(scenes.replay(game))
    assert len(shown) == game.version - 2 + 1
    assert (shown[0]["cards"], shown[-1]["phase"]) == ([], "over")


@pytest.mark.parametrize(
    "damage",
    [
        {"towers": None},
        {"settings": {}},
        {"bases": {}},
        {"x": 1},
        {"board": "../classic"},
        {"turn": "pink"},
        {"roll": 9},
        {"loose": [["red", "base r99"]]},
    ],
)
def test_damage_is_named_as_such_and_logged_with_its_cause(game, damage, caplog):
    game.state |= damage
    with pytest.raises(Damaged):
        scenes.scene(game)
    (logged,) = caplog.records
    assert logged.getMessage() == f"The position of game {game.pk} is damaged."
    assert logged.exc_info


def test_a_bug_in_a_scene_is_not_blamed_on_the_data(game, monkeypatch):
    monkeypatch.setattr("games.modes.cooperative.parts", lambda position: position.typo)
    with pytest.raises(AttributeError):
        scenes.scene(game)


def test_a_position_stored_without_its_board_is_on_the_classic_one(game):
    del game.state["board"]
    assert scenes.scene(game)["board"] == "classic"


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_has_its_part_in_each_layer(mode):
    assert isinstance(mode_named(mode), Mode)
    assert isinstance(part_of("reports.content", mode), Wording)
    assert callable(part_of("reports.measures", mode).measure)
