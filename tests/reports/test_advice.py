"""The box for her alone."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models import SchoolClass, Session
from classrooms.preparing import sessions
from classrooms.privacy import erasing, retention
from classrooms.term.plans import all_plans
from tests.reports.paper import text_of
from tests.reports.readers import words_in
from tests.reports.script import BOAT, Script

DAY = 24 * 3600


@pytest.fixture
def box(client, teacher):
    client.force_login(teacher)

    def read(row):
        route = "reports:session" if isinstance(row, Session) else "reports:class"
        html = client.get(reverse(route, args=[row.pk])).text
        found = re.search(r'<details class="advice".*?</details>', html, re.DOTALL)
        return found and words_in(found[0])

    return read


def test_it_names_the_child_who_said_no_and_prints_only_if_she_asks(box, client, table):
    table.agree()
    table.finish()
    table.assess("Bo", listened="no", helped="no", enjoyed="no")
    table.assess("Cy", listened="yes", helped="no")
    assert "Bo: “no” to 3 of the last 3 closing questions." in box(table.session)
    assert "Cy: “no” to “Did you all help each other?”" in box(table.session)
    assert box(table.session.school_class) == box(table.session)
    for route, pk in [("session", table.session.pk), ("class", table.session.school_class_id)]:
        url = reverse(f"reports:{route}_pdf", args=[pk])
        assert "closing questions" not in text_of(client.get(url).content)
        assert "Bo: “no” to 3" in text_of(client.get(url, {"advice": 1}).content)
    erasing.erase_pupil(table.pupil("Bo"))
    assert "closing questions" not in box(table.session)
    retention.erase_names(table.session)
    assert box(table.session) is None


def test_one_no_a_lesson_adds_up_and_an_old_report_knows_nothing_later(box, table, clock):
    first = table.session
    for later in range(3):
        if later:
            clock.wait(DAY)
            table = Script(sessions.repeat(table.session), clock)
        table.improvise(actions=1)
        table.finish()
        table.assess("Ana", listened="no", enjoyed="yes")
    assert "Ana: “no” to 3 of the last 6 closing questions." in box(table.session)
    assert "Ana: “no” to “Did the others listen to you?”" in box(first)


def test_it_names_a_table_that_never_agreed_alone(box, table):
    table.act("red", "draw")
    table.act("blue", "draw")
    for card, square in enumerate([BOAT, "r16"]):
        table.act("master", "settle", card=card, square=square)
    assert "Ana, Bo, Cy: table 1 needed you to agree on all 2 squares." in box(table.session)
    table.undo()
    table.choose(1, red="r16", blue="r16", yellow="r16")
    assert "Nothing that the screens saw calls for a closer look." in box(table.session)


def test_it_names_those_whom_she_has_not_observed(box, table):
    assert box(table.session) is None
    table.agree()
    table.session.observations.create(
        pupil=table.pupil("Bo"), sign="nothing", help="alone", day=timezone.localdate()
    )
    assert "Ana, Cy: not observed lately." in box(table.session)
    for name in "DEFGHI":
        table.session.school_class.pupils.create(first_name=name, picture="owl")
    assert "Ana, Cy, D, E, F, G: not observed lately, like 2 other pupils." in box(table.session)


def test_it_suggests_the_next_lesson_unless_she_has_left_the_sequence(box, table):
    table.agree()
    Session.objects.update(plan=2)
    assert f"lesson 3: {all_plans()[3].words.title}" in box(table.session)
    SchoolClass.objects.update(follows_term=False)
    assert "lesson" not in box(table.session)
