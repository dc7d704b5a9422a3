"""A real server process that is killed, runs out of disk, or has other work to do."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import psutil
import pytest

from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from debloc_site.demo.site import ThrowAwaySite
from debloc_site.demo.teacher import download, open_session
from tests.lessons import TRIO, phase, play_until


@pytest.fixture
def server(tmp_path):
    with ThrowAwaySite(tmp_path, "tests") as server:
        yield server


@pytest.fixture
def console(server):
    teacher = server.first_teacher()
    with LiveScreen(teacher, open_session(teacher, 1, 3, "classic", "en")) as console:
        yield console


@pytest.fixture
def tablet(server, console):
    browser, (staff,) = Browser(server.url), console.staff.values()
    *_, page = [pupils.join(browser, f"/j/{staff['code']}", name=name) for name in TRIO]
    console.do("start")
    with LiveScreen(browser, page) as tablet:
        yield tablet


def test_killed_between_a_roll_and_its_move_the_same_roll_is_waiting(server, tablet):
    before = play_until([tablet], phase("move"))
    server.kill()
    server.start()
    with LiveScreen(tablet.browser, tablet.url) as reloaded:
        assert reloaded.table["game"] == before


@pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux to cap another process's files")
def test_a_full_disk_refuses_the_move_clearly_and_damages_nothing(server, tablet):
    before = play_until([tablet], phase("move"))
    move = tablet.command("act", action=before["options"][0]["action"], **tablet.seen())
    process = psutil.Process(server.process.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    full = (server.data / "debloc.sqlite3-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (min(full, 40_000), unlimited[1]))

    for _ in range(2):
        assert "The computer is full" in tablet.send(move)["message"]
        tablet.refresh()
        assert tablet.table["game"] == before

    process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    assert tablet.send(move)["type"] == "done"
    with closing(sqlite3.connect(server.data / "debloc.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_tables_play_on_through_reports_imports_and_backups(server, console, tablet):
    teacher, session = console.browser, console.url.removesuffix("console/live")
    roster = urlencode({"text": "\n".join(f"Pupil {number}" for number in range(2000))})
    chores = [
        lambda: download(teacher, f"{session}report.pdf"),
        lambda: teacher.post("/classes/new/", roster, "application/x-www-form-urlencoded").status,
        lambda: teacher.post("/backups/download/", "").status,
    ]
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play_until, [tablet], phase("over"))
        while not playing.done():
            pdf, imported, backed_up = pool.map(lambda chore: chore(), chores)
            assert (pdf[:4], imported, backed_up) == (b"%PDF", 200, 200)
    assert playing.result()
    assert "Error" not in server.output


def test_a_short_run_of_chaos_loses_nothing():
    chaos = [sys.executable, "-m", "benchmarks.rigs.chaos", "--kills=2", "--commands=1", "--seed=1"]
    run = subprocess.run(chaos, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    figures = json.loads(run.stdout)
    assert (figures["kills"], figures["lost"], figures["doubled"]) == (2, 0, 0)
    assert figures["commands"] > 300
