"""Every route and socket, walked by everyone who has no business there."""

import json
import re
from functools import partial

import pytest
from django.apps import apps
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from classrooms import access
from classrooms.live import routing
from classrooms.models import Note, Pairing
from tests.lessons import phase, play_until

SECRETS = ["Zephyrine", "Quillon", "needs a quiet corner"]

# Who may use each route. A route with an id is for the teachers of that class, and no others.
ANYONE = {"healthz", "words", "guide", "accounts:login", "accounts:logout", "classrooms:find_seat"}
WITH_A_CODE_OR_LINK = {
    "accounts:welcome",
    "accounts:choose-password",
    "classrooms:join",
    "classrooms:projector_pass",
    "classrooms:reached",
}
ANY_TEACHER = {
    *(f"accounts:{name}" for name in ("settings", "change-password")),
    *(f"classrooms:{name}" for name in ("home", "trial", "add_sample", "privacy", "new_class")),
    *("classrooms:sessions", "classrooms:new_session", "reports:kit"),
    *("reports:plan", "reports:plan_pdf"),
}
SITE_OWNER = {
    *(f"accounts:{name}" for name in ("colleagues", "password-link", "disable", "enable")),
    *("backups:page", "backups:download"),
}
SEAT_HOLDER = {"classrooms:play", "classrooms:tablet_live"}
PROJECTOR = {
    "classrooms:projector",
    "classrooms:projector_live",
    "classrooms:slide",
    "reports:debrief",
}
CLASS_TEACHERS = {
    *(
        f"classrooms:{name}"
        for name in """
            class import add_pupil add_wish drop_wish rename_class replace_code export_class
            pupil take_off put_on export_pupil
            repeat prepare arrange regroup add_table check check_status notes note delete_note
            note_names pupil_names observe tapped new_goal goal change_goal goal_names
            export_session set_up deck remove_table
            console console_live play_here replay term prepare_lesson follow_term show
        """.split()  # noqa: SIM905
    ),
    *(
        f"reports:{name}"
        for name in """
            session session_pdf turns_csv certificates certificates_pdf record
            journal journal_pdf sentences sentences_pdf
            class class_pdf pupil pupil_pdf tents class_tents poster
        """.split()  # noqa: SIM905
    ),
}
CLASS_OWNER = {
    *(f"classrooms:{name}" for name in ("share", "unshare", "archive", "next_year", "move_pupil")),
    *(f"classrooms:{name}" for name in ("erase_class", "erase_pupil", "erase_session")),
}
GUARDED = SITE_OWNER | SEAT_HOLDER | PROJECTOR | CLASS_TEACHERS | CLASS_OWNER
OPEN = ANYONE | WITH_A_CODE_OR_LINK

MAY_USE = {
    "stranger": OPEN,
    "pupil of another table": OPEN,
    "removed pupil": OPEN,
    "projector": OPEN | PROJECTOR,
    "another teacher": OPEN | ANY_TEACHER,
}


def routes(resolver=None, namespace="", prefix=""):
    """Each route's name, with its pattern."""
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            inner = f"{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry, inner, prefix + str(entry.pattern))
        else:
            yield f"{namespace}{entry.name}", prefix + str(entry.pattern)


class School:
    """A lesson in play, and a path into it for every route."""

    def __init__(self, lessons, outsider):
        self.outsider = outsider
        lesson = self.lesson = lessons.prepare(["Zephyrine", "Quillon", "Cy"], ["Di", "Ed", "Flo"])
        self.seated, self.removed = lesson.tablet("Zephyrine", "Quillon"), lesson.tablet("Cy")
        self.neighbour = lesson.tablet(table=2)
        lesson.teacher_does("start")
        lesson.teacher_does("remove", pupil=lesson.pupil("Cy").pk)
        play_until([self.seated], phase("agree"))
        for screen in (self.seated, self.removed, self.neighbour, lesson.console):
            screen.hang_up()
        session, pupil = lesson.session, lesson.pupil("Zephyrine")
        session.tables.update(paused=True, robots_due=None)
        table = lesson.table().pk
        self.ids = {"sessions": session.pk, "classes": session.school_class_id, "pupils": pupil.pk}
        self.ids |= {"tables": table, "play": table, "account": outsider.pk, "ok": session.pk}
        self.values = {
            "number": 1,
            "note": Note.objects.create(session=session, text=SECRETS[2], prints=True).pk,
            "wish": Pairing.objects.create(one=pupil, other=lesson.pupil("Di"), together=False).pk,
            "goal": pupil.goals.create(text=SECRETS[2]).pk,
            "colleague": outsider.pk,
        }

    def path(self, pattern):
        """Codes and tokens are wrong ones."""
        values = self.values | {"pk": self.ids.get(pattern.partition("/")[0])}
        return "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda m: str(values.get(m[1], "x")), pattern)

    def client(self, who):
        client = Client()
        tablets = {"pupil of another table": self.neighbour, "removed pupil": self.removed}
        tablets["seat holder"] = self.seated
        if who in tablets:
            client.cookies.load(tablets[who].browser.cookies)
        elif who == "projector":
            signed = access.projector_pass(self.lesson.session)
            client.get(reverse("classrooms:projector_pass", args=[signed]))
        elif who != "stranger":
            client.force_login(self.lesson.teacher if who == "teacher" else self.outsider)
        return client


