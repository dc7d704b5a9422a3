"""Which session the class's code leads to is stored, and no clock or page moves it."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from classrooms.models import Place, SchoolClass, Session
from tests.classrooms.corrections.room import Room, Tablet
from tests.classrooms.teacher.pages import url

DAY = 24 * 3600


def next_session(room):
    room.post("repeat", room.session)
    return Room(Session.objects.latest("pk"), room.clock)


def test_last_weeks_console_takes_nothing_from_today_even_after_a_restart(room):
    room.tablet()
    room.does("start")
    room.wait(7 * DAY)
    today = next_session(room)
    tablet = today.tablet()
    today.restart()
    before = list(Session.objects.values())
    room.laptop.get(url("console", room.session))
    assert list(Session.objects.values()) == before

    room.open_console(room.session)
    tablet.scan(f"{room.session.code}1")
    assert tablet.table["id"] == today.table()["id"]
    assert not room.look().pulse["has_codes"]
    assert Session.objects.get(pk=room.session.pk).opened_at == before[1]["opened_at"]


def test_of_two_prepared_sessions_the_one_that_she_opens_has_the_codes_until_tablets_come(room):
    later = next_session(room)
    assert later.look().pulse["has_codes"]
    room.open_console(room.session)
    room.tablet()
    later.open_console(later.session)
    assert (room.look().pulse["has_codes"], later.look().pulse["has_codes"]) == (True, False)


@pytest.mark.parametrize("jump", [-DAY, DAY])
def test_whatever_the_clock_does_she_can_take_the_codes_and_joining_stays_open(room, jump):
    room.tablet()
    later = next_session(room)
    later.wait(jump)
    later.does("take-codes")
    later.wait(jump)
    assert later.look().pulse["has_codes"]
    assert later.tablet().table["id"] == later.table()["id"]


def test_robots_do_not_wait_for_a_clock_that_was_put_back(room):
    room.tablet("Ana")
    room.does("start", robots=True)
    room.does("pause")
    room.at_table("act", action={"do": "designate", "by": "master", "player": "blue"})
    room.session.tables.update(paused=False, robots_due=timezone.now())
    room.restart()
    version = room.session.tables.first().game.version
    room.wait(-DAY)
    assert room.table()["game"]["version"] > version


def test_a_forgotten_session_keeps_its_seats_until_she_carries_on(room):
    tablet = room.tablet()
    room.does("start")
    room.does("reopen")  # From a tab that is behind, while the tablet is in use.
    assert tablet.look()
    room.wait(7 * DAY)
    assert "not open" in Tablet().scan(f"{room.session.code}1").text
    room.open_console(room.session)
    assert room.look().pulse["another_day"] and room.place("Ana")["device"]
    room.does("reopen")
    assert room.tablet().table["state"] == "paused"


@pytest.mark.parametrize(
    ("address", "tablets_heard", "moved"),
    [
        ("http://school.test", False, False),
        ("http://elsewhere.test", False, True),
        ("http://elsewhere.test", True, False),
        ("http://localhost:8000", False, False),
    ],
    ids=["same", "moved", "her phone on another address", "Wi-Fi down"],
)
def test_she_is_told_of_another_network(room, settings, address, tablets_heard, moved):
    settings.SITE_URL = "http://school.test"
    room.tablet()
    settings.SITE_URL = address
    room.wait(0 if tablets_heard else 60)
    shown = room.laptop.get(url("console", room.session)).context
    assert (shown["address_changed"], shown["moved"]) == (moved, moved)


def test_the_tents_of_a_session_with_no_list_work_for_the_next(new_room):
    room = new_room(["Ana"], listed=False)
    room.does("start")
    room.does("finish")
    again, tablet = next_session(room), Tablet()
    tablet.scan(f"{room.session.code}1", name="Ana")
    assert tablet.table["id"] == again.table()["id"]
    assert [pupil["name"] for pupil in again.look().pupils.values()] == ["Ana"]

    room.post("erase_session", room.session)
    assert (again.seating()[0], SchoolClass.objects.get().pupils.count()) == ("Ana", 1)
    again.post("erase_session", again.session)
    assert not SchoolClass.objects.exists()


def test_a_lock_lets_in_the_tablet_that_she_has_allowed_and_no_other(room):
    room.tablet("Ana", "Bo")
    room.does("start")
    room.does("lock", locked=True)
    room.does("replace-tablet", table=room.table()["id"], device=room.place("Ana")["device"])
    page = Tablet().scan(f"{room.session.code}1")
    assert [place.pupil.name for place in page.context["places"]] == ["Ana", "Bo"]
    assert room.tablet("Cy").table is room.tablet().table is None
    assert list(room.tablet("Ana").mine["seats"]) == ["red", "blue"]
    assert "not open" in Tablet().scan(f"{room.session.code}1").text


def test_an_upgrade_keeps_the_code_and_a_stand_in_where_they_were(transactional_db, teacher):
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    (ours,) = (key for key in graph.nodes if key[1].endswith("_seats_and_codes_are_stored"))
    latest = graph.leaf_nodes()
    migration = graph.nodes[ours]
    state = executor.migrate([one for one in migration.dependencies if one[0] == ours[0]])
    try:
        model = {one.__name__: one for one in state.apps.get_app_config("classrooms").get_models()}
        school_class = model["SchoolClass"].objects.create(teacher_id=teacher.pk)
        opened_last = school_class.sessions.create()
        school_class.sessions.create(opened_at=opened_last.opened_at.replace(year=2020, day=1))
        table = opened_last.tables.create(number=1, stand_ins=["blue"])
        for colour in ("red", "blue"):
            opened_last.places.create(
                pupil=school_class.pupils.create(), table=table, colour=colour
            )
    finally:
        MigrationExecutor(connection).migrate(latest)
    assert (
        Session.objects.get(holds_code=True, attended_at=opened_last.opened_at).pk == opened_last.pk
    )
    assert list(Place.objects.values_list("robot", flat=True)) == ["", "stands-in"]
