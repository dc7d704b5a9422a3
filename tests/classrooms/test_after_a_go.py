"""Taking a move back, saying thank you, finishing at the goal, and the round that follows."""

import pytest

from games.engine.levels import level_after
from tests.classrooms.test_secret_cards import act
from tests.lessons import TRIO, phase, play_until


def started(lessons, names=TRIO, **choices):
    lesson = lessons.prepare(names, **choices)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    return lesson, tablet


def offers(do):
    return lambda scene: any(option["action"]["do"] == do for option in scene["options"])


def take(tablet, do):
    scene = play_until([tablet], offers(do))
    action = next(one["action"] for one in scene["options"] if one["action"]["do"] == do)
    act(tablet, **action)
    return scene, action


def take_back(tablet, by):
    return tablet.do("take-back", by=by, **tablet.seen())


def test_a_child_takes_back_their_own_move_once_and_keeps_the_roll(lessons):
    lesson, tablet = started(lessons)
    before, move = take(tablet, "move")
    other = next(seat["colour"] for seat in before["seats"] if seat["colour"] != move["by"])
    assert take_back(tablet, other)["reason"] == "illegal"

    command = tablet.command("take-back", by=move["by"], **tablet.seen())
    assert [tablet.send(command)["type"] for _ in range(2)] == ["done", "done"]
    assert all(tablet.table["game"][key] == before[key] for key in ("pieces", "roll", "player"))
    assert take_back(tablet, move["by"])["reason"] == "illegal"
    undo = lesson.table().game.events.last()
    assert (undo.action["by"], undo.actor) == (move["by"], "holder")


def test_it_is_too_late_once_somebody_has_rolled_or_while_the_table_is_paused(lessons):
    lesson, tablet = started(lessons)
    _, move = take(tablet, "move")
    lesson.teacher_does("pause")
    assert take_back(tablet, move["by"])["reason"] == "paused"
    lesson.teacher_does("resume")
    take(tablet, "roll")
    assert (tablet.table["take_back"], take_back(tablet, move["by"])["reason"]) == (None, "illegal")


@pytest.mark.parametrize(("mode", "answer"), [("cooperative", "done"), ("competitive", "refused")])
def test_robots_play_again_as_teammates_but_not_as_opponents(lessons, monkeypatch, mode, answer):
    monkeypatch.setattr("games.chance.throw", lambda *_: 2)
    _, tablet = started(lessons, ["Ana"], mode=mode, level="classic")
    take(tablet, "move")
    assert tablet.table["game"]["recent"][-1]["actor"] == "robot"
    assert take_back(tablet, "red")["type"] == answer


def test_the_receiver_of_a_roll_says_thank_you_once_without_any_aid(lessons):
    lesson, tablet = started(lessons)
    _, gift = take(tablet, "give")
    take(tablet, "move")
    assert tablet.table["to_thank"] == {"by": gift["by"], "to": gift["to"]}
    for by in (gift["by"], gift["to"], gift["to"]):
        assert tablet.do("thank", by=by)["type"] == "done"
    (message,) = tablet.table["talk"]["messages"]
    assert (message["by"], message["to"], message["picture"]) == (
        gift["to"],
        gift["by"],
        "thank-you",
    )
    (thanks,) = lesson.session.events.filter(kind="thanked")
    assert (thanks.data, tablet.table["to_thank"]) == ({"mover": gift["by"]}, None)


def test_a_gift_that_is_taken_back_gets_no_thanks(lessons):
    _, tablet = started(lessons)
    _, gift = take(tablet, "give")
    assert take_back(tablet, gift["by"])["type"] == "done"
    assert tablet.table["to_thank"] is None


def reach_the_goal(tablet):
    return play_until([tablet], lambda _: tablet.table["towers"] == 1)["id"]


def next_level(lesson):
    lesson.console.refresh()
    return lesson.console.staff[lesson.table().pk]["next_level"]


def test_a_table_finishes_at_its_goal_and_not_before(lessons):
    lesson, tablet = started(lessons, goal=1)
    tablet.refresh()
    assert tablet.do("finished", by="red", game=tablet.seen()["game"])["reason"] == "stale"
    game = reach_the_goal(tablet)
    assert tablet.do("finished", by="blue", game=game)["type"] == "done"
    assert (tablet.table["state"], len(tablet.mine["questions"])) == ("over", 9)
    assert next_level(lesson) == "teamwork"


def test_once_it_plays_on_a_late_tap_on_finished_ends_nothing(lessons):
    lesson, tablet = started(lessons, goal=1)
    game = reach_the_goal(tablet)
    tablet.do("play-on", by="red", game=game)
    assert tablet.do("finished", by="blue", game=game)["reason"] == "stale"

    lesson.undo()
    reach_the_goal(tablet)
    assert tablet.table["at_goal"]


def test_a_table_that_was_eased_is_not_offered_expert_even_a_round_later(lessons):
    lesson, tablet = started(lessons, level="teamwork", goal=1)
    lesson.teacher_acts("adjust", settings={"ordered": False})
    for _ in range(2):
        game = reach_the_goal(tablet)
        tablet.do("finished", by="red", game=game)
        assert next_level(lesson) == "teamwork"
        again = {"mode": "cooperative", "level": "teamwork"}
        lesson.teacher_does("next-round", table=lesson.table().pk, game=game, **again)
        play_until([tablet], phase("draw"))


@pytest.mark.parametrize(
    ("level", "succeeded", "eased", "proposed"),
    [
        ("first-steps", True, False, "discovery"),
        ("discovery", True, False, "teamwork"),
        ("discovery", False, False, "discovery"),
        ("classic", True, False, "teamwork"),
        ("teamwork", True, False, "expert"),
        ("teamwork", True, True, "teamwork"),
        ("expert", False, True, "teamwork"),
    ],
)
def test_the_next_level_suits_the_table(level, succeeded, eased, proposed):
    assert level_after(level, succeeded, eased) == proposed