@pytest.fixture
def school(lessons, outsider):
    return School(lessons, outsider)


def everything_stored():
    models = [m for m in apps.get_models() if m._meta.app_label in ("classrooms", "games")]
    models.append(apps.get_model("accounts.Teacher"))
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def knock(client, path):
    """Its answers to a GET, to a form, and to a live message."""
    command = {"type": "command", "id": "1", "do": "finish"}
    return [
        client.get(path),
        client.post(path, {"confirm": "on", "name": "Intruder", "text": "Intruder"}),
        client.post(path, {"type": "heartbeat", "seen": {}}, "application/json"),
        client.post(path, command, "application/json"),
    ]


def turned_away(response):
    if response.status_code == 302:
        return response.url.startswith((reverse("accounts:login"), "/play/"))
    if response.status_code == 200:
        return response["Content-Type"] == "application/json" and '"leave"' in response.text
    return response.status_code in (403, 404, 405)


def test_every_route_and_socket_has_been_classified():
    assert {name for name, _ in routes()} == OPEN | ANY_TEACHER | GUARDED
    sockets = {str(route.pattern) for route in routing.routes}
    assert sockets == {pattern for name, pattern in routes() if name.endswith("_live")}


@pytest.mark.parametrize("who", MAY_USE)
def test_whoever_has_no_business_there_is_turned_away_and_changes_nothing(school, who):
    client = school.client(who)
    before = everything_stored()
    for name, pattern in routes():
        if name not in MAY_USE[who]:
            assert all(map(turned_away, knock(client, school.path(pattern)))), name
    assert everything_stored() == before


@pytest.mark.parametrize("who", MAY_USE)
def test_the_pages_that_are_open_to_them_show_no_name_or_note(school, who):
    client = school.client(who)
    for name, pattern in routes():
        if name in MAY_USE[who] - PROJECTOR:
            page = client.get(school.path(pattern), follow=True)
            assert page.status_code < 500, name
            assert not [secret for secret in SECRETS if secret.encode() in page.content], name


def test_those_same_paths_do_lead_in_for_the_right_person(school):
    school.lesson.teacher.is_superuser = True
    school.lesson.teacher.save()
    teacher, pupil = school.client("teacher"), school.client("seat holder")
    for name, pattern in routes():
        if name in GUARDED | ANY_TEACHER:
            client, path = pupil if name in SEAT_HOLDER else teacher, school.path(pattern)
            if name.endswith("_live"):
                assert not turned_away(knock(client, path)[2]), name
            else:
                response = client.get(path)
                assert response.status_code == 405 or not turned_away(response), name


def test_a_colleague_who_shares_a_class_cannot_give_it_away_or_erase_it(school, outsider):
    school.lesson.session.school_class.colleagues.add(outsider)
    client = school.client("another teacher")
    assert client.get(reverse("reports:session", args=[school.ids["sessions"]])).status_code == 200
    for name, pattern in routes():
        if name in CLASS_OWNER | SITE_OWNER:
            assert all(map(turned_away, knock(client, school.path(pattern)))), name


def test_the_projector_can_do_nothing_and_hears_nothing_private(school):
    client, before = school.client("projector"), everything_stored()
    *_, heard, refused = knock(client, school.path("sessions/<pk>/projector/live"))
    assert refused.json()[-1]["type"] == "refused"
    assert everything_stored() == before
    assert {key for message in heard.json() for key in message} == {
        *("type", "session", "table", "build", "now")
    }
    debrief = client.get(reverse("reports:debrief", args=[school.ids["sessions"]]))
    for private in ("aids", "easy_landing", "secret", "deck", "pupils", SECRETS[2]):
        assert f'"{private}"' not in heard.text
    assert SECRETS[2] not in debrief.text


def test_a_projectors_pass_is_for_its_own_session_and_ends_with_the_classs_code(school, lessons):
    client, session = school.client("projector"), school.lesson.session
    another = lessons.prepare(["Gus"]).session
    assert client.get(reverse("classrooms:projector", args=[another.pk])).status_code == 404
    session.school_class.code = ""
    session.school_class.save()
    assert client.get(reverse("classrooms:projector", args=[session.pk])).status_code == 404


@pytest.mark.parametrize("who", MAY_USE)
def test_sockets_open_only_for_those_who_may_use_them(school, site, who):
    cookies = "; ".join(f"{name}={one.value}" for name, one in school.client(who).cookies.items())
    sockets = [(name, pattern) for name, pattern in routes() if name.endswith("_live")]
    for name, pattern in [*sockets, ("", "nowhere")]:
        url = site.replace("http", "ws") + school.path(pattern)
        dial = partial(
            connect, url, origin=site, additional_headers={"Cookie": cookies}, proxy=None
        )
        if name in MAY_USE[who]:
            with dial() as socket:
                socket.send(json.dumps({"type": "heartbeat", "seen": {}}))
                assert json.loads(socket.recv(timeout=20))["type"] == "session"
        else:
            with pytest.raises(InvalidStatus, match="403"), dial():
                pass
