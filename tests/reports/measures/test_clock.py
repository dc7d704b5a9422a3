import pytest

from classrooms.lesson import running, seating
from tests.reports.script import BOAT, loaded_die


@pytest.fixture
def agreed(table):
    """90 s of play, and Red to roll."""
    table.agree()
    return table


def test_pace_is_the_time_of_rolling_and_moving_for_each_roll(table):
    table.build_a_tower()
    played = table.measured()
    assert (played.seconds, played.pace) == (250, 160 / 7)


def test_there_is_no_pace_before_the_first_roll(table):
    assert (table.measured().seconds, table.measured().pace) == (0, None)


def test_a_pause_is_left_out(agreed, clock):
    clock.wait(3)
    agreed.pause(60)
    clock.wait(2)
    agreed.pause(7 * 24 * 3600)
    agreed.roll("red", 5, after=4)
    assert agreed.measured().seconds == 99


def test_what_the_teacher_plays_during_a_pause_takes_no_time(agreed):
    with agreed.changing() as (change, table):
        running.pause(change, [table])
    agreed.go("red", 5, "base", BOAT, teacher="child")
    assert agreed.measured().seconds == 90


@pytest.mark.parametrize("remembered", [True, False])
def test_waiting_for_a_disconnected_tablet_is_left_out(agreed, remembered):
    agreed.silence("red", 40, remembered)
    agreed.roll("red", 5)
    assert agreed.measured().seconds == 100


def test_after_a_restart_each_tablet_s_silence_goes_back_to_the_last_event(agreed):
    agreed.silence("blue", 40, remembered=False)
    agreed.silence("red", 1, remembered=False)
    agreed.roll("red", 5)
    assert agreed.measured().seconds == 100


def test_a_silence_that_held_nobody_up_is_not_left_out(agreed):
    agreed.silence("yellow", 40)
    agreed.roll("red", 5)
    assert agreed.measured().seconds == 140


def test_waiting_for_a_dead_tablet_to_be_replaced_is_left_out(agreed, clock):
    clock.wait(70)
    with agreed.changing() as (change, table):
        seating.hand_over(change, table.present[0], table.present[1].device_id)
    agreed.roll("red", 5)
    assert agreed.measured().seconds == 100


def test_a_laptop_s_sleep_that_nothing_logged_counts_for_two_minutes_at_most(agreed):
    agreed.roll("red", 5, after=3 * 3600)
    assert agreed.measured().seconds == 210


def test_a_clock_that_is_put_back_takes_no_time_away(agreed):
    agreed.roll("red", 5, after=-3600)
    assert agreed.measured().seconds == 90


def test_a_robot_s_instant_rolls_do_not_quicken_the_pace(agreed):
    agreed.stand_in("blue")
    with loaded_die(1):
        agreed.go("red", 5, "base", BOAT)
    played = agreed.measured()
    assert (played.total()["rolls"], played.pace) == (2, 20)


def test_a_latecomer_is_counted_only_the_time_since_they_sat_down(table):
    table.agree()
    table.seat("Di", "red")
    table.go("red", 5, "base", BOAT)
    played = table.measured()
    assert [played.seconds_with(table.pupil(name).pk) for name in ("Ana", "Di")] == [110, 20]
