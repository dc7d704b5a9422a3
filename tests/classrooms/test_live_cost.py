"""What the live screens ask of the database doesn't grow with the class or with the game."""

import gc
import json
import weakref
from datetime import timedelta
from math import inf
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms import access
from classrooms.joining import claims
from classrooms.lesson import keeping, running
from classrooms.lesson.changes import changing_session, changing_table
from classrooms.live import admission, presence
from classrooms.live.console import Console
from classrooms.live.news.tables import table_news
from classrooms.live.projector import Projector
from classrooms.live.tablet import Tablet
from classrooms.privacy.erasing import erase_pupil
from games.robots.childlike import pick
from tests.lessons import TRIO, make_session

COOKIES = {access.DEVICE_COOKIE: "the tablet of table 1"}


@pytest.fixture(params=[1, 12], ids=["one table", "twelve tables"])
def session(request, transactional_db, teacher, settings):
    settings.GAME_SEED = "tests"
    session = make_session(teacher, *[TRIO] * request.param)
    with claims.arriving(session.pk, access.token_hash(COOKIES)) as (change, device):
        claims.claim_table(change, change.tables[0], device)
    with changing_session(session.pk) as change:
        running.start(change, change.tables)
    return session


@pytest.fixture
def open_screen(rf):
    def open_screen(kind, pk, cookies):
        request = rf.get("/")
        request.COOKIES = cookies
        screen = kind(request, pk)
        screen.admit()
        return screen

    return open_screen


def exchange(screen, heard=(), **message):
    """The replies to a message, and the first word of each query that it took."""
    with CaptureQueriesContext(connection) as queries:
        replies = screen.receive(json.dumps(message), heard=heard)
    verbs = [query["sql"].split()[0] for query in queries]
    return [json.loads(reply) for reply in replies], verbs


@pytest.mark.parametrize(("trusted_seconds", "reads"), [(inf, 1), (0, 3)], ids=["kept", "read"])
def test_every_move_of_a_game_takes_the_same_few_queries(
    session, open_screen, monkeypatch, trusted_seconds, reads
):
    monkeypatch.setattr(keeping, "TRUSTED_SECONDS", trusted_seconds)
    tablet = open_screen(Tablet, session.tables.first().pk, COOKIES)
    with changing_table(tablet.pk):
        pass
    (view, _), _ = exchange(tablet, type="heartbeat", seen={})
    chance = Random(0)

    while (scene := view["table"]["game"])["phase"] != "over":
        action = pick(scene, view["mine"]["seats"], chance)
        seen = {"game": scene["id"], "version": scene["version"]}
        (view, answer), verbs = exchange(
            tablet, type="command", id=f"move-{scene['version']}", do="act", action=action, **seen
        )
        assert answer["type"] == "done"
        assert verbs == ["BEGIN", *["SELECT"] * reads, "INSERT", "UPDATE", "UPDATE", "COMMIT"]
    assert scene["version"] > 30


def test_a_tablet_that_has_missed_nothing_costs_one_read_a_heartbeat(session, open_screen):
    tablet = open_screen(Tablet, session.tables.first().pk, COOKIES)
    exchange(tablet, type="heartbeat", seen={})

    assert exchange(tablet, type="heartbeat", seen=tablet.shown)[1] == ["SELECT"]


@pytest.mark.parametrize(("kind", "first", "later"), [(Console, 6, 3), (Projector, 6, 2)])
def test_watching_the_whole_class_costs_a_fixed_number_of_reads(
    session, open_screen, client, teacher, kind, first, later
):
    client.force_login(teacher)
    screen = open_screen(kind, session.pk, {"sessionid": client.cookies["sessionid"].value})

    assert exchange(screen, type="heartbeat", seen={})[1] == ["SELECT"] * first
    assert exchange(screen, type="heartbeat", seen=screen.shown)[1] == ["SELECT"] * later


@pytest.mark.parametrize("kind", [Console, Projector])
def test_a_page_just_opened_shows_no_erased_name_from_a_kept_table(
    transactional_db, open_screen, client, teacher, kind
):
    def first_views():
        screen = open_screen(kind, session.pk, {"sessionid": client.cookies["sessionid"].value})
        return str(exchange(screen, type="heartbeat", seen={})[0])

    client.force_login(teacher)
    with changing_session((session := make_session(teacher)).pk) as change:
        running.finish(change)
        change.session.holds_code = False
    assert "Ana" in first_views()

    erase_pupil(session.school_class.pupils.get(first_name="Ana"))

    assert "Ana" not in first_views()


def test_one_tablets_read_answers_for_a_table_until_it_changes(
    session, open_screen, monkeypatch, settings
):
    settings.REDIS_URL = ""
    first, second = (open_screen(Tablet, session.tables.first().pk, COOKIES) for _ in range(2))
    for tablet in first, second:
        exchange(tablet, type="heartbeat", seen={})

    def is_idle():
        return second.has_nothing_to_learn(json.dumps({"type": "heartbeat", "seen": first.shown}))

    assert is_idle()
    with changing_session(session.pk) as change:
        running.pause(change, change.tables)
    assert not is_idle()
    exchange(first, type="heartbeat", seen=first.shown)
    assert is_idle()
    with monkeypatch.context() as silence:
        silence.setattr(presence, "QUIET", timedelta())
        assert not is_idle()  # The database must learn of it.
    monkeypatch.setattr(keeping, "TRUSTED_SECONDS", 0)
    assert not is_idle()


@pytest.mark.parametrize("kind", [Console, Projector])
def test_access_that_another_process_ended_is_noticed_at_the_next_check(
    session, open_screen, client, teacher, monkeypatch, kind
):
    client.force_login(teacher)
    screen = open_screen(kind, session.pk, {"sessionid": client.cookies["sessionid"].value})
    type(teacher).objects.update(is_active=False)  # No signal tells of it.
    monkeypatch.setattr(admission, "HOLDS_SECONDS", 0)

    assert exchange(screen, type="heartbeat", seen={})[0] == [{"type": "leave", "url": "/"}]


def test_a_heartbeat_that_queued_behind_a_change_does_not_make_its_news_again(session, open_screen):
    tablet = open_screen(Tablet, session.tables.first().pk, COOKIES)
    exchange(tablet, type="heartbeat", seen={})
    with changing_table(tablet.pk) as change:
        running.pause(change, change.tables)

    (view, _), verbs = exchange(tablet, change.news, type="heartbeat", seen=tablet.shown)

    assert view["table"]["state"] == "paused"
    assert verbs == ["SELECT"]


def test_a_table_is_freed_without_waiting_for_the_garbage_collector(session, request):
    request.addfinalizer(gc.enable)
    gc.disable()
    with changing_session(session.pk) as change:
        table = change.tables[0]
        running.next_round(change, table, table.mode, table.level, short=False)
    table_news(table)
    still_there = weakref.ref(table)

    del table, change

    assert still_there() is None
