"""Every mission is proved on the plain cooperative game, as anyone could from `debloc missions`."""

import json
from copy import deepcopy
from random import Random
from statistics import fmean

import pytest

from games import robots
from games.engine.actions import MASTER, Adjust, Give, Hint, Move, Rewind, Roll, Skip
from games.engine.errors import Illegal, Malformed
from games.engine.mission import Mission
from games.engine.record import opening, replay
from games.engine.seats import COLOURS
from games.missions import EACH_SIZE, all_missions
from games.missions.solver import Solver, State, winning_plays
from games.modes.mission import parts
from games.setups import Choices, new_setup
from scripts import find_missions
from tests.games.test_commands import run

every_mission = pytest.mark.parametrize("mission", all_missions(), ids=lambda one: one["id"])


def set_up(number=1, players=3, **choices):
    return new_setup(Choices(mode="mission", players=players, mission=number, **choices), Random(0))


def rollers(game, count):
    first = game.colours.index(game.turn)
    return [game.colours[(first + roll) % len(game.colours)] for roll in range(count)]


def a_losing_move(mission):
    winners = {Move(*play) for play in winning_plays(mission)}
    return next(one for one in mission.moves(mission.player, mission.roll) if one not in winners)


def test_the_command_lists_twelve_for_each_table_rising_from_two_rolls_to_six():
    (line,), _ = run("missions", "--json")
    listed = json.loads(line)
    assert {tuple(one) for one in listed} == {("id", "record", "rolls")}
    assert len({one["id"] for one in listed}) == len(listed)
    for players in range(3, 7):
        rolls = [len(one["rolls"]) for one in listed if len(one["record"]["seats"]) == players]
        assert (len(rolls), sorted(rolls), set(rolls)) == (EACH_SIZE, rolls, {2, 3, 4, 5, 6})


@every_mission
def test_it_can_be_won_only_with_a_chosen_gift_and_seldom_by_luck(mission):
    start, faces = replay(mission["record"]), mission["rolls"]
    assert (start.phase, start.undrawn, start.board.name) == ("roll", [], "classic")
    solver, state = Solver.of(start), State.of(start, faces)
    lines = list(solver.lines(state))
    assert lines
    for line in lines:
        game, chosen = deepcopy(start), 0
        for face, play in zip(faces, line, strict=True):
            game.play(Roll(game.turn, face))
            if play.by != game.turn:
                chosen += not game.play(Give(game.turn, play.by)).forced
            game.play(Move(*play))
        assert (game.finished, chosen > 0) == (True, True)
    assert solver.luck(state, rollers(start, len(faces))) <= 0.1


def luck_by_the_engine(game, faces):
    if game.finished or (game.phase == "roll" and not faces):
        return float(game.finished)
    rolling = game.phase == "roll"
    chances = []
    for action in [Roll(game.turn, faces[0])] if rolling else game.players_actions():
        then = deepcopy(game)
        then.play(action)
        chances.append(luck_by_the_engine(then, faces[rolling:]))
    return fmean(chances)


@pytest.mark.parametrize("mission", all_missions()[:5], ids=lambda one: one["id"])
def test_the_solver_s_odds_are_those_of_trying_everything_on_the_engine(mission):
    game, faces = replay(mission["record"]), mission["rolls"]
    solved = Solver.of(game).luck(State.of(game, faces), rollers(game, len(faces)))
    assert solved == pytest.approx(luck_by_the_engine(game, faces))


@pytest.mark.parametrize("number", range(1, EACH_SIZE + 1))
def test_the_solver_sees_the_engine_s_moves_wherever_play_wanders(number):
    chance, start = Random(number), opening(set_up(number, 5, eased=["blue"]))
    for _ in range(5):
        game = start.rewound(0)
        while game.roll:
            plays = Solver.of(game).plays(State.of(game, game.faces[game.used :]))
            legal = {move for colour in game.colours for move in game.moves(colour, game.roll)}
            assert {Move(*play) for play in plays} == legal
            game.play(chance.choice(list(game.players_actions())))


@every_mission
def test_robots_win_it_and_so_could_a_table_where_any_pupil_has_easy_landing(mission):
    players, number = map(int, mission["id"].split("-"))
    game = opening(set_up(number, players))
    for eased in [*([colour] for colour in game.colours), game.colours]:
        game.settings.easy_landing.extend(eased)
        assert winning_plays(game)
        del game.settings.easy_landing[-len(eased) :]
    while action := robots.next_action(game, game.colours):
        game.play(action)
    assert game.finished


def test_the_script_makes_the_missions_that_are_shipped():
    assert next(find_missions.find(4)) == all_missions()[EACH_SIZE]


def test_a_table_that_runs_out_of_rolls_goes_back_at_no_cost():
    game = opening(set_up(3))
    fresh = deepcopy(game)
    game.play(a_losing_move(game))
    second = deepcopy(game)
    while game.phase == "move":
        game.play(next(game.players_actions()))
    assert (game.phase, game.over, list(game.players_actions())) == ("stuck", False, [])
    assert Mission.restore(json.loads(json.dumps(game.state()))) == game
    game.play(Rewind("blue", 1))
    assert game == second
    game.play(Rewind(MASTER, 0))
    assert game == fresh
    with pytest.raises(Illegal):
        game.play(Rewind("blue", 0))


def test_hints_tell_the_idea_then_who_then_the_move_and_nothing_before_they_are_asked_for():
    game, told = opening(set_up(2)), []
    ((by, start, to),) = winning_plays(game)
    for _ in range(3):
        told.append(deepcopy(parts(game)["mission"]))
        game.play(Hint("red"))
    assert [(one["idea"], one["hint"]) for one in told] == [
        (None, None),
        ("swap", None),
        ("swap", {"for": by}),
    ]
    hint = parts(game)["mission"]["hint"]
    assert (hint["from"], hint["path"][-1]) == (start, to)
    assert Hint("red") not in game.legal_actions()


def test_after_a_wrong_turn_a_hint_leads_back_to_it():
    game = opening(set_up(6))
    while game.used == 0:
        game.play(robots.next_action(game, game.colours))
    while game.used == 1:
        game.play(robots.best_first(game, list(game.players_actions()))[-1])
    game.play(Hint("red"))
    game.play(Hint("red"))
    assert parts(game)["mission"]["hint"] == {"back_to": 1}


def test_only_its_own_towers_count_and_its_rules_stay():
    game = opening(set_up(players=6, eased=COLOURS[:1]))
    assert (game.towers_built, sum(tower.built for tower in game.towers)) == (0, 5)
    for action in (Skip(MASTER), Adjust(MASTER, {"helping": False})):
        with pytest.raises(Illegal):
            game.play(action)


@pytest.mark.parametrize("change", [{"rolls": []}, {"rolls": [6]}, {"rolls": [[]]}, {"before": []}])
def test_a_record_that_is_no_mission_is_refused(change):
    setup = set_up()
    with pytest.raises(Malformed):
        opening(setup | {"mission": setup["mission"] | change})
