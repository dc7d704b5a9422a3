from itertools import combinations
from random import Random

import pytest

from classrooms.preparing.grouping import Wishes, form_tables, table_sizes

NO_WISH = Wishes([], [])


def seated(count, wishes=NO_WISH, met=None, seed=0):
    return form_tables(range(count), table_sizes(count), wishes, met or {}, Random(seed))


def test_26_pupils_make_four_tables_of_four_and_two_of_five():
    assert [len(table) for table in seated(26)] == [4, 4, 4, 4, 5, 5]


@pytest.mark.parametrize("usual", [3, 4, 5, 6])
def test_any_class_makes_even_tables_of_three_to_six(usual):
    for count in range(1, 61):
        sizes = table_sizes(count, usual)
        assert sum(sizes) == count
        assert min(count, 3) <= sizes[0] <= sizes[-1] <= min(6, sizes[0] + 1)


def test_her_number_of_tables_is_followed_as_far_as_it_can_be():
    assert table_sizes(26, count=5) == [5, 5, 5, 5, 6]
    assert len(table_sizes(26, count=2)) == 5
    assert len(table_sizes(26, count=20)) == 8


@pytest.mark.parametrize("count", [1, 2, 7, 60])
def test_everyone_is_seated_once(count):
    assert sorted(pupil for table in seated(count) for pupil in table) == list(range(count))


@pytest.mark.parametrize("seed", range(25))
def test_wishes_that_some_seating_meets_are_all_met(seed):
    chance = Random(seed)
    count = chance.randint(8, 32)
    table = {pupil: at for at, pupils in enumerate(seated(count, seed=seed)) for pupil in pupils}
    pairs = chance.sample(list(combinations(range(count), 2)), count)
    wishes = Wishes(
        apart=[(a, b) for a, b in pairs if table[a] != table[b]],
        together=[(a, b) for a, b in pairs if table[a] == table[b]],
    )
    tables = seated(count, wishes, seed=seed + 1)
    assert wishes.unmet(tables) == NO_WISH
    assert all(3 <= len(pupils) <= 6 for pupils in tables)


def test_a_table_grows_to_keep_five_friends_together():
    tables = seated(12, Wishes(together=[(0, 1), (1, 2), (2, 3), (3, 4)]))
    assert [0, 1, 2, 3, 4] in [sorted(table) for table in tables]


def test_three_cannot_be_kept_apart_at_two_tables():
    wishes = Wishes(apart=[(0, 1), (1, 2), (0, 2)])
    assert len(wishes.unmet(seated(8, wishes)).apart) == 1


def test_seven_cannot_be_kept_together():
    wishes = Wishes(together=[(n, n + 1) for n in range(6)])
    tables = seated(12, wishes)
    assert len(wishes.unmet(tables).together) == 1
    assert all(3 <= len(table) <= 6 for table in tables)


def test_keeping_apart_comes_before_keeping_together():
    wishes = Wishes(apart=[(0, 2)], together=[(0, 1), (1, 2)])
    unmet = wishes.unmet(seated(12, wishes))
    assert (len(unmet.apart), len(unmet.together)) == (0, 1)


def test_a_wish_about_an_absent_pupil_is_not_broken():
    wishes = Wishes(together=[(0, 99)])
    assert wishes.unmet(seated(8, wishes)) == NO_WISH


def test_next_week_everyone_has_new_partners():
    met = {pair: 1 for table in seated(26) for pair in combinations(sorted(table), 2)}
    again = {pair for table in seated(26, met=met) for pair in combinations(sorted(table), 2)}
    assert again.isdisjoint(met)
