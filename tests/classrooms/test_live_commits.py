"""Commands that queue up share a commit, and still nothing is shown that isn't saved."""

import json
import threading
from contextlib import contextmanager, suppress

import pytest
from django.core.cache import cache
from django.db import DatabaseError, connection

from classrooms.live import database_thread
from classrooms.models import ClassroomEvent, Kind
from games.models import Event, Game
from tests.lessons import TRIO
from tests.services import wait_until

pytestmark = pytest.mark.sqlite


@pytest.fixture
def tablets(lessons):
    lesson = lessons.prepare(TRIO, ["Di", "Ed", "Flo"], ["Gus", "Hal", "Io"])
    tablets = [lesson.tablet(table=number) for number in (1, 2, 3)]
    lesson.teacher_does("start")
    for tablet in tablets:
        tablet.refresh()
    return tablets


@contextmanager
def busy_database():
    """Whatever is sent meanwhile queues up."""
    free = threading.Event()
    database_thread.executor.submit(free.wait)
    try:
        yield database_thread._queue
    finally:
        free.set()


def add_job(work):
    """After one that a socket has queued, and on the same loop."""
    queue = database_thread._queue
    queue.append(job := database_thread.Job(work, queue[0].answer.get_loop().create_future()))
    job.answer.add_done_callback(lambda answer: answer.exception())
    return job


def all_draw_at_once(tablets, followed_by):
    """Returns each tablet's replies, up to its answer."""
    with busy_database() as queue:
        for tablet in tablets:
            action = tablet.table["game"]["options"][0]["action"]
            tablet.socket.send(json.dumps(tablet.command("act", action=action, **tablet.seen())))
        wait_until(lambda: len(queue) == len(tablets))
        last = add_job(followed_by)
    wait_until(lambda: last.done)
    return [replies_to(tablet) for tablet in tablets]


def replies_to(tablet):
    replies = [json.loads(tablet.socket.recv(30))]
    while replies[-1]["type"] == "table":
        replies.append(json.loads(tablet.socket.recv(30)))
    return replies


def assert_each_drew_once(answers):
    for *views, answer in answers:
        assert answer["type"] == "done"
        assert views[-1]["table"]["game"]["version"] == 1
    assert sorted(Event.objects.values_list("game", "number")) == [
        (game.pk, game.version) for game in Game.objects.order_by("pk")
    ]


def test_commands_that_queued_share_one_commit_and_are_answered_after_it(tablets):
    before_the_commit = {}

    def look():
        before_the_commit["events"] = Event.objects.count()
        before_the_commit["open"] = connection.in_atomic_block
        for tablet in tablets:
            with suppress(TimeoutError):
                before_the_commit["told"] = tablet.socket.recv(0)

    assert_each_drew_once(all_draw_at_once(tablets, look))
    assert before_the_commit == {"events": 3, "open": True}


def a_bug():
    raise ZeroDivisionError


def a_write_that_fails_at_the_commit():
    Event.objects.create(game_id=0, number=1, action={})


def a_failed_write_that_is_shrugged_off():
    with suppress(DatabaseError):
        Event.objects.create(game_id=0, number=-1, action={})


def a_lost_connection():
    connection.close()


@pytest.mark.parametrize(
    "mishap",
    [
        a_bug,
        a_write_that_fails_at_the_commit,
        a_failed_write_that_is_shrugged_off,
        a_lost_connection,
    ],
)
def test_a_mishap_in_a_shared_commit_loses_and_repeats_no_other_command(tablets, mishap):
    assert_each_drew_once(all_draw_at_once(tablets, mishap))


def test_a_silence_is_logged_once_though_its_heartbeat_was_done_twice(tablets):
    cache.clear()
    with busy_database() as queue:
        tablets[0].socket.send(json.dumps({"type": "heartbeat", "seen": {}}))
        wait_until(lambda: queue)
        last = add_job(a_bug)
    wait_until(lambda: last.done)
    assert ClassroomEvent.objects.filter(kind=Kind.AWAY).count() == 1
