import pytest
from django.urls import reverse

from classrooms.models import Pairing, Place, Pupil
from classrooms.preparing import class_list
from classrooms.rosters.splitting import Name
from classrooms.urls import urlpatterns
from debloc_site.accounts.models import Teacher
from tests.classrooms.teacher.pages import new_session, seating, start, submit, url
from tests.lessons import make_session


def test_she_adds_a_pupil_and_a_namesake(client, school_class):
    for _ in range(2):
        page = client.post(url("add_pupil", school_class), {"first_name": " Adam "}, follow=True)
    assert "Adam 2" in page.text
    refused = client.post(url("add_pupil", school_class), {"first_name": "\u200b"})
    assert "A first name is needed" in refused.text


def test_she_renames_a_pupil_and_sets_aids_that_stay_off_the_class_page(client, school_class):
    pupil = school_class.pupils.first()
    changes = {"calm": "on", "easy_landing": "on", "input": "one-switch", "language": "fr"}
    page = submit(client, client.get(url("pupil", pupil)), first_name="Łucja", **changes)
    pupil.refresh_from_db()
    assert (pupil.name, pupil.easy_landing, pupil.language) == ("Łucja", True, "fr")
    assert pupil.aids == {"calm": True, "input": "one-switch"}
    assert "Calm mode" not in page.text


def test_two_pupils_cannot_have_one_picture(client, school_class):
    one, other = school_class.pupils.all()[:2]
    assert "errorlist" in submit(client, client.get(url("pupil", one)), picture=other.picture).text


def test_a_new_name_reaches_the_tablets_at_once(client, lessons):
    lesson = lessons.prepare()
    tablet = lesson.tablet()
    submit(client, client.get(url("pupil", lesson.pupil("Ana"))), first_name="Anna")
    tablet.wait(lambda: tablet.table["seats"][0]["people"][0]["name"] == "Anna")
    assert lesson.pupil("Anna")


def test_a_pupil_taken_off_the_list_leaves_the_tables_and_can_come_back(client, teacher):
    session = make_session(teacher)
    start(session)
    ana = Pupil.objects.get(first_name="Ana")
    client.post(url("take_off", ana))
    assert (ana.places.get().status, ana.places.get().device) == (Place.Status.REMOVED, None)
    assert sorted(*seating(new_session(client, session.school_class))) == ["Bo", "Cy"]
    client.post(url("put_on", ana))
    assert len(*seating(new_session(client, session.school_class))) == 3


@pytest.mark.parametrize("way", ["button", "import"])
def test_a_pupil_who_comes_back_leaves_their_old_picture_to_the_newcomer(client, school_class, way):
    away = school_class.pupils.first()
    client.post(url("take_off", away))
    client.post(url("add_pupil", school_class), {"first_name": "Newcomer"})
    newcomer = school_class.pupils.last()
    assert newcomer.picture == away.picture

    if way == "button":
        client.post(url("put_on", away))
    else:
        known = dict(enumerate(school_class.pupils.all()))
        rows = {row: Name(pupil.first_name, "") for row, pupil in known.items()}
        class_list.bring_in(school_class, rows, known)
    pictures = dict(school_class.pupils.filter(left=False).values_list("first_name", "picture"))
    assert (len(set(pictures.values())), pictures["Newcomer"]) == (27, newcomer.picture)


def test_a_full_class_takes_nobody_new_and_nobody_back(client, school_class, monkeypatch):
    away = school_class.pupils.first()
    client.post(url("take_off", away))
    monkeypatch.setattr(class_list, "MOST_PUPILS", 25)
    assert "at most 25" in client.post(url("add_pupil", school_class), {"first_name": "Bo"}).text
    assert "at most 25" in client.post(url("put_on", away), follow=True).text
    assert len(class_list.on_the_list(school_class)) == 25


