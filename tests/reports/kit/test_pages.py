import pytest
from django.urls import reverse

from classrooms.joining import addresses
from classrooms.models import Place, Pupil, SchoolClass, Session, Table
from games.art import PUPIL_PICTURES
from games.engine.seats import COLOURS
from tests.reports.paper import fonts_of, page_pictures, reader, scan, text_of, texts_of

ADDRESS = "http://192.168.100.200:8000"
NAMES = ["Bo", "Łucja", "<b>", "Léa🦄", "Adam", "Αλέξανδρος", "W" * 60]
# Unicode promises never to give this code a letter, so no font has it.
UNPRINTABLE = "\ufdd0"


@pytest.fixture
def school_class(client, teacher, settings):
    settings.SITE_URL = ADDRESS
    client.force_login(teacher)
    return SchoolClass.objects.create(teacher=teacher, name="Owls")


@pytest.fixture
def session(school_class):
    """Two tables, of four and three."""
    session = Session.objects.create(school_class=school_class)
    tables = [Table.objects.create(session=session, number=number) for number in (1, 12)]
    for index, (name, picture) in enumerate(zip(NAMES, PUPIL_PICTURES, strict=False)):
        pupil = Pupil.objects.create(school_class=school_class, first_name=name, picture=picture)
        table, seat = divmod(index, 4)
        Place.objects.create(
            session=session, pupil=pupil, table=tables[table], colour=COLOURS[seat]
        )
    return session


def tents(client, session, **query):
    return client.get(reverse("reports:tents", args=[session.pk]), query)


def test_the_print_page_offers_each_part_and_her_classes_tents(client, school_class):
    page = client.get(reverse("reports:kit")).text
    assert all(f'value="{part}"' in page for part in ("kit", "board", "cards", "rules", "plan"))
    assert reverse("reports:class_tents", args=[school_class.pk]) in page


def test_the_page_prints_what_she_chose(client, school_class):
    choice = {"part": "board", "paper": "a3", "language": "fr", "tiles": "on"}
    response = client.get(reverse("reports:kit"), choice)
    pdf = reader(response.content)
    assert response["Content-Type"] == "application/pdf"
    assert (len(pdf.pages), round(pdf.pages[0].mediabox.width)) == (5, 842)
    assert pdf.root_object["/Lang"] == "fr"


def test_the_page_tells_the_number_of_sheets_first(client, school_class):
    assert "14 sheets" in client.get(reverse("reports:kit")).text
    choice = {"part": "kit", "tables": 4, "players": 4, "level": "first-steps", "blocks": "cubes"}
    assert client.get(reverse("reports:kit"), choice | {"count": 1}).text.startswith("15 sheets")
    assert len(reader(client.get(reverse("reports:kit"), choice).content).pages) == 15
    two = choice | {"players": 2, "level": "classic", "count": 1}
    assert client.get(reverse("reports:kit"), two).text == "Two can play only at First steps."


def test_a_bad_choice_is_shown_beside_its_field(client, school_class):
    response = client.get(reverse("reports:kit"), {"part": "cards", "players": "9", "mono": "on"})
    assert response.status_code == 400
    assert "9 is not one of the available choices" in response.text
    assert response.context["form"]["mono"].value()


@pytest.mark.parametrize("query", [{"paper": "a4"}, {"paper": "letter", "mono": "1"}])
def test_both_faces_of_a_tent_scan_at_100_dpi_and_lead_to_its_table(client, session, query):
    pages = page_pictures(tents(client, session, **query).content, dpi=100)
    links = [ADDRESS + reverse("classrooms:join", args=[f"{session.code}{n}"]) for n in (1, 12)]
    assert [scan(page) for page in pages] == [[link, link] for link in links]


def test_a_tent_shows_its_code_the_address_and_its_own_pupils(client, session):
    pdf = tents(client, session).content
    first, second = (text.replace(" ", "") for text in texts_of(pdf))
    assert all(word in first for word in [f"{session.code}1", f"{ADDRESS}/j/", *NAMES[:4]])
    assert all(name in second and name not in first for name in NAMES[4:])
    assert all(fonts_of(pdf).values())


def test_an_absent_pupil_keeps_their_place_on_the_tent_but_a_removed_one_does_not(client, session):
    session.places.filter(pupil__first_name="Łucja").update(status=Place.Status.ABSENT)
    session.places.filter(pupil__first_name="Adam").update(status=Place.Status.REMOVED)
    text = text_of(tents(client, session).content)
    assert "Łucja" in text
    assert "Adam" not in text


def test_tents_are_in_the_pupils_language(client, session):
    Session.objects.update(language="fr")
    assert reader(tents(client, session).content).root_object["/Lang"] == "fr"


def test_tents_follow_the_language_chosen_for_the_kit(client, session):
    url = reverse("reports:class_tents", args=[session.school_class_id])
    assert reader(client.get(url, {"language": "fr"}).content).root_object["/Lang"] == "fr"
    assert reader(client.get(url, {"language": "xx"}).content).root_object["/Lang"] == "en"


def test_the_class_remembers_the_address_on_its_tents(client, session):
    tents(client, session)
    assert SchoolClass.objects.get().printed_address == ADDRESS


def test_she_is_told_of_a_name_that_cannot_be_printed_and_gets_a_line_for_it(client, session):
    Pupil.objects.filter(first_name="Łucja").update(first_name=UNPRINTABLE)
    warning = tents(client, session, paper="letter").text
    assert f'<bdi translate="no">{UNPRINTABLE}</bdi>' in warning
    assert 'href="?paper=letter&amp;anyway=1"' in warning
    assert "leave a line to write it on" in warning
    assert "Bo <b>" in text_of(tents(client, session, anyway=1).content)


def test_she_is_warned_before_printing_codes_that_no_tablet_could_reach(
    client, session, settings, monkeypatch
):
    settings.SITE_URL = ""
    monkeypatch.setattr(addresses, "network_hosts", list)
    url = reverse("reports:tents", args=[session.pk])
    assert "can’t reach this computer" in client.get(url, headers={"Host": "localhost:8000"}).text
    assert SchoolClass.objects.get().printed_address == ""


def test_a_class_s_tents_name_nobody_and_end_with_everyone_s_picture(client, session):
    Pupil.objects.filter(first_name="Adam").update(left=True)
    for old, new in [("Bo", "Emma"), ("<b>", "Élise"), ("Léa🦄", "Eden")]:
        Pupil.objects.filter(first_name=old).update(first_name=new)
    pdf = client.get(reverse("reports:class_tents", args=[session.school_class_id])).content
    *tables, everyone = texts_of(pdf)
    assert len(tables) == 2
    assert not any("Łucja" in table for table in tables)
    assert "Łucja" in everyone
    assert "Adam" not in everyone
    assert everyone.index("Eden") < everyone.index("Élise") < everyone.index("Emma")
    assert scan(page_pictures(pdf)[1])[0] == addresses.join_link(ADDRESS, f"{session.code}2")


def test_another_teacher_gets_no_tents(client, session, outsider):
    client.force_login(outsider)
    assert tents(client, session).status_code == 404
    url = reverse("reports:class_tents", args=[session.school_class_id])
    assert client.get(url).status_code == 404
