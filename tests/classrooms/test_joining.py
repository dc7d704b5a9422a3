import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms import limits
from classrooms.joining import addresses, codes
from classrooms.models import Device, Place, Session
from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from tests.lessons import TRIO, make_session

AWKWARD = ["Bo", "x" * 60, "🦄", "Adam", "Adam", "Le\u0301a", "Łucja", "محمد", "<b>", "=1+1"]


@pytest.fixture
def session(teacher):
    return make_session(teacher, TRIO, ["Di", "Ed", "Flo"])


def link(session, number=1):
    return f"/j/{session.code}{number}"


def first_pupil(session):
    return {"pupil": session.places.first().pupil_id}


def test_codes_have_no_look_alikes_and_forgive_how_they_are_typed():
    assert not set(codes.LETTERS) & set("OIL01SZBGQUV")
    assert codes.read_code(" cdf hjk-1o ") == ("CDFHJK", 10)
    assert codes.read_code("CDFHJK") == ("CDFHJK", None)
    assert codes.read_code("HELLO") is None


def test_a_typed_code_leads_to_its_table(client, session):
    assert client.get("/j/", {"code": f"{session.code.lower()} 2"}).url == link(session, 2)
    assert client.get(link(session, 3)).status_code == 404


def test_fetching_the_link_takes_no_seat(client, session):
    assert "Ana" in client.get(link(session), first_pupil(session)).text
    assert not Device.objects.exists()


def test_scanning_again_returns_to_the_same_seats(client, session):
    client.post(link(session), first_pupil(session))
    seat = client.get("/play/").url
    assert client.get(link(session)).url == client.get(f"/j/{session.code}").url == seat


@pytest.mark.parametrize(
    "closed",
    [
        {"locked": True},
        {"finished_at": timezone.now()},
        {"attended_at": timezone.now() - timedelta(days=1)},
    ],
    ids=["locked", "finished", "forgotten"],
)
def test_a_code_shows_names_and_gives_seats_only_while_joining_is_open(client, session, closed):
    assert "Ana" in client.get(f"/j/{session.code}").text
    Session.objects.update(**closed)
    for page in (f"/j/{session.code}", link(session)):
        assert "Ana" not in client.get(page).text + client.post(page, first_pupil(session)).text
    assert not Place.objects.exclude(device=None).exists()


def test_a_tablet_keeps_nothing_of_the_last_class_or_table(client, teacher, session):
    client.post(link(session), first_pupil(session))
    old_seat = client.get("/play/").url
    client.post(link(session, 2), {"everyone": 1})
    assert {place.table.number for place in Place.objects.exclude(device=None)} == {2}
    next_class = make_session(teacher, ["Zoe"])
    client.post(link(next_class), first_pupil(next_class))
    assert [place.pupil.name for place in Place.objects.exclude(device=None)] == ["Zoe"]
    assert client.get(old_seat).url == "/play/"


def test_where_there_is_a_list_nobody_joins_under_another_name(client, session):
    assert client.post(link(session), {"name": "Batman"}).status_code == 200
    assert session.places.count() == 6


def test_every_kind_of_name_is_kept_as_typed_and_told_apart(teacher):
    session = make_session(teacher, [], listed=False)
    for name in AWKWARD:
        assert Client().post(link(session), {"name": name}).status_code == 302
    names = [unicodedata.normalize("NFC", name) for name in AWKWARD]
    names[4] = "Adam 2"
    assert [place.pupil.name for place in session.places.all()] == names
    assert len({place.pupil.picture for place in session.places.all()}) == len(names)


@pytest.mark.parametrize(("name", "error"), [("\u200b ", "first name"), ("x" * 81, "too long")])
def test_a_name_that_is_none_is_refused_and_takes_no_seat(client, teacher, name, error):
    session = make_session(teacher, [], listed=False)
    assert error in client.post(link(session), {"name": name}).context["error"]
    assert not session.places.exists()


def test_a_name_sent_twice_by_a_double_tap_makes_one_pupil(client, teacher):
    session = make_session(teacher, [], listed=False)
    form = {"name": "Ana", "nonce": client.get(link(session)).context["nonce"]}
    assert client.post(link(session), form).url == client.post(link(session), form).url
    assert session.places.count() == 1


def test_35_pupils_on_one_address_join_at_one_instant_as_the_teacher_starts(lessons):
    lesson = lessons.prepare(*[[]] * 7, listed=False, players=5)
    links = [lesson.link(number) for number in range(1, 8)] * 5
    with ThreadPoolExecutor(36) as pool:
        joins = [pool.submit(pupils.join, Browser(lesson.site), to, name="Sam") for to in links]
        lesson.teacher_does("start")
    assert all(re.fullmatch(r"/play/\d+/", join.result()) for join in joins)
    places = lesson.session.places.exclude(colour="").exclude(device=None)
    assert len({(place.table_id, place.colour) for place in places}) == 35
    assert len({place.pupil.name for place in places}) == 35


def test_of_two_tablets_tapping_one_name_one_wins_and_the_other_is_told(lessons):
    lesson = lessons.prepare(TRIO)
    to, ana = lesson.link(), lesson.pupil("Ana").pk
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(lambda _: Browser(lesson.site).submit(to, pupil=ana), range(2)))
    assert sorted("already on another tablet" in page.text for page in pages) == [False, True]
    assert Device.objects.count() == 1


def test_guessing_is_throttled_without_locking_out_the_class_at_that_address(teacher, session):
    child, unknown_here = Client(), make_session(teacher)
    assert Client().get(link(session)).status_code == 200
    answers = [
        child.get("/j/XXXXXX").status_code for _ in range(limits.WRONG_CODES_PER_BROWSER + 1)
    ]
    assert answers[-2:] == [404, 429]
    assert child.get(link(session)).status_code == 429
    assert Client().get("/j/XXXXXX").status_code == 404

    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        Client().get("/j/XXXXXX")
    assert Client().get(link(unknown_here)).status_code == 429
    assert Client().get(link(session)).status_code == 200
    assert Client(REMOTE_ADDR="127.0.0.2").get(link(unknown_here)).status_code == 200


def test_opened_as_localhost_the_codes_hold_an_address_that_tablets_reach(
    client, teacher, session, settings, monkeypatch
):
    settings.LISTEN_HOST = "0.0.0.0"
    monkeypatch.setattr(addresses, "network_hosts", lambda: ["192.0.2.7", "192.0.2.8"])
    client.force_login(teacher)
    console = reverse("classrooms:console", args=[session.pk])
    for host in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000"):
        assert client.get(console, HTTP_HOST=host).context["address"] == "http://192.0.2.7:8000"
    settings.SITE_URL = "https://debloc.example"
    assert client.get(console).context["address"] == "https://debloc.example"


def test_playing_on_her_own_screen_seats_a_nameless_team_on_each_colour(client, teacher):
    session = make_session(teacher, [], listed=False, players=5)
    client.force_login(teacher)
    page = client.post(reverse("classrooms:play_here", args=[session.tables.get().pk]), follow=True)
    assert page.resolver_match.url_name == "play"
    table = session.tables.get()
    assert table.game is not None
    assert [seat.robot for seat in table.seats] == [False] * 5


def test_a_tablet_in_play_asks_before_it_goes_to_another_table(client, session):
    client.post(link(session), first_pupil(session))
    asked = client.get(link(session, 2), {"add": 1}).text
    assert "This tablet is playing at table 1." in asked
    assert "Ana" in asked
    assert "Flo" not in asked
    assert "Flo" in client.get(link(session, 2), {"add": 1, "move": 1}).text
