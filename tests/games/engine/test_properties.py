"""What holds in every position of any game, the game master's meddling included."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.engine import actions as a
from games.engine.board import BASE, Base, Board, Spot, board_named
from games.engine.deck import deal, flaws
from games.engine.errors import Illegal
from games.engine.levels import LEVELS
from games.engine.record import MODES, opening, replay, write
from games.engine.seats import COLOURS
from games.setups import Choices, new_setup

seeds = st.integers(0, 10**9)
choices = st.one_of(
    st.builds(Choices, players=st.integers(3, 6), level=st.sampled_from(list(LEVELS))),
    st.builds(Choices, players=st.just(2), level=st.just("first-steps")),
    st.builds(Choices, players=st.integers(2, 4), mode=st.just("competitive"), short=st.booleans()),
)


def any_action(game, chance):
    """Mostly a player's, and mostly one that gets somewhere."""
    masters = [action for action in game.masters_actions() if action.name != "end"]
    if (game.phase == "agree" and chance.random() < 0.3) or (masters and chance.random() < 0.08):
        action = chance.choice(masters)
    else:
        options = list(game.players_actions())
        goals = {*getattr(game, "meeting_squares", ()), *getattr(game, "stacks", ())}
        action = chance.choice([o for o in options if getattr(o, "to", "") in goals] or options)
    return completed(action, game, chance)


def completed(action, game, chance):
    if action.name == "roll":
        return replace(action, face=chance.choice(game.die))
    if action.name == "adjust":
        changes = {
            "open_cards": chance.randint(1, len(game.colours)),
            "easy_landing": chance.sample(game.colours, 2),
            "helping": chance.random() < 0.5,
            "special_die": chance.random() < 0.5,
            "ordered": False,
        }
        return replace(action, settings=dict(chance.sample(list(changes.items()), 2)))
    return action


def wander(chosen, seed, most=400):
    chance = Random(seed)
    setup = new_setup(chosen, chance)
    game, played = opening(setup), []
    while not game.over and len(played) < most:
        action = any_action(game, chance)
        game.play(action)
        played.append(action.as_json())
        yield game, write(setup, played)


def blocks(game):
    line = game.summary()
    if "towers" in line:
        placed = Counter(colour for tower in line["towers"] for colour in tower["blocks"])
        return placed + Counter({colour: len(at) for colour, at in line["loose"].items()})
    piles = [*line["prisoners"].values(), *line["stacks"].values()]
    held = Counter(colour for pile in piles for colour in pile)
    return held + Counter(line["home"]) - Counter(game.had_spare)


@settings(max_examples=40)
@given(choices, seeds)
def test_blocks_are_conserved_and_a_player_always_has_a_legal_action(chosen, seed):
    for game, _ in wander(chosen, seed):
        assert blocks(game) == dict.fromkeys(game.colours, game.board.blocks_each)
        assert game.over or list(game.players_actions())


@settings(max_examples=40)
@given(choices, seeds, st.integers(1, 300))
def test_a_replayed_log_and_a_stored_state_both_give_the_live_position(chosen, seed, length):
    *_, (game, record) = wander(chosen, seed, length)
    assert replay(json.loads(json.dumps(record))) == game
    assert MODES[game.mode].restore(json.loads(json.dumps(game.state(), sort_keys=True))) == game


def conceivable(game):
    squares, cards = [*game.board.silver, "r1"], range(-1, len(game.colours))
    starts = {"base", "r5", *(block.square for block in getattr(game, "loose", ()))}
    for by in (*game.colours, a.MASTER):
        yield from (kind(by) for kind in (a.Draw, a.Roll, a.Stop, a.Skip, a.End, a.Adjust))
        yield from (kind(by, to) for kind, to in product((a.Give, a.Designate), COLOURS))
        yield from (k(by, *at) for k in (a.Choose, a.Settle) for at in product(cards, squares))
    for start in starts | set(getattr(game, "stacks", ())):
        yield from (
            a.Move(by, start, to) for by in {game.turn, game.player} for to in game.board.stops
        )


@settings(max_examples=25)
@given(choices, seeds, st.integers(1, 120))
def test_every_offered_action_is_accepted_and_no_other(chosen, seed, length):
    *_, (game, _) = wander(chosen, seed, length)
    legal, before, chance = list(game.legal_actions()), deepcopy(game), Random(seed)
    assert len(set(legal)) == len(legal)
    for action in legal:
        deepcopy(game).play(a.read_action(completed(action, game, chance).as_json()))
    for action in set(conceivable(game)) - set(legal):
        with pytest.raises(Illegal):
            game.play(completed(action, game, chance))
    assert game == before


@given(st.integers(3, 6), seeds)
def test_a_dealt_deck_can_be_built_and_puts_every_pair_together(players, seed):
    colours = COLOURS[:players]
    deck = deal(colours, True, Random(seed))
    assert list(flaws(deck, colours)) == []
    for pair in combinations(colours, 2):
        assert any(set(pair) <= set(card.colours) for card in deck)


@st.composite
def small_boards(draw):
    """With short loops, dead ends and islands."""
    squares = dict.fromkeys("abcdef", Spot(0, 0))
    links = draw(st.lists(st.sampled_from(list(combinations(squares, 2))), unique=True, max_size=9))
    return Board("drawn", squares, {"ne": Base("a", [])}, links, 0, [])


def every_walk(board, start, steps):
    roads = {*map(tuple, board.links), *((b, a) for a, b in board.links)}
    roads.add((BASE, board.bases["ne"].arrow))
    walks = {(start,)}
    for _ in range(steps):
        walks = {(*walk, b) for walk in walks for a, b in roads if a == walk[-1]}
    return {w[1:] for w in walks if all(a != b for a, b in zip(w, w[2:], strict=False))}


@settings(max_examples=30)
@given(small_boards())
@example(board_named("classic"))
def test_on_any_board_a_walk_never_turns_back_and_there_is_one_to_every_landing(board):
    for start, steps in product(board.stops, range(1, 7)):
        walks, expected = board.walks(start, "ne", steps), every_walk(board, start, steps)
        assert set(walks) <= expected
        assert sorted(walk[-1] for walk in walks) == sorted({walk[-1] for walk in expected})
