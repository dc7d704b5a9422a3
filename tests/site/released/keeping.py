"""Has a release hold three lessons, and keeps what it stored and what it gave the teacher."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random

from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from debloc_site.demo.teacher import download
from tests.site.processes import Server, debloc
from tests.site.released import HERE, Release

ERASED = 7  # Barnabé.
PLAYED, FINISHED_FOR_TODAY, LEFT_OPEN = 1, 2, 3


class Lesson(ExitStack):
    """A session's console, and a tablet for each of its tables."""

    def __init__(self, teacher, session):
        super().__init__()
        self.teacher, self.chance = teacher, Random(session)
        page = teacher.get(f"/sessions/{session}/console/").path
        self.console = self.enter_context(LiveScreen(teacher, page))

    def she_does(self, do, **fields):
        answer = self.console.do(do, **fields)
        assert answer["type"] == "done", answer

    def she_acts(self, tablet, do, **fields):
        tablet.refresh()
        self.she_does(do, table=tablet.table["id"], **tablet.seen(), **fields)
        tablet.refresh()

    def tablets_join(self):
        self.she_does("take-codes")
        browsers = {table: Browser(self.teacher.site) for table in self.console.session["tables"]}
        pages = {
            browser: pupils.join(browser, f"/j/{self.console.staff[table]['code']}", everyone=1)
            for table, browser in browsers.items()
        }
        return [self.enter_context(LiveScreen(*joined)) for joined in pages.items()]

    def play(self, tablet, goes=0):
        """To the end, or else at least so many goes and on until a roll waits to be used."""
        for go, view in enumerate(self.goes_of(tablet), 1):
            if goes and go >= goes and view["game"]["phase"] == "move":
                return

    def goes_of(self, tablet):
        """An erased pupil's robot holds a roll that a child could use, until one asks for it."""
        yield from pupils.play_together([tablet], self.chance)
        while tablet.table["state"] != "over":
            asks = (tablet.do("ask", by=by, **tablet.seen()) for by in pupils.held_seats(tablet))
            assert any(answer["type"] == "done" for answer in asks), tablet.table
            yield from pupils.play_together([tablet], self.chance)


def both_games_are_played(lesson):
    first, second = lesson.tablets_join()
    lesson.she_does("start")
    lesson.play(first, goes=20)
    pupils.take_a_go(first, lesson.chance)
    lesson.she_acts(first, "undo")
    for tablet in first, second:
        lesson.play(tablet)
        pupils.answer_questions(tablet, lesson.chance)
    lesson.she_acts(second, "next-round", mode="competitive", level="classic", short=True)
    lesson.play(second)
    lesson.she_does("finish")


def the_games_are_left_unfinished(lesson):
    """With all that a table can have under way: a call, a waiting adjustment and a stand-in."""
    first, second = lesson.tablets_join()
    lesson.she_does("start")
    for tablet in first, second:
        lesson.play(tablet, goes=25)
    assert first.do("call", by="red", calling=True)["type"] == "done"
    assert first.do("say", by="blue", picture="thank-you")["type"] == "done"
    eased = {"do": "adjust", "by": "master", "settings": {"easy_landing": ["red", "blue"]}}
    lesson.she_acts(first, "act", action=eased)
    lesson.she_acts(second, "stand-in", colour="red", robot=True)


def downloads_of(teacher):
    export = json.loads(download(teacher, "/classes/1/export/"))
    paths = ["/classes/1/export/"]
    for session in PLAYED, FINISHED_FOR_TODAY, LEFT_OPEN:
        paths.append(f"/sessions/{session}/turns.csv")
    tables = [table for session in reversed(export["sessions"]) for table in session["tables"]]
    for pk, table in enumerate(tables, 1):
        paths += [f"/tables/{pk}/rounds/{one['number']}/record.json" for one in table["rounds"]]
    return {path: download(teacher, path).decode("utf-8-sig") for path in paths}


def keep(code, release, scratch):
    """`code` is the folder of the release's source."""
    data = scratch / "data"
    # The first stops Python from looking in the current folder, which holds today's code.
    its_own = {"PYTHONSAFEPATH": "1", "PYTHONPATH": str(code), "DEBLOC_GAME_SEED": "released"}

    def command(*arguments):
        result = debloc(*arguments, data=data, **its_own)
        assert result.returncode == 0, result.stderr

    release.folder.mkdir()
    with Server(data, **its_own) as server:
        teacher = server.create_owner()
        command("shell", "--command", f"import runpy; runpy.run_path({str(HERE / 'school.py')!r})")
        with Lesson(teacher, PLAYED) as lesson:
            both_games_are_played(lesson)
        with Lesson(teacher, FINISHED_FOR_TODAY) as lesson:
            the_games_are_left_unfinished(lesson)
            lesson.she_does("finish")
        assert teacher.submit(f"/pupils/{ERASED}/erase/").status == 200
        with Lesson(teacher, LEFT_OPEN) as lesson:
            the_games_are_left_unfinished(lesson)
            lesson.she_does("pause")

        release.keep_downloads(downloads_of(teacher))
        command("backup", release.backup)
        server.process.kill()
    shutil.make_archive(release.data_folder.with_suffix(""), "zip", data)


def main():
    parser = argparse.ArgumentParser(prog="scripts/keep-release", description=__doc__)
    parser.add_argument("commit", help="the release")
    parser.add_argument("name", help="of the new folder in tests/site/released")
    options = parser.parse_args()
    if (HERE / options.name).exists():
        sys.exit("A release's data is never made again: choose a new name.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        subprocess.run(["git", "archive", "-o", scratch / "code.zip", options.commit], check=True)
        shutil.unpack_archive(scratch / "code.zip", scratch / "code")
        keep(scratch / "code", Release(HERE / options.name), scratch)


if __name__ == "__main__":
    main()
