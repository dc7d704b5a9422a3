import json
from functools import partial
from random import Random

import pytest

from games.engine.errors import Malformed
from games.engine.record import opening
from games.setups import Choices, new_setup
from games.simulation import as_children, play_out
from tests.games.test_commands import run

GAMES = {True: 60, False: 200}


def budget(**choices):
    return new_setup(Choices(players=4, **choices), Random(0)).get("challenge")


def test_at_its_tightest_the_budget_still_tells_the_two_ways_of_playing_apart():
    def met(together):
        manner, chance = partial(as_children, together=together), Random(0)
        ends = [play_out(Choices(players=4), chance, manner) for _ in range(GAMES[together])]
        return sum(end.met_challenge for end in ends) / len(ends)

    assert met(together=True) >= 0.75
    assert met(together=False) <= 0.35


@pytest.mark.parametrize(
    ("arguments", "rolls"),
    [("--level discovery", 36), ("--level classic", None), ("--mode competitive", None)],
)
def test_simulate_gives_the_budget(arguments, rolls):
    (line,), _ = run("simulate", *arguments.split(), "--games=1", "--json")
    assert json.loads(line)["challenge_rolls"] == rolls


def test_there_is_a_challenge_only_where_helping_is_on_and_she_wants_one():
    assert budget(challenge=False) is None
    assert budget(changes={"helping": False}) is None
    assert budget(level="first-steps") is None
    assert budget(changes={"open_cards": 1}) > budget() > budget(changes={"open_cards": 4})
    assert budget(level="classic", changes={"helping": True}) > budget()


@pytest.mark.parametrize("rolls", [0, "36", True])
def test_a_budget_is_a_number_of_rolls(rolls):
    with pytest.raises(Malformed):
        opening(new_setup(Choices(players=4), Random(0)) | {"challenge": rolls})
