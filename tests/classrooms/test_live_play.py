"""Pupils' commands, over real sockets."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from classrooms.lesson import keeping
from debloc_site.demo import pupils
from debloc_site.demo.screen import LiveScreen
from games import history
from games.engine.record import replay
from games.models import Game
from tests.lessons import TRIO, phase, play_until


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO)


@pytest.fixture
def tablet(lesson):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    tablet.refresh()
    return tablet


def first_option(tablet):
    action = tablet.table["game"]["options"][0]["action"]
    return tablet.command("act", action=action, **tablet.seen())


@pytest.mark.parametrize("mode", ["cooperative", "competitive"])
@pytest.mark.parametrize("sockets", [True, False], ids=["sockets", "sockets blocked"])
def test_a_whole_game_is_played_and_its_record_replays(lessons, mode, sockets):
    lesson = lessons.prepare(TRIO, mode=mode, short=True)
    tablet, console = lesson.tablet(sockets=sockets), lesson.open_console(sockets=sockets)
    assert console.do("start")["type"] == "done"

    pupils.play(tablet, Random(1))

    game = lesson.table().game
    assert replay(history.as_record(game)).state() == game.position.state()
    console.wait(lambda: console.table["state"] == "over")
    assert console.table["game"] == tablet.table["game"]


def test_a_double_tap_rolls_once(lesson, tablet):
    play_until([tablet], phase("roll"))
    roll = first_option(tablet)
    assert tablet.send(roll) == tablet.send(roll) == {"type": "done", "id": roll["id"]}
    assert lesson.table().game.events.filter(action__do="roll").count() == 1


def test_of_two_commands_on_one_version_one_wins(lesson, tablet):
    one, other = first_option(tablet), first_option(tablet)
    assert tablet.send(one)["type"] == "done"
    assert tablet.send(other)["reason"] == "stale"
    assert lesson.table().game.version == 1


def test_three_children_choosing_at_once_all_succeed(lesson):
    tablets = [lesson.tablet(name) for name in TRIO]
    lesson.teacher_does("start")
    play_until(tablets, phase("agree"))
    seen = tablets[0].refresh() or tablets[0].seen()

    def choose(tablet):
        (colour,) = tablet.mine["seats"]
        action = {"do": "choose", "by": colour, "card": 0, "square": "r8"}
        return tablet.do("act", action=action, **seen)["type"]

    with ThreadPoolExecutor() as children:
        assert list(children.map(choose, tablets)) == ["done"] * 3
    assert lesson.table().game.position.towers[0].square == "r8"


def test_a_tablet_acts_only_for_the_seats_that_it_holds(lesson):
    tablets = {"red": lesson.tablet("Ana"), "blue": lesson.tablet("Bo")}
    lesson.teacher_does("start", robots=False)
    lesson.teacher_acts("designate", player="red")
    bo = tablets["blue"]
    bo.refresh()
    for action in [{"do": "draw", "by": "red"}, {"do": "end", "by": "master"}]:
        assert bo.do("act", action=action, **bo.seen())["reason"] == "not-yours"
    assert bo.do("call", by="red", calling=True)["reason"] == "not-yours"
    assert bo.do("leave", pupil=lesson.pupil("Ana").pk)["reason"] == "not-yours"
    assert lesson.table().game.version == 1


def test_an_illegal_command_is_refused_in_a_childs_words_and_changes_nothing(lesson, tablet):
    answer = tablet.do("act", action={"do": "roll", "by": "red"}, **tablet.seen())
    assert (answer["reason"], answer["message"]) == ("illegal", "You can’t do that just now.")
    assert lesson.table().game.version == 0


def test_nothing_is_played_before_the_start_or_during_a_pause(lesson):
    tablet = lesson.tablet()
    draw = {"do": "draw", "by": "red"}
    assert tablet.do("act", action=draw, game=1, version=0)["reason"] == "not-started"
    lesson.teacher_does("start")
    lesson.teacher_does("pause")
    tablet.wait(lambda: tablet.table["state"] == "paused")
    assert tablet.send(first_option(tablet))["reason"] == "paused"
    lesson.teacher_does("resume")
    assert tablet.send(first_option(tablet))["type"] == "done"


def test_when_the_teacher_skips_as_the_pupil_moves_one_happens_and_both_are_told(lesson, tablet):
    version = play_until([tablet], phase("move"))["version"]
    skip = {"do": "skip", "by": "master"}
    skipping = lesson.console.command("act", table=lesson.table().pk, action=skip, **tablet.seen())
    with ThreadPoolExecutor() as pool:
        racing = [
            pool.submit(lesson.console.send, skipping),
            pool.submit(tablet.send, first_option(tablet)),
        ]
    assert sorted(race.result()["type"] for race in racing) == ["done", "refused"]
    assert tablet.seen()["version"] == lesson.console.seen()["version"] == version + 1


def test_two_tabs_and_two_consoles_stay_right_and_closing_one_ends_nothing(lesson, tablet):
    phone = lesson.open_console()
    with LiveScreen(tablet.browser, tablet.url) as other_tab:
        tablet.send(first_option(tablet))
        other_tab.wait(lambda: other_tab.seen()["version"] == 1)
    lesson.console.hang_up()
    assert tablet.send(first_option(tablet))["type"] == "done"
    phone.wait(lambda: phone.seen()["version"] == 2)


def test_a_move_reaches_the_other_screens_without_a_heartbeat(lesson, tablet):
    lesson.console.refresh()
    tablet.send(first_option(tablet))
    while (pushed := json.loads(lesson.console.socket.recv(timeout=20)))["type"] != "table":
        pass
    assert pushed["table"]["game"]["version"] == 1


def test_a_damaged_game_stops_its_own_table_only_and_a_new_round_mends_it(lessons):
    lesson = lessons.prepare(TRIO, ["Di", "Ed", "Flo"])
    unlucky, other = lesson.tablet(), lesson.tablet(table=2)
    lesson.teacher_does("start")
    unlucky.refresh()
    command = first_option(unlucky)
    Game.objects.filter(pk=lesson.table().game_id).update(state={"turn": None})
    keeping.forget_all()  # Damage shows when the row is next read.

    assert unlucky.send(command)["reason"] == "damaged"
    assert unlucky.table["state"] == "damaged"
    lesson.teacher_does("pause")
    lesson.teacher_does("resume")
    assert play_until([other], phase("move"))
    lesson.console.refresh()
    assert lesson.console.pulse["needs"][str(lesson.table().pk)][0]["why"] == "damaged"

    again = {"mode": "cooperative", "level": "discovery"}
    lesson.teacher_does("next-round", table=lesson.table().pk, game=command["game"], **again)
    assert play_until([unlucky], phase("move"))


def test_a_heartbeat_brings_the_view_that_a_tablet_missed(lesson, tablet):
    missed = tablet.table
    tablet.send(first_option(tablet))
    tablet.refresh()
    tablet.tables[missed["id"]] = missed
    tablet.refresh()
    assert tablet.seen()["version"] == 1
