import pytest

from reports.measures.rounds import towers


@pytest.fixture
def chased(new_table):
    table = new_table("Ana", "Bo", mode="competitive")
    table.chase()
    return table


def test_captures_prisoners_and_rescues_are_counted_by_move(chased):
    assert chased.counts("rolls", "moves", "captures", "homecomings", "rescues") == {
        "Ana": (3, 3, 1, 0, 0),
        "Bo": (3, 3, 1, 1, 1),
    }
    captures = [(by.colour, victim.colour) for by, victim in chased.measured().captures]
    assert captures == [("red", "blue"), ("blue", "red")]


def test_nobody_has_won_until_the_game_is_over(chased):
    assert (chased.measured().winners, towers([chased.measured()])) == ([], [])
    chased.act("master", "end")
    assert [winner.people for winner in chased.measured().winners] == [(chased.pupil("Bo").pk,)]
