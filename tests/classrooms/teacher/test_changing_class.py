"""A pupil is one person, from class to class and from year to year."""

from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Note, Pairing, Pupil, SchoolClass, Session
from classrooms.preparing import class_list, school_years
from classrooms.privacy import retention
from reports.measures.logs import people_of
from reports.reading import read
from tests.classrooms.teacher.pages import finish, new_session, start, submit, url
from tests.lessons import make_session

NAME = "Zéphyrine"
SWITCH = {"input": "one-switch"}


@pytest.fixture
def old(teacher):
    """A class that has played once."""
    session = make_session(teacher, [NAME, "Bo", "Cy"])
    start(session)
    finish(session)
    Pupil.objects.filter(first_name=NAME).update(aids=SWITCH)
    session.notes.create(pupil=pupil(), text="Likes to count aloud.")
    return session.school_class


@pytest.fixture
def new(teacher):
    made = make_session(teacher, ["Di", "Ed"]).school_class
    made.sessions.all().delete()
    made.name = "CM1"
    made.save()
    return made


def pupil(name=NAME):
    return Pupil.objects.get(first_name=name)


def listed(school_class):
    return [one.name for one in class_list.on_the_list(school_class)]


def in_reports(school_class):
    people = people_of(read(school_class, school_class.sessions.all())).values()
    return {one.name: "left" if one.left else "listed" for one in people}


def test_a_moved_pupil_keeps_their_aids_and_stays_in_the_old_reports(old, new):
    Pairing.objects.create(one=pupil(), other=pupil("Bo"), together=False)
    class_list.move([pupil()], new)
    assert (listed(old), listed(new)) == (["Bo", "Cy"], ["Di", "Ed", NAME])
    assert pupil().aids == SWITCH
    assert len({one.picture for one in new.pupils.all()}) == 3
    assert in_reports(old) == {NAME: "left", "Bo": "listed", "Cy": "listed"}
    assert not Pairing.objects.exists()


def test_a_pupil_can_move_there_and_back_twice(old, new):
    for to in (new, old, new, old):
        class_list.move([pupil()], to)
    assert (listed(old), listed(new)) == (["Bo", "Cy", NAME], ["Di", "Ed"])


def test_a_pupils_export_covers_both_classes(client, old, new):
    class_list.move([pupil()], new)
    new_session(client, new)
    exported = client.get(url("export_pupil", pupil())).json()
    assert (exported["class"], exported["earlier_classes"]) == ("CM1", ["CE2"])
    assert (len(exported["sessions"]), len(exported["notes"])) == (2, 1)


def test_a_colleague_sees_only_what_the_pupil_did_in_the_class_shared_with_her(
    client, old, new, outsider
):
    Note.objects.update(prints=True)
    class_list.move([pupil()], new)
    report = reverse("reports:pupil", args=[pupil().pk])
    client.force_login(outsider)
    new.colleagues.add(outsider)
    assert "count aloud" not in client.get(url("export_pupil", pupil())).text
    assert "count aloud" not in client.get(report).text

    outsider.shared_classes.set([old])
    assert "CM1" not in client.get(report).text
    assert client.get(url("pupil", pupil())).status_code == 404
    for page in url("export_class", old), url("export_pupil", pupil()):
        assert NAME in client.get(page).text
        assert "one-switch" not in client.get(page).text


def test_erasing_a_moved_pupil_reaches_the_old_class(client, old, new):
    class_list.move([pupil()], new)
    client.post(url("erase_pupil", pupil()))
    assert NAME not in client.get(url("export_class", old)).text
    assert not Note.objects.exists()


def test_erasing_the_new_class_leaves_the_old_reports_whole(client, old, new):
    class_list.move([pupil()], new)
    client.post(url("erase_class", new))
    assert in_reports(old) == {NAME: "left", "Bo": "listed", "Cy": "listed"}
    assert Pupil.objects.count() == old.sessions.get().places.count() == 3


def test_erasing_the_old_class_leaves_the_pupil_in_the_new_one(client, old, new):
    class_list.move([pupil()], new)
    client.post(url("erase_class", old))
    assert (listed(new), pupil().aids, Note.objects.count()) == (["Di", "Ed", NAME], SWITCH, 0)


@pytest.mark.parametrize("way", ["time", "erasure"])
def test_a_pupil_on_no_list_is_forgotten_with_their_last_session(client, old, new, way):
    class_list.move([pupil()], new)
    class_list.take_off([pupil()])
    if way == "time":
        retention.erase_names(old.sessions.get())
    else:
        client.post(url("erase_class", old))
    assert not Pupil.objects.filter(first_name=NAME).exists()


@pytest.mark.django_db(transaction=True)
def test_an_upgrade_dates_each_class_by_its_first_session(teacher):
    released = [("classrooms", "0001_initial")]
    apps = MigrationExecutor(connection).migrate(released).apps
    then = datetime(2025, 9, 4, tzinfo=UTC)
    try:
        for code in ("PLAYED", "UNUSED"):
            apps.get_model("classrooms.SchoolClass").objects.create(
                teacher_id=teacher.pk, code=code
            )
        played = apps.get_model("classrooms.SchoolClass").objects.get(code="PLAYED")
        for day in (timezone.now(), then):
            played.sessions.create(created_at=day)
    finally:
        call_command("migrate", verbosity=0)
    assert Session.objects.count() == 2
    assert SchoolClass.objects.get(code="PLAYED").created_at == then
    assert SchoolClass.objects.get(code="UNUSED").created_at > then


