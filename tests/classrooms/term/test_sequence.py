"""Choosing a lesson, and the tables that it gets."""

import pytest
from django.utils.html import escape

from classrooms.models import Session
from classrooms.term.sequence import next_plan
from tests.classrooms.teacher.pages import finish, new_session, seating, start, submit, url


def one_tap(client, school_class, number):
    client.post(url("prepare_lesson", school_class, number))
    return Session.objects.latest("pk")


def sizes(session):
    return sorted(map(len, seating(session)))


def test_home_offers_the_next_lesson_with_what_she_had_last_time(client, school_class):
    assert "Lesson 1 of 6" in client.get("/").text
    first = new_session(client, school_class, lesson=1, tablets=5, minutes=60, language="fr")
    assert url("console", first) in client.get("/").text
    start(first)
    during = client.get("/").text
    assert "Lesson 1 of 6" in during
    assert "instead_of" not in during
    finish(first)

    home = client.get("/").text
    assert "Lesson 2 of 6" in home
    assert "5 tablets · 60 min" in home
    second = one_tap(client, school_class, 2)
    assert (second.plan, second.means, second.language) == (2, first.means, "fr")
    assert sizes(second) == [5, 5, 5, 5, 6]
    assert one_tap(client, school_class, 2) == second


def test_she_changes_a_lesson_that_she_has_prepared(client, school_class):
    first, ana = one_tap(client, school_class, 3), school_class.pupils.first()
    client.post(url("arrange", first), {"pupil": ana.pk, "to": "absent"})
    change = f"{url('new_session')}?class={school_class.pk}&instead_of={first.pk}"
    assert escape(change) in client.get("/").text
    submit(client, client.get(change), tablets=5)

    session = Session.objects.get()
    assert (session.plan, session.tables.count(), session.holds_code) == (3, 5, True)
    assert session.places.get(status="absent").pupil == ana


@pytest.mark.parametrize("use", [start, lambda one: one.notes.create(text="Bring the timer.")])
def test_a_change_loses_no_game_or_note(client, school_class, use):
    first = one_tap(client, school_class, 1)
    page = client.get(url("new_session"), {"class": school_class.pk, "instead_of": first.pk})
    use(first)
    submit(client, page)
    assert Session.objects.count() == 2


def test_games_left_unfinished_wait_only_until_the_next_lesson(client, school_class):
    def to_play():
        return [one.session.plan for one in client.get("/").context["to_play"]]

    start(first := one_tap(client, school_class, 1))
    finish(first)
    second = one_tap(client, school_class, 2)
    assert to_play() == [1]  # Lesson 2 is on offer above the list, and is shown once.
    assert url("prepare", second) in client.get("/").text
    start(second)
    assert to_play() == [2]


def test_she_skips_repeats_leaves_and_comes_back(client, school_class):
    start(one_tap(client, school_class, 4))
    start(new_session(client, school_class))  # Free play changes nothing.
    assert next_plan(school_class).number == 5
    again = one_tap(client, school_class, 4)
    assert next_plan(school_class).number == 4
    start(again)
    finish(again)

    client.post(url("follow_term", school_class), {"leave": ""})
    assert " of 6" not in client.get("/").text
    client.post(url("follow_term", school_class))
    assert "Lesson 5 of 6" in client.get("/").text
    start(one_tap(client, school_class, 6))
    assert next_plan(school_class) is None


@pytest.mark.parametrize(
    ("means", "expected"),
    [
        ({"tablets": 9}, [3, 3, 4, 4, 4, 4, 4]),
        ({"tablets": 6}, [4, 4, 4, 4, 5, 5]),
        ({"tablets": 3}, [8, 9, 9]),
        ({"plays_with": "screen", "tablets": 1}, [26]),
    ],
)
def test_tables_suit_her_tablets(client, school_class, means, expected):
    assert sizes(new_session(client, school_class, lesson=1, **means)) == expected


def test_too_few_tablets_are_refused_with_what_to_do(client, school_class):
    page = submit(client, client.get(url("new_session")), tablets=2)
    assert "needs 3 tablets or more" in page.text
    assert not Session.objects.exists()


def test_games_suit_her_slot(client, school_class):
    def laid(**chosen):
        session = new_session(client, school_class, lesson=1, **chosen)
        return set(session.tables.values_list("seat_count", "level", "goal"))

    assert laid(minutes=60) == {(4, "discovery", None), (5, "discovery", None)}
    assert laid(minutes=30) == {(3, "discovery", None), (4, "discovery", 2)}
    assert laid(minutes=20, young="on") == {(4, "first-steps", None), (5, "first-steps", None)}


def test_a_table_added_later_and_a_repeat_play_the_same_lesson(client, school_class):
    session = new_session(client, school_class, lesson=3)
    client.post(url("regroup", session), {"players": 3})
    assert [table.changes for table in session.tables.all()] == [{"secret_cards": True}] * 8
    client.post(url("repeat", session))
    assert [one.plan for one in Session.objects.all()] == [3, 3]


def test_no_lesson_is_prepared_for_an_archived_class_or_out_of_the_six(client, school_class):
    assert client.post(url("prepare_lesson", school_class, 99)).status_code == 404
    client.post(url("archive", school_class))
    client.post(url("prepare_lesson", school_class, 1))
    assert not Session.objects.exists()
