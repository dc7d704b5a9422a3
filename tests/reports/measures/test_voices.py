import pytest

from classrooms.lesson import running
from classrooms.models import ClassroomEvent, Kind, Pupil
from reports.measures.rounds import Answer
from tests.reports.script import BOAT, HOUSE, loaded_die


@pytest.fixture
def rolled(table):
    """Red has a 5, with which Blue too could reach the boat."""
    table.agree()
    table.roll("red", 5)
    return table


def test_an_undone_gift_never_counts(rolled):
    rolled.act("red", "give", to="blue")
    rolled.undo()
    rolled.move("red", "base", HOUSE)
    assert rolled.counts("rolls", "moves", "gave", "could_give")["Ana"] == (1, 1, 0, 1)
    assert len(rolled.measured().log.undone) == 1


def test_what_was_said_about_an_undone_roll_never_counts(rolled):
    rolled.suggest("yellow", "base", BOAT)
    rolled.ask("blue")
    rolled.undo()
    rolled.go("red", 5, "base", BOAT)
    played = rolled.measured().total()
    assert [played[key] for key in ("rolls", "suggested", "followed", "asked")] == [1, 0, 0, 0]


def test_a_suggestion_outlives_an_undone_move_and_is_judged_by_the_move_that_stands(rolled):
    rolled.suggest("yellow", "base", BOAT)
    rolled.move("red", "base", BOAT)
    rolled.undo()
    rolled.move("red", "base", HOUSE)
    assert rolled.counts("suggested", "followed")["Cy"] == (1, 0)


def test_asking_again_after_two_undos_is_still_one_request(rolled):
    for _ in range(2):
        rolled.ask("blue")
        rolled.move("red", "base", HOUSE)
        rolled.undo()
    rolled.ask("blue")
    rolled.act("red", "give", to="blue")
    assert rolled.counts("asked", "granted")["Bo"] == (1, 1)


def test_a_later_suggestion_replaces_the_earlier_one(rolled):
    rolled.suggest("yellow", "base", HOUSE)
    rolled.suggest("yellow", "base", BOAT)
    rolled.move("red", "base", BOAT)
    assert rolled.counts("suggested", "followed")["Cy"] == (1, 1)


def test_a_robot_that_makes_the_suggested_move_has_followed_nobody(rolled, clock):
    rolled.suggest("yellow", "base", BOAT)
    clock.wait(10)
    with loaded_die(1):
        rolled.stand_in("red")
    assert rolled.measured().acts[-1].action.to == BOAT
    assert rolled.counts("suggested", "followed")["Cy"] == (1, 0)


def test_calls_are_counted_with_those_that_the_teacher_answered(rolled):
    rolled.call("red")
    rolled.call("red", calling=False)
    rolled.call("red")
    rolled.call("blue")
    rolled.answer_calls()
    rolled.call("blue")
    assert rolled.counts("answered", "called") == {"Ana": (1, 2), "Bo": (1, 2), "Cy": (0, 0)}


def test_a_call_answered_in_the_next_round_counts_in_its_own(rolled):
    rolled.call("red")
    rolled.next_round()
    rolled.answer_calls()
    assert [rolled.measured(number).total()["answered"] for number in (1, 2)] == [1, 0]


def test_a_call_before_the_start_counts_for_the_table_and_for_no_pupil(rolled):
    first = ClassroomEvent.objects.filter(kind=Kind.JOINED).first()
    ClassroomEvent.objects.filter(pk=first.pk).update(kind=Kind.CALLED, data={})
    assert rolled.measured().by_children["called"] == 1
    assert rolled.counts("called") == {"Ana": 0, "Bo": 0, "Cy": 0}


def test_picture_messages_are_counted(rolled):
    Pupil.objects.update(aids={"messages": True})
    rolled.say("yellow", "well-done")
    assert rolled.counts("said") == {"Ana": 0, "Bo": 0, "Cy": 1}


def test_a_pupil_who_is_asked_again_next_week_has_one_answer(rolled):
    rolled.finish()
    rolled.assess("Ana", listened="no", helped="partly")
    with rolled.changing() as (change, _table):
        running.reopen(change)
    rolled.finish()
    rolled.assess("Ana", listened="yes")
    ana = rolled.pupil("Ana").pk
    expected = [Answer(ana, "listened", "yes"), Answer(ana, "helped", "partly")]
    assert rolled.measured().answers == expected
