"""What the window says and does, without the window."""

import os
import re
import socket
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from classrooms.lesson.changes import changing_session
from classrooms.lesson.running import start
from classrooms.live import presence
from classrooms.models import Session
from debloc_site import server
from debloc_site.data import backups, running
from debloc_site.data.key import secret_key
from debloc_site.demo.browser import Browser
from debloc_site.desktop import serving
from debloc_site.desktop.awake import Awake, lesson_in_progress
from debloc_site.desktop.launcher import Launcher
from tests.lessons import make_session
from tests.reports.script import stopped_clock
from tests.services import free_port, listens, wait_until

pytestmark = pytest.mark.sqlite


class Laptop(Launcher):
    def __init__(self):
        self.opened = []

    def double_click(self, repair=None):
        self.start(repair)
        wait_until(lambda: self.status.stage != "starting")
        return self.status

    def choose(self, order):
        before = len(self.opened)
        self.orders.put(order)
        return wait_until(lambda: self.opened[before:])[0]

    def stop(self):
        self.orders.put("stop")
        wait_until(lambda: self.status.stage in ("stopped", "failed"))

    @property
    def port(self):
        return urlsplit(self.opened[-1]).port


@pytest.fixture
def laptop(transactional_db, settings, monkeypatch, tmp_path):
    from debloc_site.asgi import application

    laptop = Laptop()
    settings.DATA_DIR, settings.LISTEN_HOST = tmp_path / "data", "127.0.0.1"
    monkeypatch.setenv("DEBLOC_DATA", str(settings.DATA_DIR))
    monkeypatch.setenv("DEBLOC_LISTEN_HOST", settings.LISTEN_HOST)
    # The launcher takes over its process, which must be given back.
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    monkeypatch.setattr("sys.stdout", sys.stdout)
    monkeypatch.setattr("sys.stderr", sys.stderr)
    monkeypatch.setattr("django.setup", lambda **options: None)
    monkeypatch.setattr(server, "load_application", lambda: application)  # Without its tuning.
    monkeypatch.setattr(serving, "open_browser", laptop.opened.append)
    monkeypatch.setattr(serving, "USUAL_PORTS", [])
    monkeypatch.setattr(serving, "LOOK_SECONDS", 0.05)
    yield laptop
    laptop.stop()


def test_it_opens_the_site_and_follows_the_tablets_address(laptop, monkeypatch):
    assert laptop.double_click().stage == "running"
    assert "Create my account" in Browser("").get(laptop.opened[0]).text
    assert laptop.status.address == ""
    monkeypatch.setattr("classrooms.joining.addresses.reachable_hosts", lambda: ["192.0.2.7"])
    assert wait_until(lambda: laptop.status.address) == f"192.0.2.7:{laptop.port}/j"
    laptop.stop()
    assert not listens(laptop.port)


def test_a_forgotten_password_is_replaced_without_a_terminal(laptop, owner):
    laptop.double_click()
    new, link = "four towers by tea", laptop.choose("password")
    browser = Browser(f"http://localhost:{laptop.port}")
    assert browser.submit(link, new_password1=new, new_password2=new).path == "/"
    owner.refresh_from_db()
    assert owner.check_password(new)


def test_a_second_double_click_brings_up_the_running_site(laptop, owner):
    laptop.double_click()
    assert Laptop().double_click().stage == "stopped"
    assert laptop.opened == [f"http://localhost:{laptop.port}/"] * 2
    assert laptop.status.stage == "running"


def test_it_leaves_a_port_that_is_taken_and_keeps_the_new_one(laptop, settings):
    settings.DATA_DIR.mkdir()
    running.address_file().write_text(f"http://localhost:{(printed := free_port())}")
    assert laptop.double_click().sentence == ""
    assert laptop.port == printed
    laptop.stop()
    with socket.create_server(("127.0.0.1", printed)):
        assert "print your table tents again" in laptop.double_click().sentence
        taken_instead = laptop.port
        laptop.stop()
    assert laptop.double_click().sentence == ""
    assert laptop.port == taken_instead != printed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_technician_may_write_the_port_as_windows_does(settings, tmp_path, encoding):
    settings.DATA_DIR = tmp_path
    (tmp_path / "port").write_text("8123\r\n", encoding=encoding)
    assert serving.kept_port() == 8123


def test_closed_while_it_starts_it_opens_no_browser(laptop):
    laptop.start()
    laptop.stop()
    assert (laptop.status.stage, laptop.opened) == ("stopped", [])


