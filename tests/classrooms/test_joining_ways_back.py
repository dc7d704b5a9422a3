"""Every page on the way to a seat leads on, in the session's language."""

import re
from html import unescape

import pytest
from django.test import Client

from classrooms.lesson import seating
from classrooms.lesson.changes import changing_session
from tests.lessons import TRIO, make_session


@pytest.fixture
def session(teacher):
    return make_session(teacher, TRIO, language="fr")


@pytest.fixture
def names(session):
    return f"/j/{session.code}1"


def follow(tablet, page, words):
    (link,) = [
        url for url, text in re.findall('<a [^>]*href="(.*?)">(.*)', page.text) if words in text
    ]
    return tablet.get(unescape(link), follow=True)


def shown(page):
    return page.templates[0].name.removeprefix("classrooms/joining/")


def ask_for_ana(session, names):
    """Returns the tablet that asks, and the address of the page on which it waits."""
    ana, tablet = session.places.first().pupil_id, Client()
    Client().post(names, {"pupil": ana})
    return tablet, tablet.post(names, {"ask": ana}).url


def test_a_name_that_is_missing_at_the_only_table_is_for_the_teacher_to_add(names):
    tablet = Client()
    page = follow(tablet, tablet.get(names), "mon prénom")
    assert shown(page) == "missing.html"
    assert shown(follow(tablet, page, "Revenir aux prénoms")) == "name.html"


def test_a_child_takes_back_a_request_even_twice_and_only_her_own(session, names):
    first, its_page = ask_for_ana(session, names)
    second, waiting = ask_for_ana(session, names)
    first.post(its_page)
    assert shown(second.get(waiting)) == "waiting.html"
    for _ in range(2):
        assert shown(second.post(waiting, follow=True)) == "name.html"
        assert session.places.first().wanted_by is None


def test_a_refusal_says_what_happened_and_leads_back_to_the_names(session, names):
    tablet, waiting = ask_for_ana(session, names)
    with changing_session(session.pk) as change:
        seating.turn_down(change, session.places.first())
    page = tablet.get(waiting, headers={"accept-language": "en"})
    assert "Ce prénom reste sur l’autre tablette." in page.text
    assert shown(follow(tablet, page, "Revenir aux prénoms")) == "name.html"
    goodbye = tablet.get("/play/", headers={"accept-language": "en"})
    assert "À bientôt" in goodbye.text
    assert session.code not in goodbye.text
