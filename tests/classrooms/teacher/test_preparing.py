from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.models import Pairing, Pupil, Table
from classrooms.preparing.length import Range, likely_minutes, own_pace
from tests.classrooms.teacher.pages import new_session, seating, start, submit, url
from tests.lessons import TRIO, make_session

OTHERS = ["Di", "Ed", "Flo"]


def ids(*first_names):
    return [Pupil.objects.get(first_name=name).pk for name in first_names]


def arrange(client, session, first_names, to):
    data = {"pupil": ids(*first_names), "to": getattr(to, "pk", to)}
    return client.post(url("arrange", session), data, follow=True)


@pytest.fixture
def session(teacher):
    return make_session(teacher, TRIO, OTHERS)


def test_she_moves_a_pupil_and_a_robot_fills_the_gap(client, session):
    page = arrange(client, session, ["Ana"], session.tables.last())
    assert seating(session) == [["Bo", "Cy"], ["Ana", *OTHERS]]
    assert [table.seat_count for table in session.tables.all()] == [3, 4]
    assert "Robot" in page.text


def test_nobody_is_moved_to_another_sessions_table(client, session, outsider):
    elsewhere = make_session(outsider, ["Gus"]).tables.get()
    assert "no longer in this session" in arrange(client, session, ["Ana"], elsewhere).text
    assert "First tap" in arrange(client, session, ["Gus"], session.tables.first()).text
    assert seating(session) == [TRIO, OTHERS]


def test_an_absentee_is_left_out_of_new_tables_but_can_still_find_their_name(client, school_class):
    session = new_session(client, school_class)
    arrange(client, session, ["Pupil-A"], "absent")
    client.post(url("regroup", session), {"players": 5})
    assert [len(table) for table in seating(session)] == [5] * 5
    assert "Pupil-A" in client.get(f"/j/{session.code}1").text


def test_a_pupil_who_has_left_the_class_is_not_offered_a_table(client, session):
    start(session)
    client.post(url("take_off", *ids("Ana")))
    assert "Not at a table" not in client.get(url("prepare", session)).text


def test_teams_can_become_tables_again(client, school_class):
    session = new_session(client, school_class, plays_with="screen")
    client.post(url("regroup", session), {"players": 4})
    laid = list(session.tables.values_list("teams", "seat_count"))
    assert laid == [(False, 4)] * 4 + [(False, 5)] * 2


def test_two_children_and_their_aide_make_a_small_group(client, school_class):
    client.post(url("add_pupil", school_class), {"first_name": "Aide", "adult": "on"})
    session = new_session(client, school_class)
    assert sum(map(len, seating(session))) == 26
    arrange(client, session, ["Pupil-A", "Pupil-B", "Aide"], "only")
    assert sorted(*seating(session)) == ["Aide", "Pupil-A", "Pupil-B"]
    assert session.places.count() == 3


def test_an_adult_fills_a_table_up_to_three(client, teacher):
    school_class = make_session(teacher, [*TRIO, "Di"]).school_class
    Pupil.objects.filter(first_name__in=["Cy", "Di"]).update(adult=True)
    assert sorted(*seating(new_session(client, school_class))) == TRIO


def test_tables_are_not_formed_again_once_one_has_started(client, session):
    start(session)
    client.post(url("regroup", session), {"players": 6})
    assert seating(session) == [TRIO, OTHERS]


def test_she_is_told_which_wish_is_not_met(client, session):
    ana, bo = ids("Ana", "Bo")
    Pairing.objects.create(one_id=ana, other_id=bo, together=False)
    assert "Not kept apart" in client.get(url("prepare", session)).text
    assert "Not kept apart" not in arrange(client, session, ["Bo"], session.tables.last()).text


def test_a_table_can_be_added_and_only_an_empty_one_removed(client, session):
    client.post(url("add_table", session))
    assert seating(session) == [TRIO, OTHERS, []]
    for table in session.tables.all():
        client.post(url("remove_table", table))
    assert seating(session) == [TRIO, OTHERS]


