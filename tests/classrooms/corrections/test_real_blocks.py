"""A table with real blocks, where it meets the rest of a lesson."""

from random import Random

import pytest

from classrooms.models import Kind
from classrooms.models.values import Means, PlaysWith
from classrooms.term import laying
from classrooms.term.plans import plan_numbered
from tests.classrooms.corrections.room import Room, seen
from tests.classrooms.teacher.pages import url
from tests.reports.paper import bookmarks_of, text_of, texts_of


@pytest.fixture
def room(new_room):
    room = new_room(["Ana", "Bo", "Cy", "Di"], ["Ed", "Flo", "Gus"], mode="real_blocks")
    room.does("start", robots=True)
    return room


def tell(dealer, *steps):
    for do in steps:
        dealer.refresh()
        dealer.play(
            next(o["action"] for o in dealer.table["game"]["options"] if o["action"]["do"] == do)
        )


def pdf(room, name):
    address = f"/sessions/{room.session.pk}/{name}.pdf"
    return b"".join(room.laptop.get(address))


def test_nobody_is_missing_or_slow_and_no_robot_plays(room):
    room.tablet(table=2)
    room.does("absent", pupil=room.pk("Bo"), absent=True)
    room.wait(5)
    assert (room.robots(), room.table()["needs"], room.table()["game"]["version"]) == ([], {}, 0)
    room.wait(600)
    assert list(room.table(2)["needs"]) == ["device-gone"]


def test_one_name_makes_a_dealer_for_every_colour_and_it_stays_when_that_child_goes(room):
    dealer = room.tablet("Ana")
    room.does("absent", pupil=room.pk("Ana"), absent=True)
    assert dealer.look()
    assert list(dealer.mine["seats"]) == ["red", "blue", "yellow", "green"]
    chance = Random(1)
    while action := dealer.next_go(chance):
        dealer.play(action)
    assert dealer.table["towers"] == 4
    assert dealer.asked() == ["Bo", "Cy", "Di"]


def test_a_dealer_follows_a_child_who_wants_fewer_choices(room):
    dealer = room.tablet()
    assert dealer.do("aids", by="red", aids={"fewer": True}) == "done"
    tell(dealer, "draw", "agree")


def test_in_the_lesson_on_secret_cards_a_dealer_shows_none_and_she_is_told_so(room):
    with_blocks = laying.Room(room.session.school_class, Means(PlaysWith.BLOCKS))
    lesson = Room(laying.prepare(with_blocks, plan_numbered(3), "en"), room.clock)
    for page in ("prepare", "console"):
        assert "Each table needs real cards" in lesson.laptop.get(url(page, lesson.session)).text
    lesson.does("start")
    dealer = lesson.tablet()
    assert [one["action"]["do"] for one in dealer.table["game"]["options"]] == ["pass"]
    tell(dealer, "pass", "agree")
    lesson.at_table("next-round", mode="cooperative", level="discovery")
    assert lesson.session.tables.first().game.position.settings.secret_cards


def test_a_table_takes_back_its_own_steps_and_never_hers(room):
    dealer = room.tablet()
    assert room.acts("build") == "done"
    tell(dealer, "draw", "agree")
    answers = []
    for _ in range(3):
        dealer.refresh()
        answers.append(dealer.do("step-back", **seen(dealer.table)))
    assert answers == ["done", "done", "nothing-to-undo"]
    assert (room.table()["towers"], len(room.table()["game"]["sites"])) == (1, 1)


def test_a_tablet_neither_counts_as_her_nor_steps_back_in_a_game_on_screen(room):
    dealer = room.tablet()
    build = {"do": "build", "by": "master"}
    assert dealer.do("act", action=build, **seen(dealer.table)) == "not-yours"
    room.at_table("next-round", mode="cooperative", level="discovery")
    dealer.play_until("agree")
    assert dealer.do("step-back", **seen(dealer.table)) == "not-yours"


def test_a_tower_counted_while_the_wi_fi_was_down_still_counts(room):
    tapped_at = room.look().pulse["now"]
    room.wait(120)
    build = {"do": "build", "by": "master"}
    assert room.at_table("act", action=build, tapped_at=tapped_at) == "done"
    assert room.at_table("undo", tapped_at=tapped_at) == "late"


def test_next_week_goes_on_from_the_same_card_on_another_tablet(room):
    tell(room.tablet(), "draw")
    before = room.table()["game"]
    room.does("finish")
    room.wait(7 * 24 * 3600)
    room.restart()
    room.does("reopen")
    room.does("resume", robots=True)
    dealer = room.tablet("Cy")
    assert (dealer.table["game"], dealer.table["state"], room.robots()) == (before, "playing", [])


def test_she_asks_each_child_once_and_a_blank_is_a_pass(room):
    ana = {"pupil": room.pk("Ana"), "answers": {"helped": "partly"}}
    assert room.at_table("answers", **ana) == "stale"
    room.does("finish")
    assert room.at_table("answers", **ana | {"answers": {"helped": "maybe"}}) == "malformed"
    assert [room.at_table("answers", **ana) for _ in range(2)] == ["done", "stale"]
    said = [one.data["answer"] for one in room.session.events.filter(kind=Kind.ASSESSED)]
    assert said == ["pass", "partly", "pass"]


def test_a_table_where_nothing_was_tapped_has_played_all_the_same(room):
    room.does("absent", pupil=room.pk("Bo"), absent=True)
    room.does("finish")
    report = text_of(pdf(room, "report"))
    assert "No tower recorded" in report
    assert "Nothing has been played" not in report
    assert "Go by what you saw" in room.laptop.get(f"/sessions/{room.session.pk}/report/").text
    certificates = text_of(pdf(room, "certificates"))
    assert certificates.count("We played Dé-bloc together!") == 6
    assert "Bo" not in certificates


def test_tables_that_had_no_screen_share_a_page_of_the_report(room):
    room.acts("build")
    report = pdf(room, "report")
    _summary, tables = texts_of(report)
    assert all(told in tables for told in ("Table 1", "Ana, Bo, Cy, Di", "Table 2", "Ed, Flo, Gus"))
    assert bookmarks_of(report) == {"Session report": 1, "Table 1": 2, "Table 2": 2}


def test_with_no_names_each_seat_gets_a_certificate_to_fill_in(new_room):
    room = new_room([], [], listed=False, players=3, mode="real_blocks")
    room.does("start")
    room.acts("build", 2)
    certificates = text_of(pdf(room, "certificates"))
    assert (certificates.count("table 1"), certificates.count("we built 1 tower")) == (3, 3)


def test_tables_of_both_kinds_share_every_page(room):
    room.at_table("next-round", 2, mode="cooperative", level="discovery")
    room.tablet(table=2).play_until("over")
    tell(room.tablet(), "draw", "agree")
    room.acts("build", card=0)
    room.does("finish")
    session, ed = room.session, room.pk("Ed")
    pages = [f"/sessions/{session.pk}/{page}" for page in ("report/", "debrief/", "turns.csv")]
    pages += [f"/classes/{session.school_class_id}/report/", f"/pupils/{ed}/report/"]
    pages += [url("prepare", session), url("projector", session), "/"]
    assert {room.laptop.get(page).status_code for page in pages} == {200}
    report = text_of(pdf(room, "report"))
    assert "1 tower built with real blocks" in report
    assert "3 of 3 towers" in report
