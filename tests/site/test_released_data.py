"""What a teacher stored with any release opens, whole, with today's code."""

import csv
import json
from contextlib import contextmanager
from html import escape
from io import StringIO

import pytest
from django.conf import settings

from debloc_site.demo.browser import Browser
from debloc_site.demo.teacher import download
from games.engine.record import replay
from tests.reports.paper import text_of
from tests.services import PostgreSQL
from tests.site.processes import PASSWORD, Server, debloc
from tests.site.released import RELEASES, Release, keeping

NAMES = ["Łucja", "محمد", "Léa", "Léa 2", "Will", "Zoé"]


@contextmanager
def upgraded_in_place(release, data):
    with Server(release.unpack(data)) as server:
        yield server


@contextmanager
def restored(release, data):
    assert debloc("restore", release.backup, data=data).stderr == ""
    with Server(data) as server:
        yield server


@contextmanager
def moved_to_postgresql(release, data):
    with PostgreSQL() as postgresql:
        hosted = {"DEBLOC_DATABASE_URL": postgresql.new_database()}
        assert debloc("move_to_postgresql", release.backup, data=data, **hosted).stderr == ""
        with Server(data, **hosted) as server:
            yield server


def signed_in(server, username):
    browser = Browser(server.url)
    assert browser.submit("/", username=username, password=PASSWORD).path == "/"
    return browser


def as_then(now, then):
    """`now`, without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def read(path, text):
    if not path.endswith(".csv"):
        return json.loads(text)
    # The description only puts the event's name in words, and wording may improve.
    return [row | {"Description": ""} for row in csv.DictReader(StringIO(text))]


def all_that_she_could_download_is_there(teacher, release):
    for path, text in release.downloads.items():
        then, now = read(path, text), read(path, download(teacher, path).decode("utf-8-sig"))
        assert as_then(now, then) == then, path


def her_pages_show_the_names_and_notes(teacher):
    pages = ["/classes/1/", "/classes/1/report/", "/sessions/1/report/", "/sessions/1/notes/"]
    school_class, over_time, report, notes = (download(teacher, page).decode() for page in pages)
    printed = text_of(download(teacher, "/sessions/1/report.pdf"))

    for text in school_class, over_time, report:
        assert [name for name in NAMES if name not in text] == []
    assert "Elle a aidé Zoé." in notes
    assert escape("=1+1 <b>") in notes
    assert "Will waited for" in printed
    assert "Barnabé" not in school_class + over_time + report + notes + printed


def the_unfinished_games_go_on_to_their_end(teacher, session):
    with keeping.Lesson(teacher, session) as lesson:
        if session == keeping.LEFT_OPEN:  # Whatever the date, its tablets then give up their seats.
            lesson.she_does("finish")
        lesson.she_does("reopen")
        tablets = lesson.tablets_join()
        lesson.she_does("resume")
        for tablet in tablets:
            lesson.play(tablet)
            record = download(teacher, f"/tables/{tablet.table['id']}/rounds/1/record.json")
            assert replay(json.loads(record)).finished
        lesson.she_does("finish")


@pytest.mark.parametrize("opened", [upgraded_in_place, restored, moved_to_postgresql])
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.folder.name)
def test_a_releases_data_opens_whole_and_its_lessons_go_on(release, opened, tmp_path):
    with opened(release, tmp_path / "data") as server:
        teacher = signed_in(server, "Marie")

        all_that_she_could_download_is_there(teacher, release)
        her_pages_show_the_names_and_notes(signed_in(server, "Mme N’Diaye"))
        for session in keeping.LEFT_OPEN, keeping.FINISHED_FOR_TODAY:
            the_unfinished_games_go_on_to_their_end(teacher, session)


def test_todays_code_can_add_its_own_data(tmp_path):
    release = Release(tmp_path / "next")

    keeping.keep(settings.BASE_DIR, release, tmp_path)

    assert release.downloads.keys() == RELEASES[0].downloads.keys()
    with upgraded_in_place(release, tmp_path / "later") as server:
        all_that_she_could_download_is_there(signed_in(server, "Marie"), release)
