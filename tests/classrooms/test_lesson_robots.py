from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from classrooms.lesson import upkeep
from debloc_site.demo import pupils
from tests.lessons import TRIO, phase, play_until


@pytest.fixture
def lesson(lessons, monkeypatch):
    monkeypatch.setattr(upkeep, "SHOWING_AN_ACTION", timedelta())
    monkeypatch.setattr(upkeep, "TIME_TO_ASK", timedelta())
    return lessons.prepare(TRIO)


def robots(screen):
    screen.refresh()
    return [seat["colour"] for seat in screen.table["seats"] if seat["robot"]]


def test_one_child_finishes_a_game_with_robots_who_follow_her_choice_of_square(lesson):
    ana = lesson.tablet("Ana")
    lesson.teacher_does("start")
    pupils.play(ana, Random(2))

    events = lesson.table().game.events.all()
    assert {(e.action["by"] == "red", e.actor) for e in events} == {
        (True, "holder"),
        (False, "robot"),
    }
    hers = {e.action["square"] for e in events if e.action["by"] == "red" and "square" in e.action}
    assert {card["square"] for card in ana.table["game"]["cards"]} == hers
    assert ana.table["towers"] == 3


def test_a_robot_keeps_a_seat_until_its_pupil_comes_and_plays_nothing_at_an_empty_table(lesson):
    lesson.teacher_does("start")
    assert (robots(lesson.console), lesson.table().game.version) == (["red", "blue", "yellow"], 0)
    assert robots(lesson.tablet("Bo")) == ["red", "yellow"]


def test_a_robot_stands_in_and_hands_the_seat_back(lesson):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    away = play_until([tablet], phase("roll"))["player"]
    lesson.teacher_does("stand-in", table=lesson.table().pk, colour=away, robot=True)
    assert robots(tablet) == [away]
    assert lesson.table().game.events.filter(action__do="roll", actor="robot").exists()
    lesson.teacher_does("stand-in", table=lesson.table().pk, colour=away, robot=False)
    assert robots(tablet) == []
    seatings = lesson.session.events.filter(kind="seated")
    assert [seating.data["robots"] for seating in seatings] == [[], [away], []]


def test_a_robot_holds_a_roll_that_a_child_could_use_and_gives_it_when_asked(lesson, monkeypatch):
    monkeypatch.setattr(upkeep, "TIME_TO_ASK", timedelta(hours=1))
    ana = lesson.tablet("Ana")
    lesson.teacher_does("start")
    soon = timezone.now() + timedelta(minutes=30)
    play_until([ana], lambda _: lesson.session.tables.filter(robots_due__gt=soon).exists())
    assert ana.do("ask", by="red", **ana.seen())["type"] == "done"
    assert ana.table["game"]["player"] == "red"
    assert ana.table["game"]["recent"][-1]["action"]["do"] == "give"


def test_robots_wait_during_a_pause(lesson):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    scene = play_until([tablet], phase("roll"))
    lesson.teacher_does("pause")
    lesson.teacher_does("stand-in", table=lesson.table().pk, colour=scene["player"], robot=True)
    assert lesson.table().game.version == scene["version"]
    lesson.teacher_does("resume")
    assert lesson.table().game.version > scene["version"]
