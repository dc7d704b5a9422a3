import pytest
from django.test import Client

from classrooms.models import Note, Pupil
from tests.classrooms.teacher.pages import submit, url
from tests.lessons import make_session

LAPTOP = {"host": "localhost:8000"}


@pytest.fixture
def session(teacher, monkeypatch, settings):
    settings.LISTEN_HOST = "0.0.0.0"
    monkeypatch.setattr(
        "classrooms.joining.addresses.network_hosts", lambda: ["10.0.0.2", "10.0.1.3"]
    )
    return make_session(teacher)


def has_reached(client, session):
    return client.get(url("check_status", session), headers=LAPTOP).json()["reached"]


def test_she_is_told_when_a_tablet_reaches_the_address_on_the_codes(client, session):
    host, path = client.get(url("check", session), headers=LAPTOP).context["typed"].split("/", 1)
    assert host == "10.0.0.2:8000"
    client.get(f"/{path}", headers=LAPTOP)
    assert Client().get(f"/{path}0", headers={"host": host}).status_code == 404
    assert not has_reached(client, session)
    assert "It works!" in Client().get(f"/{path}", headers={"host": host}).text
    assert has_reached(client, session)
    assert not session.devices.exists()


def test_the_address_that_she_picks_goes_on_the_consoles_codes(client, session):
    for host in ("10.0.1.3", "elsewhere.test"):
        client.post(url("check", session), {"host": host}, headers=LAPTOP)
    assert "10.0.1.3:8000" in client.get(url("console", session), headers=LAPTOP).text


def test_a_laptop_without_a_network_is_told_so(client, session, monkeypatch):
    monkeypatch.setattr("classrooms.joining.addresses.network_hosts", list)
    assert "on no network" in client.get(url("check", session), headers=LAPTOP).text


def test_a_note_prints_only_when_she_says_so(client, session):
    bo = Pupil.objects.get(first_name="Bo")
    page = submit(client, client.get(url("notes", session), {"pupil": bo.pk}), text="<i>Kind</i>")
    note = Note.objects.get()
    assert (note.pupil, note.table, note.prints) == (bo, None, False)
    assert "&lt;i&gt;Kind" in page.text
    submit(client, client.get(url("note", session, note)), text="Kind.", prints="on")
    assert list(Note.objects.values_list("pupil", "text", "prints")) == [(bo.pk, "Kind.", True)]
    client.post(url("delete_note", session, note))
    assert not Note.objects.exists()


def test_a_note_that_is_too_long_is_given_back(client, session):
    page = submit(client, client.get(url("notes", session)), text="Long. " * 2000)
    assert page.text.count("Long.") == 2000
    assert not Note.objects.exists()


def test_a_note_cannot_be_about_another_teachers_pupil(client, session, outsider):
    stranger = make_session(outsider).places.first().pupil_id
    client.post(url("notes", session), {"about": f"pupil-{stranger}", "text": "Who?"})
    assert not Note.objects.exists()
