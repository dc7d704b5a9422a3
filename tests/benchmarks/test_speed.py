"""The benchmark measures what it says. How fast the site is, is not for a test to judge."""

import json
import subprocess
import sys

import pytest

from benchmarks.rigs.speed import school
from benchmarks.rigs.speed.load import Latencies
from benchmarks.rigs.speed.targets import verdicts
from classrooms.models import Round
from games import history
from games.models import Game


def test_a_class_of_eight_tables_sends_a_command_each_in_two_seconds():
    command = [sys.executable, "-m", "benchmarks.rigs.speed", "class", "--seconds", "2", "--json"]
    figures = json.loads(subprocess.check_output(command, timeout=120))

    assert figures["commands"] == {"class": 8}
    assert 0 < figures["p50_ms"]["class"] <= figures["p99_ms"]["class"]


def test_a_percentile_is_a_time_that_a_command_took():
    taken = Latencies([ms / 1000 for ms in range(200, 0, -1)])

    assert [taken.ms(percentile) for percentile in (50, 99, 100)] == [100, 198, 200]


def test_only_what_was_measured_is_judged():
    times_otree, times_floor = verdicts({"commands_per_s": {"debloc": 4, "floor": 9, "otree": 1}})

    assert times_otree.endswith("met")
    assert times_floor.endswith("MISSED")


@pytest.mark.sqlite
def test_the_full_database_holds_whole_games_each_at_a_table_of_its_own(db):
    school.past_lesson()
    school.multiply_until(30)

    assert Game.objects.count() == Round.objects.values("table").distinct().count() == 32
    last = Round.objects.latest("pk").table.game
    assert history.position_after(last, last.events.all()).finished
