"""Missions and the team's challenge, as a lesson meets them."""

import pytest

from classrooms.preparing import sessions
from games import robots
from tests.classrooms.corrections.room import seen
from tests.classrooms.teacher.pages import url
from tests.lessons import TRIO, make_session


@pytest.fixture
def playing(new_room):
    def start(names=TRIO, **choices):
        room = new_room(names, **choices)
        tablet = room.tablet()
        room.does("start")
        tablet.refresh()
        return room, tablet

    return start


def win(room, tablet):
    while not (position := room.session.tables.get().game.position).over:
        tablet.refresh()
        action = robots.next_action(position, tablet.mine["seats"])
        assert action, "A robot keeps the table waiting."
        tablet.play(action.as_json())
    tablet.refresh()


def start_a_mission(tablet):
    answer = tablet.do("mission", by="red", **seen(tablet.table))
    tablet.refresh()
    return answer


def test_a_table_goes_from_mission_to_mission_and_is_asked_its_questions_once(playing):
    room, tablet = playing(mode="mission", mission=11)
    assert start_a_mission(tablet) == "illegal"
    win(room, tablet)
    assert (tablet.asked(), tablet.table["mission_on_offer"]) == ([], 12)
    assert room.table()["needs"] == {}
    assert sessions.last_set_ups(room.session)[1]["mission"] == 12
    assert start_a_mission(tablet) == "done"
    win(room, tablet)
    assert (tablet.table["mission_on_offer"], room.table()["needs"]) == (None, {"round-over": []})
    room.does("finish")
    assert tablet.asked() == list(TRIO)
    report = room.laptop.get(f"/sessions/{room.session.pk}/report/", follow=True).text
    assert "The class found a plan for 2 missions." in report


def test_a_table_that_has_finished_starts_missions_only_while_she_allows_it(playing):
    room, tablet = playing(goal=1, changes={"open_cards": 1})
    room.acts("end")
    tablet.answer_all()
    assert start_a_mission(tablet) == "illegal"
    room.does("allow", free_missions=True)
    room.does("pause")
    assert start_a_mission(tablet) == "illegal"
    room.does("resume")
    assert start_a_mission(tablet) == "done"
    assert (tablet.table["game"]["mission"]["number"], tablet.table["goal"]) == (1, None)
    win(room, tablet)
    assert tablet.table["mission_on_offer"] == 2
    room.does("allow", free_missions=False)
    assert start_a_mission(tablet) == "illegal"
    for do in ("finish", "reopen", "resume"):
        room.does(do)
    assert room.table()["mission_on_offer"] is None
    room.at_table("next-round", mode="cooperative", level="discovery")
    table = room.table()
    assert (table["goal"], table["staff"]["settings"]["open_cards"]) == (1, 1)
    assert table["staff"]["next_mission"] == 2


def test_every_report_tells_of_a_mission_with_hints_and_a_way_back(playing):
    room, tablet = playing(mode="mission", mission=2)
    tablet.play({"do": "hint", "by": "red"})
    tablet.play(tablet.table["game"]["options"][0]["action"])
    tablet.play({"do": "rewind", "by": "red", "roll": 0})
    win(room, tablet)
    session, pupil = f"/sessions/{room.session.pk}", f"/pupils/{room.pk('Bo')}"
    school_class = f"/classes/{room.session.school_class_id}"

    page = room.laptop.get(f"{session}/report/?appendix=1").text
    assert "It went back 1 time to try another way." in page
    for told in (page, room.laptop.get(f"{session}/turns.csv").text):
        assert "Hint asked for" in told and "Mission wound back" in told
    assert "gave 1 roll for the table’s plan." in room.laptop.get(f"{pupil}/report/").text
    others = ["report.pdf", "debrief/", "certificates/"]
    for address in (*(f"{session}/{one}" for one in others), f"{school_class}/report/"):
        assert room.laptop.get(address).status_code == 200


def test_nobody_s_closing_questions_are_cut_short(playing):
    room, tablet = playing(free_missions=True)
    room.acts("end")
    assert start_a_mission(tablet) == "illegal"
    tablet.answer_all()
    assert start_a_mission(tablet) == "done"


def test_a_robot_waits_for_the_table_s_plan_then_does_its_share(playing):
    room, tablet = playing(["Ana", "Bo"], mode="mission", mission=3)
    room.wait(60)
    tablet.refresh()
    game = tablet.table["game"]
    assert (tablet.table["planning"], game["player"], game["version"]) == (True, "yellow", 0)
    tablet.do("have-a-plan", by="red", game=game["id"])
    win(room, tablet)
    assert tablet.table["game"]["mission"]["idea"] == "big-roll"


def test_planning_is_no_child_s_long_wait(playing):
    room, _ = playing(mode="mission")
    room.wait(120)
    assert not room.table()["needs"].keys() & {"long-wait", "stuck-planning"}
    room.wait(120)
    assert "stuck-planning" in room.table()["needs"]
    assert room.at_table("next-round", mode="mission", level="discovery", mission=13) == "malformed"


@pytest.mark.parametrize(
    ("choices", "rolls"), [({}, 29), ({"goal": 1}, None), ({"challenge": False}, None)]
)
def test_a_game_has_a_jar_unless_she_has_set_a_goal_or_wants_none(playing, choices, rolls):
    _, tablet = playing(**choices)
    assert (tablet.table["game"]["challenge"] or {}).get("rolls") == rolls


def test_she_sets_a_table_to_missions(transactional_db, teacher, client):
    table = make_session(teacher, TRIO).tables.get()
    client.force_login(teacher)
    form = {"mode": "mission", "level": "discovery", "mission": 5, "no_challenge": "on"}
    client.post(url("set_up", table), form)
    table.refresh_from_db()
    assert (table.mode, table.mission, table.challenge) == ("mission", 5, False)