def test_she_moves_a_pupil_to_a_colleagues_class_that_has_a_namesake(client, old, outsider):
    theirs = make_session(outsider, [NAME]).school_class
    moving = old.pupils.get(first_name=NAME)
    page = client.get(url("move_pupil", moving))
    assert not submit(client, page, to=theirs.pk).redirect_chain
    theirs.colleagues.add(old.teacher)
    submit(client, page, to=theirs.pk)
    assert listed(theirs) == [NAME, f"{NAME} 2"]
    assert "Now in another class" in client.get(url("class", old)).text
    assert client.get(url("move_pupil", moving)).status_code == 404


def test_a_full_class_takes_no_pupil_from_another(client, old, new, monkeypatch):
    monkeypatch.setattr(class_list, "MOST_PUPILS", 2)
    assert "at most 2" in client.post(url("move_pupil", pupil()), {"to": new.pk}).text
    assert pupil().school_class == old


@pytest.mark.parametrize("to", ["old", "new"])
def test_adding_a_former_pupil_by_hand_asks_before_it_makes_a_second_record(client, old, new, to):
    class_list.take_off([pupil()])
    school_class = {"old": old, "new": new}[to]
    typed = {"first_name": "zephyrine"}
    assert "Say who this is" in client.post(url("add_pupil", school_class), typed).text
    client.post(url("add_pupil", school_class), typed | {"who": pupil().pk})
    assert (listed(school_class)[-1], Pupil.objects.count()) == (NAME, 5)


def test_a_newcomer_never_gets_a_former_pupils_label(client, old):
    class_list.take_off([pupil()])
    client.post(url("add_pupil", old), {"first_name": NAME, "who": 0})
    submit(client, client.get(url("pupil", pupil("Bo"))), first_name=NAME)
    assert sorted(in_reports(old)) == ["Cy", NAME, f"{NAME} 2", f"{NAME} 3"]


def test_next_years_class_takes_those_who_stay_and_leaves_the_reports_as_they_were(client, old):
    def reports():
        rows = [
            ("class", old),
            ("session", old.sessions.get()),
            ("certificates", old.sessions.get()),
        ]
        pages = [client.get(reverse(f"reports:{name}", args=[row.pk])) for name, row in rows]
        return [page.context["body"] for page in pages]

    Pairing.objects.create(one=pupil(), other=pupil("Bo"), together=False)
    Pairing.objects.create(one=pupil(), other=pupil("Cy"), together=True)
    before, pictures = reports(), dict(Pupil.objects.values_list("pk", "picture"))
    page, staying = client.get(url("next_year", old)), [pupil().pk, pupil("Bo").pk]
    for _tap in range(2):
        submit(client, page, name="CM1", pupils=staying)
    new = SchoolClass.objects.get(archived=False)
    assert (new.name, listed(new), listed(old)) == ("CM1", ["Bo", NAME], ["Cy"])
    assert (pupil().aids, Pairing.objects.get().together) == (SWITCH, False)
    assert dict(Pupil.objects.values_list("pk", "picture")) == pictures
    assert reports() == before

    client.post(url("erase_class", new))
    assert listed(old) == ["Bo", "Cy", NAME]


def test_an_archived_class_takes_no_session_until_she_uses_it_again(client, teacher):
    session = make_session(teacher)
    school_class = session.school_class
    start(session)
    client.post(url("archive", school_class))
    home = client.get("/")
    assert (home.context["classes"], home.context["to_play"]) == ([], [])
    assert "Archived classes" in home.text
    assert "Ana" not in Client().get(f"/j/{school_class.code}1").text
    assert "CE2" not in client.get(url("new_session")).text
    assert "This class is archived" in client.post(url("repeat", session), follow=True).text
    assert Session.objects.count() == 1

    client.post(url("archive", school_class), {"undo": ""})
    assert new_session(client, school_class).places.count() == 3


def test_two_classes_of_one_name_are_told_apart(client, teacher, outsider):
    def add(owner, year):
        made = make_session(owner).school_class
        SchoolClass.objects.filter(pk=made.pk).update(created_at=datetime(year, 9, 4, tzinfo=UTC))
        made.colleagues.add(teacher)
        return list(school_years.labels(teacher).values())

    assert add(teacher, 2025) == ["CE2"]
    assert add(teacher, 2026) == ["CE2 (September 2025)", "CE2 (September 2026)"]
    assert add(teacher, 2026)[1:] == ["CE2 (September 2026, 1)", "CE2 (September 2026, 2)"]
    assert add(outsider, 2026)[-1] == "CE2 (outsider, September 2026)"
    for page in "/", url("new_session"), url("sessions"):
        assert "CE2 (teacher, September 2025)" in client.get(page).text
