from datetime import timedelta
from pathlib import Path
from urllib.parse import unquote

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Kind, Note, Pairing, Pupil, SchoolClass, Session
from games.engine import record
from games.models import Game
from tests.classrooms.teacher.pages import finish, start, submit, url
from tests.lessons import make_session

NAME = "Zéphyrine"


@pytest.fixture
def session(teacher):
    made = make_session(teacher, [NAME, "Bo", "Cy"])
    start(made)
    Pupil.objects.filter(first_name=NAME).update(aids={"speech": True}, helped=True)
    Pairing.objects.create(one=pupil(), other=pupil("Bo"), together=False)
    made.notes.create(pupil=pupil(), text=f"{NAME} gave a roll to Bo.")
    made.notes.create(table=made.tables.get(), text="ZEPHYRINE led, and Cy followed.")
    return made


def pupil(name=NAME):
    return Pupil.objects.get(first_name=name)


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def test_an_erased_pupil_leaves_a_nameless_colour_in_the_game(client, session):
    erased = pupil()
    page = client.get(url("erase_pupil", erased))
    assert NAME in page.text
    submit(client, page)
    erased.refresh_from_db()
    assert (erased.name, erased.aids, erased.helped) == ("", {}, False)
    assert Note.objects.get().text == "[…] led, and Cy followed."
    assert not Pairing.objects.exists()
    assert session.tables.get().seats[0].robot


def test_a_title_loses_an_erased_name_and_keeps_within_its_length(client, session):
    Session.objects.update(title="Bo " * 26)
    submit(client, client.get(url("erase_pupil", pupil("Bo"))))
    assert Session.objects.get().title == "[…] " * 20


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("erased", ["pupil", "session", "class"])
def test_an_erased_name_is_gone_from_the_database_files(client, session, erased):
    def on_disk():
        file = Path(connection.settings_dict["NAME"])
        stored = b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))
        return b"phyrine" in stored.lower()

    row = {"pupil": pupil(), "session": session, "class": session.school_class}[erased]
    Pupil.objects.update(guest=erased == "session")
    assert on_disk()
    submit(client, client.get(url(f"erase_{erased}", row)))
    assert not on_disk()


def test_erasing_a_session_keeps_the_class_list(client, session):
    client.post(url("erase_session", session))
    assert (Game.objects.count(), Note.objects.count(), Pupil.objects.count()) == (0, 0, 3)


def test_erasing_a_session_without_a_list_erases_its_pupils(client, teacher):
    client.post(url("erase_session", make_session(teacher, listed=False)))
    assert (SchoolClass.objects.count(), Pupil.objects.count()) == (0, 0)


def test_tablets_are_sent_away_when_their_session_is_erased(client, lessons):
    lesson = lessons.prepare()
    tablet = lesson.tablet()
    client.post(url("erase_session", lesson.session))
    tablet.refresh()
    assert tablet.left


def test_a_pupils_export_names_no_other_child(client, session):
    SchoolClass.objects.update(name="Bo’s group")
    answer = client.get(url("export_pupil", pupil()))
    exported = answer.json()
    assert (exported["name"], exported["aids"]) == (NAME, {"speech": True})
    assert [note["text"] for note in exported["notes"]] == [f"{NAME} gave a roll to […]."]
    assert exported["sessions"][0]["colour"] == "red"
    assert "Bo" not in answer.text
    assert answer["Content-Disposition"] == f'attachment; filename="debloc-pupil-{pupil().pk}.json"'


def test_an_export_is_named_in_her_language(client, session):
    for kind, row, word in [
        ("pupil", pupil(), "élève"),
        ("session", session, "séance"),
        ("class", session.school_class, "classe"),
    ]:
        answer = client.get(url(f"export_{kind}", row), headers={"Accept-Language": "fr"})
        assert f"debloc-{word}-{row.pk}.json" in unquote(answer["Content-Disposition"])


def test_a_classes_export_holds_its_sessions_and_records_but_no_secret(client, session):
    answer = client.get(url("export_class", session.school_class))
    (exported,) = answer.json()["sessions"]
    assert exported == client.get(url("export_session", session)).json()
    assert [one["name"] for one in exported["pupils"]] == [NAME, "Bo", "Cy"]
    assert record.opening(exported["tables"][0]["rounds"][0]["record"]).phase == "draw"
    assert len(exported["notes"]) == 2
    assert Game.objects.get().secret not in answer.text


def test_she_is_told_before_a_session_loses_its_names_however_old_it_is(client, session):
    assert "will lose" not in client.get("/").text
    Session.objects.update(opened_at=days_ago(900))
    for _visit in range(2):
        assert "1 old session will lose" in client.get("/").text
    assert Note.objects.count() == 2


def test_after_the_period_nothing_links_a_session_to_a_child(client, session):
    finish(session)
    children = set(Pupil.objects.values_list("pk", flat=True))
    Pupil.objects.filter(first_name="Cy").update(left=True)
    Session.objects.update(opened_at=days_ago(366), names_warned_at=days_ago(8))
    assert "Names erased" in client.get("/").text
    assert {place.pupil.name for place in session.places.all()} == {""}
    stand_ins = {place.colour: [place.pupil_id] for place in session.places.all()}
    assert session.events.filter(kind=Kind.SEATED).first().data["seats"] == stand_ins
    assert children.isdisjoint(event.data.get("pupil") for event in session.events.all())
    assert (Note.objects.count(), Game.objects.count()) == (0, 1)
    assert NAME not in client.get(reverse("reports:session", args=[session.pk])).text
    assert [one.name for one in Pupil.objects.exclude(first_name="")] == [NAME, "Bo"]


def test_a_longer_period_keeps_the_names(client, session):
    Session.objects.update(opened_at=days_ago(360))
    page = client.get(url("privacy"))
    assert "Soon without names" in page.text
    assert "Soon without names" not in submit(client, page, months=24).text


def test_a_shorter_period_erases_nothing_before_she_has_been_told(client, session):
    Session.objects.update(opened_at=days_ago(350), names_warned_at=days_ago(8))
    assert "Soon without names" in submit(client, client.get(url("privacy")), months=1).text
    assert Note.objects.count() == 2