def test_her_wishes_shape_the_tables(client, school_class):
    a, b, c = school_class.pupils.all()[:3]
    for other, wish in [(b, "together"), (b, "apart"), (c, "together")]:
        client.post(url("add_wish", school_class), {"one": a.pk, "other": other.pk, "wish": wish})
    table = next(one for one in seating(new_session(client, school_class)) if a.name in one)
    assert (b.name in table, c.name in table) == (False, True)
    client.post(url("drop_wish", school_class, Pairing.objects.get(together=True)))
    assert not Pairing.objects.get().together


def test_a_wish_needs_two_pupils_of_this_class(client, school_class, outsider):
    own = school_class.pupils.first()
    for other in (own, make_session(outsider).school_class.pupils.first()):
        wish = {"one": own.pk, "other": other.pk, "wish": "apart"}
        assert "errorlist" in client.post(url("add_wish", school_class), wish).text


def test_she_renames_the_class(client, school_class):
    assert (
        "CM1 B"
        in client.post(url("rename_class", school_class), {"name": "CM1 B"}, follow=True).text
    )
    assert "errorlist" in client.post(url("rename_class", school_class), {"name": ""}).text


def test_a_replaced_code_lets_nobody_in(client, teacher):
    school_class = make_session(teacher).school_class
    old = school_class.code
    client.post(url("replace_code", school_class))
    school_class.refresh_from_db()
    assert client.get(f"/j/{old}1").status_code == 404
    assert client.get(f"/j/{school_class.code}1").status_code == 200


def test_a_colleague_sees_a_shared_class_but_cannot_share_or_erase_it(client, teacher, outsider):
    session = make_session(teacher)
    school_class, pupil = session.school_class, Pupil.objects.first()
    assert "errorlist" in client.post(url("share", school_class), {"colleague": teacher.pk}).text
    client.post(url("share", school_class), {"colleague": outsider.pk})
    client.force_login(outsider)
    assert "Ana" in client.get(url("class", school_class)).text
    for page in url("class", school_class), url("pupil", pupil), url("prepare", session):
        assert "/erase/" not in client.get(page).text + client.get(url("sessions")).text
    for name, row in [
        ("share", school_class),
        ("erase_class", school_class),
        ("erase_pupil", pupil),
    ]:
        assert client.post(url(name, row)).status_code == 404
    assert client.post(url("erase_session", session)).status_code == 404
    client.force_login(teacher)
    client.post(url("unshare", school_class, outsider))
    client.force_login(outsider)
    assert client.get(url("class", school_class)).status_code == 404


def test_she_picks_a_colleague_from_those_who_have_an_account(client, teacher, outsider):
    school_class = make_session(teacher).school_class
    page = client.get(url("class", school_class)).text
    assert f">{outsider.username}</option>" in page
    assert "Whoever invited you" in page

    Teacher.objects.filter(pk=outsider.pk).update(is_active=False)
    Teacher.objects.filter(pk=teacher.pk).update(is_superuser=True)
    page = client.get(url("class", school_class)).text
    assert 'name="colleague"' not in page
    assert reverse("accounts:colleagues") in page
    client.post(url("share", school_class), {"colleague": outsider.pk})
    assert not school_class.colleagues.exists()


def test_another_teacher_finds_none_of_her_pages(client, teacher, outsider):
    session = make_session(teacher)
    school_class, table = session.school_class, session.tables.get()
    rows = {"classes": school_class, "pupils": Pupil.objects.first(), "sessions": session}
    rows |= {"tables": table, "note": session.notes.create(table=table, text="Quiet.")}
    client.force_login(outsider)
    for route in urlpatterns:
        owned, parts = rows.get(str(route.pattern).split("/")[0]), route.pattern.converters
        if owned and parts and not route.name.endswith("_live"):  # Those answer "leave".
            page = url(route.name, *[owned, rows["note"]][: len(parts)])
            answers = {client.get(page).status_code, client.post(page).status_code}
            assert answers - {405} == {404}, route.name
    assert client.post(url("new_session"), {"class": school_class.pk}).status_code == 404
    assert "CE2" not in client.get("/").text + client.get(url("sessions")).text