def test_each_table_starts_the_game_that_she_chose(client, session):
    one, other = session.tables.all()
    settings = {"level": "teamwork", "special_die": "True", "ordered": "False", "open_cards": 2}
    submit(client, client.get(url("set_up", one)), goal=2, **settings)
    submit(client, client.get(url("set_up", other)), mode="competitive", short="on")
    start(session)
    one, other = session.tables.all()
    assert one.game.setup["settings"] == {
        "open_cards": 2,
        "easy_landing": [],
        "helping": True,
        "special_die": True,
    }
    assert (one.goal, one.game.setup["deck"][0]["ordered"]) == (2, False)
    assert (other.game.mode, other.game.setup["settings"]) == ("competitive", {"short": True})
    assert "has started" in client.post(url("set_up", one), {"level": "expert"}, follow=True).text


def test_one_set_up_goes_to_every_table_and_is_shown_again(client, session):
    page = client.get(url("set_up", session.tables.first()))
    assert "waits nearly half the game" in page.text
    submit(client, page, helping="False", everywhere="on")
    submit(client, client.get(url("set_up", session.tables.last())))
    assert [table.changes for table in session.tables.all()] == [{"helping": False}] * 2


def compose(client, table, *cards):
    floors = {
        f"card{c}_{f}": colour for c, card in enumerate(cards) for f, colour in enumerate(card)
    }
    return submit(client, client.get(url("deck", table)), card0_ordered="on", **floors)


def test_an_impossible_deck_is_told_what_is_wrong(client, session):
    good = ["red", "blue", "yellow"]
    page = compose(client, session.tables.first(), good, ["red", "red", "blue"], good).text
    assert "Card 2 needs three different colours." in page
    assert "Red is used 4 times" in page
    assert "Yellow is used 2 times" in page
    assert session.tables.first().deck == ()


def test_her_own_deck_is_the_one_played(client, session):
    cards = [["blue", "red", "yellow"], ["red", "blue", "yellow"], ["yellow", "red", "blue"]]
    for table in session.tables.all():
        compose(client, table, *cards)
    client.post(url("deck", session.tables.last()), {"deal": ""})
    start(session)
    deck = session.tables.first().game.setup["deck"]
    assert sorted(card["colours"] for card in deck) == cards
    assert [card["colours"] for card in deck if card["ordered"]] == cards[:1]
    assert session.tables.last().deck == ()


def test_a_length_counts_20_to_30_seconds_a_roll_and_a_minute_a_card(client, teacher):
    session = make_session(teacher, [*TRIO, "Di"])
    assert "16 to 22 min" in client.get(url("prepare", session)).text  # 36 rolls, 4 cards


def test_a_goal_shortens_a_game_and_fewer_open_cards_lengthen_it():
    def minutes(**set_up):
        return likely_minutes(Table(level="teamwork", **set_up), players=6)

    assert minutes(goal=1) < minutes(goal=2) < minutes() < minutes(changes={"open_cards": 1})
    assert likely_minutes(Table(mode="competitive", short=True), 3, Range(15, 30)) == (11, 22)


def test_the_classes_own_pace_leaves_out_pauses_and_robots(session):
    start(session)
    game, at = session.tables.first().game, timezone.now()
    turn = [("roll", "holder", 4), ("move", "holder", 6), ("roll", "robot", 0)]
    for number, (do, actor, seconds) in enumerate(
        [*turn * 20, ("roll", "holder", 600), *turn * 20]
    ):
        if number == 30:
            assert own_pace(session.school_class) is None
        at += timedelta(seconds=seconds)
        game.events.create(number=number + 1, action={"do": do}, actor=actor, at=at)
    assert own_pace(session.school_class) == pytest.approx((8, 12), abs=0.2)