def test_newer_data_is_refused_in_her_language(laptop, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    recorder = MigrationRecorder(connection)
    recorder.record_applied("games", "9999_from_the_future")
    try:
        status = laptop.double_click()
    finally:
        recorder.record_unapplied("games", "9999_from_the_future")
    assert (status.stage, laptop.opened) == ("failed", [])
    assert "Installez la dernière version" in status.sentence
    assert laptop.double_click().stage == "running"


def test_a_folder_that_takes_no_file_is_named(laptop, settings):
    settings.DATA_DIR.touch()
    assert f"can’t save anything in {settings.DATA_DIR}" in laptop.double_click().sentence


@pytest.fixture
def key_file(laptop, settings):
    settings.DATA_DIR.mkdir()
    settings.SECRET_KEY = SimpleLazyObject(lambda: secret_key(settings.DATA_DIR))
    return settings.DATA_DIR / "secret-key"


@pytest.mark.parametrize("nothing", [b"", b" \r\n", bytes(65)])
def test_a_key_file_that_holds_no_key_gets_a_new_one(laptop, key_file, nothing):
    key_file.write_bytes(nothing)
    assert laptop.double_click().stage == "running"
    assert "Create my account" in Browser("").get(laptop.opened[0]).text
    assert re.fullmatch(r"[\w-]{64}", key_file.read_text())


def test_a_key_that_cannot_be_read_is_named_and_left_alone(laptop, owner, key_file):
    key_file.write_text("her key", encoding="utf-16")
    assert f"{key_file}, can’t be read" in laptop.double_click().sentence
    assert key_file.read_text(encoding="utf-16") == "her key"
    key_file.unlink()
    key_file.mkdir()
    assert f"{key_file}, can’t be read" in laptop.double_click().sentence
    key_file.rmdir()
    assert laptop.double_click().stage == "running"


def test_a_french_computer_is_told_of_its_key_in_french(laptop, key_file, monkeypatch):
    monkeypatch.setattr(serving, "system_locale", lambda: "fr_FR")
    key_file.mkdir()
    assert f"la clé du site, {key_file}" in laptop.double_click().sentence


def test_an_unexpected_failure_names_the_log(laptop, settings, monkeypatch):
    monkeypatch.setattr("debloc_site.data.upgrades.catch_up", lambda: 1 / 0)
    assert str(settings.DATA_DIR / "debloc.log") in laptop.double_click().sentence


def test_a_full_disk_offers_to_save_her_classes_elsewhere(laptop, owner, monkeypatch, tmp_path):
    def overflow():
        with closing(sqlite3.connect(":memory:")) as database:
            try:
                database.executescript("PRAGMA max_page_count=1; CREATE TABLE more (rows)")
            except sqlite3.Error as error:
                raise OperationalError from error

    monkeypatch.setattr("debloc_site.data.upgrades.catch_up", overflow)
    assert laptop.double_click().remedy == "backup"
    assert laptop.double_click(("backup", tmp_path / "no stick" / "b.zip")).remedy == "backup"
    assert "are saved in" in laptop.double_click(("backup", tmp_path / "b.zip")).sentence
    assert backups.is_backup(tmp_path / "b.zip")


def ago(**minutes):
    now = timezone.now()
    Session.objects.update(**{k: now - timedelta(minutes=v) for k, v in minutes.items()})
    return lesson_in_progress()


def test_a_lesson_with_real_blocks_needs_no_tablet_to_keep_the_laptop_awake(teacher):
    with changing_session(make_session(teacher, mode="real_blocks").pk) as change:
        start(change, change.tables)
    assert ago(opened_at=40)
    assert not ago(opened_at=120)  # She forgot to finish it.
    assert ago(opened_at=50, finished_at=5)
    assert not ago(opened_at=70, finished_at=25)


def test_a_lesson_lasts_from_its_console_to_its_debrief(teacher, client):
    session = make_session(teacher)
    assert not lesson_in_progress()  # It is only prepared.
    client.force_login(teacher)
    client.get(f"/sessions/{session.pk}/console/")
    assert lesson_in_progress()
    with stopped_clock() as clock:
        clock.time = datetime.now(UTC) - timedelta(minutes=30)
        client.get(f"/sessions/{session.pk}/console/")
    assert not lesson_in_progress()  # No tablet came.
    presence.hear(session.devices.create().pk)
    assert lesson_in_progress()
    assert ago(finished_at=5)
    assert not ago(finished_at=25)


def test_a_mac_is_kept_awake_for_the_lesson_and_no_longer(tmp_path, monkeypatch):
    (tmp_path / "caffeinate").write_text("#!/bin/sh\nexec sleep 60")
    (tmp_path / "caffeinate").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with closing(Awake("darwin")) as awake:
        awake.keep(True)
        first = awake.caffeinate
        awake.keep(True)
        assert awake.caffeinate is first
        assert first.args[1:] == ["-d", "-i", "-w", str(os.getpid())]
    assert first.poll() is not None
