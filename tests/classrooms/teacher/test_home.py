import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms.joining.code_lookup import session_for
from classrooms.lesson import running
from classrooms.lesson.changes import changing_session
from classrooms.models import Round, SchoolClass, Session
from classrooms.preparing.length import own_pace
from games import history
from games.models import Game
from tests.classrooms.teacher.pages import finish, new_session, seating, start, submit, url
from tests.lessons import TRIO, make_session


def test_a_newcomer_has_a_code_two_taps_from_her_home(client):
    assert url("new_session") in client.get("/").text
    console = submit(client, client.get(url("new_session")))
    session = Session.objects.get()
    assert console.redirect_chain[-1][0] == url("console", session)
    assert session.code in console.text
    assert [(t.seat_count, t.level) for t in session.tables.all()] == [(4, "discovery")] * 6


def test_a_script_may_leave_out_any_field(client):
    client.post(url("new_session"), {"tables": 2, "players": 5, "language": "fr"})
    session = Session.objects.get()
    assert (session.language, [t.seat_count for t in session.tables.all()]) == ("fr", [5, 5])


@pytest.mark.parametrize(
    "wrong", [{"tables": 61}, {"tables": "x"}, {"players": 2}, {"players": 7}, {"level": "last"}]
)
def test_an_impossible_session_is_refused_and_her_title_kept(client, wrong):
    page = client.post(url("new_session"), {"title": "Friday", **wrong})
    assert "errorlist" in page.text
    assert "Friday" in page.text
    assert not SchoolClass.objects.exists()


def test_with_a_class_list_the_site_forms_the_tables(client, school_class):
    page = submit(client, client.get(url("new_session")))
    session = school_class.sessions.get()
    assert page.redirect_chain[-1][0] == url("prepare", session)
    assert [len(table) for table in seating(session)] == [4, 4, 4, 4, 5, 5]


def test_next_week_brings_new_partners_and_the_same_levels(client, school_class):
    first = new_session(client, school_class)
    first.tables.filter(number=2).update(level="expert", goal=2)
    start(first)
    second = new_session(client, school_class)
    assert list(second.tables.filter(level="expert").values_list("number", "goal")) == [(2, 2)]
    assert all(len({*old} & {*new}) <= 1 for old in seating(first) for new in seating(second))


def set_ups(session):
    return list(session.tables.values_list("level", "goal"))


def test_one_tables_goal_spreads_to_no_other_table(client, school_class):
    first = new_session(client, school_class, level="classic", players=6)
    first.tables.filter(number=first.tables.count()).update(level="expert", goal=1)
    second = new_session(client, school_class, players=3)
    client.post(url("add_table", second))
    assert set_ups(second) == set_ups(first) + [("classic", None)] * 4


def test_a_goal_does_not_pass_to_another_kind_of_session(client, school_class):
    tables = new_session(client, school_class, level="classic")
    tables.tables.filter(number=1).update(level="expert", goal=1)
    whole_class = new_session(client, school_class, plays_with="screen")
    assert set_ups(whole_class) == [("classic", None)]
    whole_class.tables.update(goal=2)
    assert set_ups(new_session(client, school_class, plays_with="screen")) == [("classic", 2)]
    at_tables = new_session(client, school_class, plays_with="tablets")
    assert set_ups(at_tables) == [("classic", None)] * 6


def test_a_small_groups_goal_is_not_the_first_tables_next_week(client, school_class):
    small = new_session(client, school_class)
    client.post(url("arrange", small), {"to": "only", "pupil": school_class.pupils.first().pk})
    small.tables.update(goal=1)
    assert set_ups(new_session(client, school_class)) == [("discovery", None)] * 6


@pytest.mark.parametrize(
    ("way", "main"), [("screen", "Play on this screen"), ("tablets", "Open the console")]
)
def test_the_main_button_suits_the_day(client, school_class, way, main):
    page = client.get(url("prepare", new_session(client, school_class, plays_with=way))).text
    assert re.search(r'primary".*?</svg>([^<]+)', page)[1] == main


