"""Kept summaries follow the logs."""

import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

import pytest
from django.db import connection, connections, transaction
from django.test.utils import CaptureQueriesContext

from classrooms.live import presence
from classrooms.live.tablet import Tablet
from classrooms.models import KeptSummary, Pupil
from classrooms.privacy import erasing, retention
from classrooms.worker import LONG
from debloc_site.data import backups, restoring
from reports import keeping
from reports.content import summaries
from reports.reading import read_session


def text_of(past):
    return zlib.decompress(past.packed).decode()


@pytest.fixture
def kept(table):
    table.build_a_tower()
    school_class = table.session.school_class
    return lambda *lane: keeping.past(school_class, school_class.sessions.all(), *lane)


def test_a_second_reading_opens_no_log(kept):
    first = kept()
    with CaptureQueriesContext(connection) as queries:
        assert kept() == first
    assert not any("event" in query["sql"] for query in queries)
    KeptSummary.objects.all().delete()
    assert kept() == first


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.undo(),
        lambda table: table.call("red"),
        lambda table: (table.finish(), table.assess("Bo", listened="no")),
        lambda table: Pupil.objects.filter(first_name="Bo").update(adult=True),
        lambda table: retention.erase_names(table.session),
    ],
)
def test_it_follows_each_change(kept, table, change):
    [before] = kept()
    change(table)
    [after] = kept()
    assert after.summary != before.summary
    assert {after.pk: text_of(after)} == summaries.written(read_session(table.session))


@pytest.fixture
def silence(table, clock, rf):
    def come_back_after_an_hour():
        tablet = Tablet(rf.get("/"), table.pk)
        tablet.device = table.session.places.get(colour="red").device_id
        clock.wait(-3600)
        presence.hear(tablet.device)
        clock.wait(3600)
        tablet.heartbeat()

    return come_back_after_an_hour


def test_it_follows_a_silence_that_is_logged_afterwards(kept, silence):
    [before] = kept()
    silence()
    [after] = kept()
    assert after.summary.rounds[0].seconds < before.summary.rounds[0].seconds


def test_another_build_counts_again(kept, settings):
    first = kept()
    KeptSummary.objects.update(text="what a faulty measure counted")
    settings.BUILD = "corrected"
    assert kept() == first


def test_it_holds_no_name_and_goes_with_its_session(kept, table):
    [past] = kept()
    assert not any(name in text_of(past) for name in ("Ana", "Bo", "Cy"))
    erasing.erase_session(table.session)
    assert not KeptSummary.objects.exists()


class Overtaken:
    """A lane in which something happens while the logs are being counted."""

    def __init__(self, meanwhile):
        self.meanwhile = meanwhile

    def run(self, job, rows):
        self.meanwhile()
        return LONG.run(job, rows)


def test_names_erased_while_it_was_being_counted_are_not_kept(kept, table):
    kept(Overtaken(lambda: retention.erase_names(table.session)))
    assert not KeptSummary.objects.exists()


def test_it_follows_a_silence_that_was_logged_while_it_was_being_counted(kept, silence):
    [before] = kept(Overtaken(silence))
    [after] = kept()
    assert after.summary.rounds[0].seconds < before.summary.rounds[0].seconds


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_what_was_being_counted_during_a_restore_is_not_kept(kept, table, settings, tmp_path):
    def restore():
        with restoring.unpack(backup) as unpacked:
            restoring.restore(unpacked)

    settings.DATA_DIR = tmp_path
    backups.write(backup := BytesIO())
    table.call("red")
    kept(Overtaken(restore))
    table.undo()  # Another history, which comes to the same revisions.

    [after] = kept()
    assert {after.pk: text_of(after)} == summaries.written(read_session(table.session))


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_report_neither_waits_for_an_erasure_nor_keeps_what_it_read_meanwhile(kept, table):
    def report():
        with closing(connections["default"]):
            return kept()

    with ThreadPoolExecutor() as elsewhere, transaction.atomic():
        retention.erase_names(table.session)
        assert elsewhere.submit(report).result(timeout=20)
    assert not KeptSummary.objects.exists()
