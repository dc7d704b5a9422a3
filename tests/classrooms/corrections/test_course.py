"""Undo, one screen, and taps that come late."""

from random import Random

import pytest

from tests.classrooms.corrections.room import Room, Tablet, new_id
from tests.classrooms.teacher.pages import url


@pytest.fixture
def tablet(room):
    tablet = room.tablet()
    room.does("start")
    return tablet


def told(tablet):
    notice = tablet.look()["talk"]["notice"]
    return notice["what"], notice["by"]


def test_undo_after_easing_takes_back_the_childs_move_and_keeps_the_easy_rules(room, tablet):
    rolled = tablet.play_until("move")
    move = rolled["options"][0]["action"]
    room.acts("adjust", settings={"ordered": False})
    tablet.refresh()
    tablet.play(move)
    assert room.at_table("undo") == "done"

    assert told(tablet) == ("move", move["by"])
    assert tablet.table["game"]["options"] == rolled["options"]
    staff = room.table()["staff"]
    assert (staff["held"], staff["eased"]) == ({"ordered": False}, True)
    room.at_table("undo")
    assert told(tablet) == ("roll", move["by"])
    assert not any(card["ordered"] for card in tablet.table["game"]["cards"])


@pytest.mark.parametrize("phase", ["roll", "move"])
def test_undo_straight_after_easing_takes_back_the_easing_alone(room, tablet, phase):
    before = tablet.play_until(phase)
    room.acts("adjust", settings={"ordered": False})
    assert room.table()["staff"]["eased"]
    room.at_table("undo")
    assert told(tablet) == ("adjust", "master")
    assert [tablet.table["game"][part] for part in ("cards", "roll")] == [
        before["cards"],
        before["roll"],
    ]
    staff = room.table()["staff"]
    assert (staff["held"], staff["eased"]) == (None, False)


def test_the_tablet_is_told_that_she_is_coming(room, tablet):
    tablet.do("call", by="red", calling=True)
    room.at_table("answer-call")
    assert told(tablet) == ("coming", "")


def test_a_win_and_its_answers_stand_once_the_day_is_over(new_room):
    room = new_room(["Ana", "Bo", "Cy"])
    tablet = room.tablet()
    room.does("start")
    tablet.play_until("over")
    assert room.table()["staff"]["answering"] == ["red", "blue", "yellow"]
    tablet.answer_all()
    assert room.table()["staff"]["answering"] == []
    room.does("finish")
    assert (room.table()["staff"]["can_undo"], room.at_table("undo")) == (False, "finished")
    room.does("reopen")
    room.does("resume")
    assert room.at_table("undo") == "nothing-to-undo"
    assert room.tablet().asked() == []


@pytest.fixture
def whole_class(new_room):
    room = new_room(list("ABCDEFG"), teams=True, players=3)
    room.post("play_here", room.table()["id"])
    room.laptop.play(room.laptop.look() and room.laptop.next_go(Random(0)))
    return room


def test_a_finished_game_carries_on_on_her_screen(whole_class):
    room = whole_class
    room.does("finish")
    room.post("play_here", room.table()["id"])
    assert (room.laptop.look()["state"], room.laptop.table["game"]["version"]) == ("playing", 1)
    assert len(room.laptop.mine["seats"]) == 3


def test_her_screen_is_not_a_lost_tablet_and_only_its_browser_is_led_back(whole_class):
    room = whole_class
    phone = Room(room.session, room.clock)
    room.wait(30)
    assert room.table()["needs"] == phone.table()["needs"] == {}
    assert (room.look().pulse["here"], phone.look().pulse["here"]) == ([room.table()["id"]], [])
    phone.post("play_here", room.table()["id"])
    assert (room.laptop.look(), len(phone.laptop.look()["seats"])) == (None, 3)


def test_a_team_answers_once_whoever_is_absent(whole_class):
    room = whole_class
    room.does("finish")
    assert room.look().pulse["here"] and room.table()["staff"]["answering"]
    room.laptop.answer_all()
    room.does("absent", pupil=room.pk("A"), absent=True)
    assert room.laptop.asked() == []


def test_a_pause_that_never_saw_her_resume_stops_nothing(room, tablet):
    stale = {"revision": room.look().session["revision"]}
    room.does("pause")
    room.does("resume")
    assert (room.order("pause", **stale), room.table()["state"]) == ("late", "playing")
    room.does("pause", revision=room.look().session["revision"])


def test_a_tap_that_took_twenty_seconds_does_nothing_unless_it_had_arrived(room, tablet):
    tapped = {"tapped_at": room.look().pulse["now"]}
    arrived = tapped | {"id": new_id(), "locked": True}
    room.does("lock", **arrived)
    room.wait(20)
    assert room.order("lock", **arrived) == "done"
    assert (room.order("pause", **tapped), room.table()["state"]) == ("late", "playing")
    assert room.at_table("add", name="Zoé", **tapped) == "done"


def test_a_colleagues_projector_and_screen_lose_the_names_with_her(room, outsider):
    school_class = room.session.school_class
    school_class.colleagues.add(outsider)
    colleague, walls = Room(room.session, room.clock, outsider), [Tablet(), Tablet()]
    colleague.post("play_here", room.table()["id"])
    for wall, giver in zip(walls, (colleague, room), strict=True):
        wall.get(giver.laptop.get(url("console", room.session)).context["projector_url"])
        assert wall.beat(url("projector_live", room.session))["tables"]

    room.laptop.post(url("unshare", school_class, outsider))

    assert ["leave" in wall.beat(url("projector_live", room.session)) for wall in walls] == [
        True,
        False,
    ]
    assert colleague.laptop.look() is None
