"""Whatever a screen sends, it can't go on watching once its access has ended."""

import json

import pytest

from classrooms.live.console import Console
from classrooms.live.projector import Projector
from tests.lessons import TRIO, make_session


@pytest.mark.parametrize("kind", [Console, Projector])
def test_an_unreadable_message_checks_access_too(teacher, client, rf, kind):
    client.force_login(teacher)
    request = rf.get("/")
    request.COOKIES = {"sessionid": client.cookies["sessionid"].value}
    screen = kind(request, make_session(teacher, TRIO).pk)
    screen.admit()
    assert json.loads(screen.receive("{")[0])["reason"] == "malformed"

    client.logout()

    assert json.loads(screen.receive("{")[0]) == {"type": "leave", "url": "/"}
    assert screen.ended
