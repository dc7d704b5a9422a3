"""Sockets: where they may come from, when they end, and what they put up with."""

import json
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from classrooms import limits
from classrooms.live import consumer
from debloc_site.demo.screen import LiveScreen
from tests.lessons import TRIO, phase, play_until
from tests.nonsense import spoilt

HEARTBEAT = json.dumps({"type": "heartbeat", "seen": {}})


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO)


def dial(screen, origin):
    cookies = "; ".join(map("=".join, screen.browser.cookies.items()))
    url = screen.url.replace("http", "ws", 1)
    return connect(url, origin=origin, additional_headers={"Cookie": cookies}, proxy=None)


def until_closed(socket):
    heard = []
    with pytest.raises(ConnectionClosed):
        while True:
            heard.append(json.loads(socket.recv(timeout=20)))
    return heard


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", None])
def test_another_sites_page_cannot_open_a_socket(lesson, origin):
    for screen in (lesson.tablet(), lesson.console):
        with pytest.raises(InvalidStatus, match="403"), dial(screen, origin):
            pass


def test_a_removed_pupils_socket_is_closed_at_once_and_told_nothing_more(lesson):
    tablet = lesson.tablet("Ana")
    with dial(tablet, lesson.site) as socket:
        lesson.teacher_does("remove", pupil=lesson.pupil("Ana").pk)
        assert until_closed(socket) == [{"type": "leave", "url": "/play/"}]


@pytest.mark.parametrize("how", ["signed out", "disabled", "new password", "no longer shared"])
@pytest.mark.parametrize("at_its_next", ["command", "heartbeat"])
def test_a_console_closes_when_its_access_ends(lesson, outsider, how, at_its_next):
    lesson.session.school_class.colleagues.add(outsider)
    lesson.teacher = outsider
    console = lesson.open_console()
    assert console.do("pause")["type"] == "done"
    match how:
        case "signed out":
            console.browser.post("/account/sign-out/", "")
        case "disabled":
            outsider.is_active = False
            outsider.save()
        case "new password":
            outsider.set_password("another one")
            outsider.save()
        case _:
            lesson.session.school_class.colleagues.clear()
    if at_its_next == "heartbeat":
        console.refresh()
    else:
        assert console.do("start") == {"type": "leave"}
    assert console.left
    assert lesson.table().game is None


def test_a_socket_that_sends_no_heartbeat_is_closed(lesson, monkeypatch):
    console = lesson.console
    monkeypatch.setattr(consumer, "SILENT_SECONDS", 1)
    with dial(console, lesson.site) as socket:
        assert until_closed(socket) == []


def test_a_device_may_open_only_so_many_sockets(lesson):
    tablet = lesson.tablet()
    with ExitStack() as tabs:
        for _ in range(limits.SOCKETS_PER_DEVICE - 1):
            tabs.enter_context(dial(tablet, lesson.site))
        with pytest.raises(InvalidStatus):
            tabs.enter_context(dial(tablet, lesson.site))
        assert tablet.do("call", by="red", calling=True)["type"] == "done"


def test_a_flood_is_refused_and_then_cut_off(lesson, monkeypatch):
    tablet = lesson.tablet()
    tablet.hang_up()
    monkeypatch.setattr(limits, "MESSAGES_PER_10_SECONDS", 3)
    with dial(tablet, lesson.site) as socket:
        for _ in range(7):
            socket.send(HEARTBEAT)
        answers = [message.get("reason") for message in until_closed(socket)]
    assert [reason for reason in answers if reason] == ["too-fast"] * 3


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "[" * 5000, '{"type": "command"}', "9" * 5000, f'"{"x" * 9000}"', b"\xff"],
    ids=["empty", "cut", "list", "deep", "no id", "number", "long", "bytes"],
)
def test_a_message_that_is_no_command_is_refused_and_the_socket_lives_on(lesson, text):
    with dial(lesson.tablet(), lesson.site) as socket:
        socket.send(text)
        assert json.loads(socket.recv(timeout=20))["reason"] == "malformed"
        socket.send(HEARTBEAT)
        assert json.loads(socket.recv(timeout=20))["type"] == "table"


def test_a_huge_message_closes_the_socket_unread(lesson):
    with dial(lesson.tablet(), lesson.site) as socket:
        socket.send("x" * 20_000)
        assert until_closed(socket) == []
        assert socket.close_code == 1009


def test_a_tablet_that_reads_nothing_slows_nobody(lesson):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    with dial(tablet, lesson.site) as stalled:
        stalled.recv_flow_control.acquire()  # The client library stops reading the wire.
        for _ in range(400):
            stalled.send(HEARTBEAT)
        assert play_until([tablet], phase("over"))
        stalled.recv_flow_control.release()


def test_spoilt_commands_always_get_an_answer_and_never_an_error(lesson, caplog):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    move = play_until([tablet], phase("move"))["options"][0]["action"]
    ids = {"table": lesson.table().pk, "pupil": lesson.pupil("Ana").pk}
    adjust = {"do": "adjust", "by": "master", "settings": {"easy_landing": ["red"]}}
    commands = [
        (tablet, {"do": "act", "action": move}),
        (tablet, {"do": "suggest", "by": "red", "from": "base", "to": "r4"}),
        (tablet, {"do": "aids", "by": "red", "aids": {"scan_seconds": 2}, "language": "en"}),
        (tablet, {"do": "answer", "question": "helped", "answer": "yes"}),
        (lesson.console, {"do": "act", "action": adjust}),
        (lesson.console, {"do": "add", "name": "Zoe", "colour": "red"}),
        (lesson.console, {"do": "hand-over", "device": lesson.session.devices.get().pk}),
        (lesson.console, {"do": "rename", "name": "Ana"}),
        (lesson.console, {"do": "stand-in", "colour": "red", "robot": False}),
        (lesson.console, {"do": "next-round", "mode": "cooperative", "level": "classic"}),
    ]

    @settings(max_examples=250)
    @given(st.sampled_from(range(len(commands))), st.data())
    def check(index, data):
        screen, command = commands[index]
        fields = data.draw(spoilt(command | ids | {"game": 0, "version": 0}))
        fields = fields if isinstance(fields, dict) else {"action": fields}
        current = {key: value for key, value in tablet.seen().items() if fields.get(key) == 0}
        sent = fields | current | {"type": "command", "id": screen.command("")["id"]}
        assert screen.send(sent)["type"] in ("done", "refused")

    check()
    assert [record.message for record in caplog.records if record.levelname != "INFO"] == []
    with LiveScreen(lesson.console.browser, lesson.console.url) as console:
        assert console.table["state"] == "playing"


def test_a_console_reaches_no_table_pupil_or_tablet_of_another_session(lessons, lesson):
    other = lessons.prepare(TRIO)
    other.tablet()
    other.teacher_does("start")
    table, before = other.table().pk, other.table().revision
    end = {"do": "end", "by": "master"}
    for do, fields in [
        ("act", {"table": table, "action": end, **other.console.seen()}),
        ("pause", {"table": table}),
        ("remove", {"pupil": other.pupil("Ana").pk}),
        ("place", {"pupil": lesson.pupil("Ana").pk, "table": table}),
        ("hand-over", {"pupil": lesson.pupil("Ana").pk, "device": other.session.devices.get().pk}),
    ]:
        assert lesson.console.do(do, **fields)["reason"] == "unknown"
    assert other.table().revision == before