def test_sessions_of_one_day_are_told_apart_by_their_time(client, teacher):
    make_session(teacher)
    Session.objects.update(created_at="2026-03-02T14:05Z")
    assert "2 March 2026, 14:05" in client.get("/").text


def test_the_whole_class_plays_as_even_teams(client, school_class):
    table = new_session(client, school_class, plays_with="screen", players=5).tables.get()
    assert sorted(len(seat.pupils) for seat in table.seats) == [5, 5, 5, 5, 6]


def test_preparing_next_week_leaves_the_code_to_todays_lesson(client, school_class, rf):
    start(today := new_session(client, school_class))
    new_session(client, school_class)
    assert session_for(rf.get("/"), school_class.code) == today


def test_a_set_up_is_repeated_as_it_began(client, teacher):
    earlier = make_session(teacher, TRIO, ["Di", "Ed", "Flo"], level="classic", goal=1)
    start(earlier)
    with changing_session(earlier.pk) as change:
        running.next_round(change, change.tables[0], "cooperative", "expert", short=False)
    earlier.school_class.pupils.filter(first_name="Ed").update(left=True)
    client.post(url("repeat", earlier))
    again = Session.objects.latest("pk")
    assert seating(again) == [TRIO, ["Di", "Flo"]]
    assert list(again.tables.values_list("level", "goal", "game")) == [("classic", 1, None)] * 2


def test_an_unfinished_session_is_offered_again(client, teacher):
    start(session := make_session(teacher))
    finish(session)
    home = client.get("/").text
    assert "1 unfinished game" in home
    assert url("console", session) in home


def test_a_damaged_game_does_not_take_the_home_page_down(client, teacher):
    start(session := make_session(teacher))
    Game.objects.update(state={})
    assert url("console", session) in client.get("/").text


@pytest.mark.parametrize("mode", ["cooperative", "competitive"])
def test_she_tries_a_game_with_three_robots_and_it_leaves_no_clutter(client, mode):
    client.post(url("trial"))
    answer = client.post(url("trial"), {"mode": mode})
    table = Session.objects.get().tables.get()
    assert answer.url == url("play", table)
    assert (table.game.mode, [seat.robot for seat in table.seats].count(True)) == (mode, 3)
    assert "To play" not in client.get("/").text


def test_the_sample_was_really_played_is_marked_and_can_be_removed(client):
    opened = [client.post(url("add_sample")).url for _tap in range(2)]
    sample = SchoolClass.objects.get(sample=True)
    assert opened == [url("class", sample)] * 2
    assert ">Sample<" in client.get("/").text
    for played in Round.objects.all():
        events = list(played.game.events.all())
        assert history.position_after(played.game, events).state() == played.game.state
        assert played.game.position.rolls >= 12
        assert [event.at for event in events] == sorted(event.at for event in events)
    assert 15 < own_pace(sample).low < own_pace(sample).high < 45
    client.post(url("erase_class", sample))
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("page", "queries"),
    [
        (lambda session: url("home"), 12),
        (lambda session: url("sessions"), 6),
        (lambda session: url("class", session.school_class), 12),
        (lambda session: url("prepare", session), 10),
        (lambda session: url("notes", session), 7),
        (lambda session: url("check_status", session), 3),
    ],
    ids=["home", "sessions", "class", "prepare", "notes", "check"],
)
def test_a_page_costs_the_same_whatever_the_number_of_tables(
    client, teacher, settings, page, queries
):
    settings.SITE_URL = "http://school.test"
    for tables in (1, 12):
        start(session := make_session(teacher, *[TRIO] * tables))
        for place in session.places.all():
            session.notes.create(pupil=place.pupil, text="Listened.")
        with CaptureQueriesContext(connection) as made:
            assert client.get(page(session)).status_code == 200
        assert len(made) == queries
