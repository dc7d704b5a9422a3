"""An act belongs to whoever chose it, and a report says nothing of a child that didn't happen."""

from random import Random

import pytest
from django.urls import reverse

from classrooms.lesson import seating
from classrooms.models import Pupil, Session
from classrooms.privacy import erasing, retention
from games import robots
from games.engine.actions import Give, Move, Roll
from games.engine.record import opening
from games.models import Event
from games.setups import Choices, new_setup
from reports.content.certificates import certificates
from reports.content.words import bare
from reports.reading import read_session
from tests.lessons import make_session
from tests.reports.readers import of_class, of_pupil, of_session, page
from tests.reports.script import BOAT, HOUSE, TREE, Script

DAY = 24 * 3600


def certificates_of(session):
    return {bare(one.name): one for one in certificates(read_session(session), on_paper=False)}


def test_fewer_choices_always_leave_the_choice_between_a_move_and_a_gift():
    chance, crowded_out = Random(0), 0
    position = opening(new_setup(Choices(mode="cooperative", level="discovery", players=6), chance))
    while not position.over:
        ranked = robots.best_first(position, list(position.players_actions()))
        if {Move, Give} <= set(map(type, ranked)):
            few = robots.most_useful(position, position.player, 3)
            assert set(map(type, few)) == {Move, Give}
            assert (len(few), few[0]) == (min(len(ranked), 3), ranked[0])
            crowded_out += Move not in map(type, ranked[:3])
        action = robots.next_action(position, position.colours)
        is_roll = isinstance(action, Roll)
        position.play(Roll(action.by, chance.choice(position.die)) if is_roll else action)
    assert crowded_out


def test_being_asked_first_on_a_shared_tablet_is_no_initiative(new_table):
    table = new_table(tablets=1)
    table.agree()
    assert set(table.counts("proposed", "cards").values()) == {(0, 0)}
    assert "proposed" not in page(of_pupil(table.pupil("Ana")))
    assert "Ana (asked first)" in page(of_session(table.session))


def test_a_child_with_a_tablet_of_their_own_can_lead_those_who_share_one(new_table):
    table = new_table(tablets=2)  # Ana and Cy share.
    table.agree()
    assert table.counts("proposed", "cards") == {"Ana": (0, 0), "Bo": (1, 2), "Cy": (0, 0)}


def test_a_child_among_robots_leads_nobody(table):
    table.act("red", "draw")
    table.act("blue", "draw")
    table.stand_in("blue")
    table.stand_in("yellow")
    table.choose(0, red=BOAT)
    assert table.counts("proposed", "cards")["Ana"] == (0, 0)


def test_nor_does_a_child_whose_friends_are_still_shown_another_card(new_table):
    deck = [["red", "blue", "yellow"], ["blue", "yellow", "green"]]
    deck += [["red", "blue", "green"], ["red", "yellow", "green"]]
    cards = [{"colours": colours, "ordered": False} for colours in deck]
    table = new_table("Ana", "Bo", "Cy", "Di", deck=cards)
    table.act("red", "draw")
    table.act("blue", "draw")
    table.choose(1, green=TREE)
    table.choose(0, red=HOUSE)
    counts = table.counts("proposed", "cards")
    assert (counts["Ana"], counts["Di"]) == ((1, 1), (0, 0))


def test_one_helped_pupil_does_not_mark_the_whole_team(new_table):
    table = new_table("Ana", "Bo", "Cy", "Di", teams=True, players=3)
    Pupil.objects.filter(first_name__in=["Ana", "Bo"]).update(helped=True)
    table.stand_in("red", robot=False)  # Any change to the session reads its pupils again.
    table.build_a_tower()
    assert table.counts("with_help")["Ana+Di"] == 0
    assert "with help" in page(of_pupil(table.pupil("Bo")))
    Event.objects.filter(action__by="red").update(actor="helped")  # As it used to be logged.
    assert "with help" not in page(of_pupil(table.pupil("Di")))


def test_a_pupil_who_changed_tables_has_one_story_on_his_page_and_his_certificate(teacher, clock):
    session = make_session(teacher, ["Di", "Ed", "Flo"], ["Ana", "Bo", "Cy"])
    first, second = Script(session, clock, 1), Script(session, clock, 2)
    second.improvise()
    second.assess("Bo", enjoyed="no")
    first.build_a_tower()
    with first.changing() as (change, table):
        place = seating.place_of(change, first.pupil("Bo").pk)
        seating.seat(change, place, table, "red")
    first.improvise()
    first.assess("Bo", enjoyed="yes")
    words = page(of_pupil(first.pupil("Bo")))
    assert words.index("Table 2 · Coop") < words.index("Table 1 · Coop")
    assert "Bo answered “yes”" in words
    assert "5 towers built by the table" in words
    made = certificates_of(session)
    assert made["Bo"].feat == "Together, we built 5 towers!"
    assert made["Bo"].team == "with the teams of tables 2 and 1"
    assert made["Ana"].feat == made["Di"].feat == "Together, we built 3 towers!"


def test_a_table_is_counted_against_its_goal(new_table):
    table = new_table(goal=1)
    table.build_a_tower()
    reports = of_session(table.session), of_class(table.session.school_class)
    for words in map(page, reports):
        assert "1 of 1 towers built" in words
        assert "1 of 3 towers" not in words
    assert "reached its goal of 1 tower, in" in page(of_pupil(table.pupil("Ana")))


def test_a_session_prepared_the_day_before_is_filed_under_the_day_it_was_played(
    client, teacher, clock
):
    prepared = make_session(teacher)
    Session.objects.update(title="Prepared early")
    clock.wait(DAY)
    prepared.school_class.sessions.create(title="Never played")
    clock.wait(DAY)
    Script(prepared, clock).agree()
    client.force_login(teacher)
    for address in (
        reverse("classrooms:sessions"),
        reverse("classrooms:class", args=[prepared.school_class_id]),
    ):
        listed = client.get(address).text
        assert listed.index("11 March 2026") < listed.index("10 March 2026")
        assert "9 March 2026" not in listed
    sheet = client.get(reverse("reports:turns_csv", args=[prepared.pk]))
    assert "2026-03-11" in sheet["Content-Disposition"]


@pytest.mark.parametrize("choices", [{}, {"teams": True, "players": 3}], ids=["alone", "teams"])
def test_an_erased_pupil_gets_no_certificate_and_is_still_counted(new_table, choices):
    table = new_table(**choices)
    table.build_a_tower()
    table.finish()
    erasing.erase_pupil(table.pupil("Bo"))
    assert list(certificates_of(table.session)) == ["Ana", "Cy"]
    assert "· 3 pupils" in page(of_session(table.session))
    retention.erase_names(table.session)
    assert ("· 3 pupils" in page(of_session(table.session))) == (not choices)


def test_a_class_named_after_a_child_is_left_off_the_pages_that_go_home(table):
    table.build_a_tower()
    table.session.school_class.name = "Bo’s group"
    table.session.school_class.save()
    assert "group" not in certificates_of(table.session)["Ana"].footing
    assert "group" not in page(of_pupil(table.pupil("Ana")))
