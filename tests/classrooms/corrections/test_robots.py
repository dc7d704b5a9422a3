"""A robot plays for a child only when the teacher has said so."""

import pytest


@pytest.mark.parametrize("robots", [True, False])
def test_a_dead_tablets_children_are_waited_for_and_move_together(room, robots):
    room.tablet("Ana", "Bo", "Cy"), room.tablet("Di")
    room.does("start", robots=robots)
    room.does("replace-tablet", table=room.table()["id"], device=room.place("Ana")["device"])
    room.wait(60)
    assert (room.robots(), room.table()["game"]["version"]) == ([], 0)
    assert list(room.tablet("Bo").mine["seats"]) == ["red", "blue", "yellow"]


def test_a_robot_that_kept_a_seat_does_not_come_back_when_its_child_leaves_the_tablet(room):
    room.tablet("Ana")
    room.does("start", robots=True)
    late = room.tablet("Bo")
    assert room.robots() == ["yellow", "green"]
    late.do("leave", pupil=room.pk("Bo"))
    assert room.robots() == ["yellow", "green"]


def test_she_lets_a_robot_play_until_a_child_has_a_tablet(room):
    room.tablet("Ana", "Bo", "Cy")
    room.does("start")
    assert room.table()["needs"]["unclaimed"] == ["green"]
    room.at_table("stand-in", colour="green", robot=True, until_here=True)
    assert room.robots() == ["green"]
    room.tablet("Di")
    assert room.robots() == []


def test_a_stand_in_is_for_the_child_and_not_for_their_colour(room):
    room.tablet()
    room.at_table("stand-in", colour="blue", robot=True)
    room.does("absent", pupil=room.pk("Bo"), absent=True)
    room.does("start", robots=True)
    assert (room.seating(), room.robots()) == (["Ana", "Di", "Cy"], [])


def test_a_stand_in_follows_its_child_to_another_colour(room):
    room.tablet()
    room.at_table("stand-in", colour="green", robot=True)
    room.does("absent", pupil=room.pk("Bo"), absent=True)
    room.does("start")
    assert (room.seating(), room.robots()) == (["Ana", "Di", "Cy"], ["blue"])


def test_last_weeks_robots_play_for_nobody_today(room):
    room.tablet("Ana")
    room.does("start", robots=True)
    for order in ("finish", "reopen", "resume"):
        room.does(order)
    assert room.robots() == []
