"""Moving pupils, and moving seats between tablets."""

import pytest

from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from tests.lessons import TRIO, phase, play_until


@pytest.fixture
def lesson(lessons):
    return lessons.prepare([*TRIO, "Dot"], ["Ed", "Flo", "Gus"])


def seating(lesson, number=1):
    lesson.console.refresh()
    table = lesson.console.tables[lesson.table(number).pk]
    return ["+".join(person["name"] for person in seat["people"]) for seat in table["seats"]]


def test_a_pupil_at_the_wrong_table_is_moved_and_their_tablet_follows(lesson):
    tablet = lesson.tablet("Bo")
    lesson.teacher_does("place", pupil=lesson.pupil("Bo").pk, table=lesson.table(2).pk)
    tablet.wait(lambda: tablet.left)
    assert tablet.browser.get("/play/").path == f"/play/{lesson.table(2).pk}/"
    assert seating(lesson, 1) == ["Ana", "Dot", "Cy"]
    assert seating(lesson, 2) == ["Ed", "Flo", "Gus", "Bo"]


def test_a_shared_tablet_stays_when_one_of_its_pupils_moves(lesson):
    tablet = lesson.tablet("Ana", "Bo")
    lesson.teacher_does("place", pupil=lesson.pupil("Bo").pk, table=lesson.table(2).pk)
    tablet.refresh()
    assert list(tablet.mine["seats"]) == ["red"]
    assert lesson.pupil("Bo").places.get().device is None


def test_an_absentee_gets_no_seat_and_on_arriving_waits_or_partners(lesson):
    dot = lesson.pupil("Dot").pk
    lesson.teacher_does("absent", pupil=dot, absent=True)
    lesson.teacher_does("start")
    assert seating(lesson) == TRIO

    tablet = lesson.tablet("Dot")
    assert (tablet.mine["seats"], tablet.table["waiting"][0]["name"]) == ({}, "Dot")
    lesson.teacher_does("place", pupil=dot, table=lesson.table().pk, colour="blue")
    tablet.wait(lambda: "blue" in tablet.mine["seats"])
    assert seating(lesson) == ["Ana", "Bo+Dot", "Cy"]

    again = {"game": lesson.table().game_id, "mode": "cooperative", "level": "discovery"}
    lesson.teacher_does("next-round", table=lesson.table().pk, **again)
    assert seating(lesson) == [*TRIO, "Dot"]


def test_a_latecomer_takes_a_robots_place(lesson):
    lesson.teacher_does("start")
    lesson.teacher_does("absent", pupil=lesson.pupil("Bo").pk, absent=True)
    lesson.teacher_does("add", name="Mr Aide", adult=True, table=lesson.table().pk)
    assert seating(lesson) == ["Ana", "Mr Aide", "Cy", "Dot"]
    assert (lesson.pupil("Mr Aide").adult, lesson.pupil("Mr Aide").guest) == (True, True)


def test_a_dead_tablets_pupils_carry_on_with_another(lesson):
    dying, other = lesson.tablet("Ana", "Bo"), lesson.tablet("Cy", "Dot")
    lesson.teacher_does("start")
    play_until([dying, other], phase("move"))
    device = lesson.pupil("Cy").places.get().device_id
    for name in ("Ana", "Bo"):
        lesson.teacher_does("hand-over", pupil=lesson.pupil(name).pk, device=device)
    assert play_until([other], phase("over"))
    dying.wait(lambda: dying.left)


def test_a_browser_that_forgot_its_cookies_gets_its_seat_back_only_from_the_teacher(lesson):
    lesson.tablet("Ana")
    ana, forgetful = lesson.pupil("Ana").pk, Browser(lesson.site)
    assert "already on another tablet" in forgetful.submit(lesson.link(), pupil=ana).text
    assert forgetful.submit(lesson.link(), ask=ana).path == "/play/"
    lesson.teacher_does("turn-down", pupil=ana)
    assert lesson.pupil("Ana").places.get().wanted_by is None

    forgetful.submit(lesson.link(), ask=ana)
    lesson.console.refresh()
    wanted_by = lesson.console.staff[lesson.table().pk]["places"][0]["wanted_by"]
    lesson.teacher_does("hand-over", pupil=ana, device=wanted_by)
    with LiveScreen(forgetful, forgetful.get("/play/").path) as tablet:
        assert list(tablet.mine["seats"]) == ["red"]


def test_a_removed_pupil_is_let_back_in_but_their_old_tablet_is_not(lesson):
    old, ana = lesson.tablet("Ana"), lesson.pupil("Ana").pk
    lesson.teacher_does("start")
    lesson.teacher_does("remove", pupil=ana)
    old.wait(lambda: old.left)
    assert old.browser.submit(lesson.link(), pupil=ana).path == lesson.link()

    lesson.teacher_does("place", pupil=ana, table=lesson.table().pk)
    assert list(lesson.tablet("Ana").mine["seats"]) == ["red"]
    with LiveScreen(old.browser, old.url) as again:
        assert (again.left, again.tables) == (True, {})


def test_a_pupil_who_tapped_the_wrong_name_gives_it_back(lesson):
    tablet = lesson.tablet("Ana", "Bo")
    tablet.do("leave", pupil=lesson.pupil("Bo").pk)
    assert list(tablet.mine["seats"]) == ["red"]
    assert list(lesson.tablet("Bo").mine["seats"]) == ["blue"]


def test_renaming_keeps_names_apart_and_refuses_an_empty_one(lesson):
    bo = lesson.pupil("Bo").pk
    assert lesson.console.do("rename", pupil=bo, name=" ")["reason"] == "no-name"
    lesson.teacher_does("rename", pupil=bo, name="Ana")
    assert seating(lesson)[:2] == ["Ana", "Ana 2"]


def test_a_whole_class_shares_its_colours_evenly(lessons):
    lesson = lessons.prepare([f"Pupil {n}" for n in range(26)], teams=True, players=4)
    assert [len(seat["people"]) for seat in lesson.console.table["seats"]] == [7, 7, 6, 6]
