"""Pupils come, go and change tablets, and the teacher keeps up from the console."""

import pytest
from django.core.cache import cache
from playwright.sync_api import expect

from debloc_site.demo.browser import Browser
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, violations
from tests.browser.teachers import LAPTOP, Console, scanned, tap
from tests.lessons import TRIO

pytestmark = pytest.mark.usefixtures("tablets_stay")


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO, ["Di", "Ed", "Flo"])


@pytest.fixture
def console(lesson, new_page):
    return Console(new_page(viewport=PHONE), lesson)


def expect_seat(console, name, rest):
    expect(console.seat(name)).to_have_accessible_name(f"{name} {rest}")


def test_her_page_has_codes_for_the_class_each_table_and_her_phone(lesson, new_page):
    page = Console(
        new_page(viewport=LAPTOP, color_scheme="dark", forced_colors="active"), lesson
    ).page
    page.get_by_text("Each table’s code").click()
    page.get_by_text("Open this console on my phone").click()
    site = over_wifi(lesson.site)
    assert scanned(page.get_by_label("QR code to join")) == [f"{site}/j/{lesson.session.code}"]
    assert scanned(page.get_by_label("QR code of table 2")) == [site + lesson.link(2)]
    assert scanned(page.get_by_label("QR code of this console")) == [page.url]


def test_start_lists_who_has_no_tablet_and_robots_keep_their_seats(lesson, console):
    expect_seat(console, "Ana", "(Red): no tablet yet")
    lesson.tablet("Ana", "Bo")
    lesson.tablet("Di", "Ed", table=2)
    expect_seat(console, "Ed", "(Blue): connected")

    tap(console.page, "Start all")
    expect(console.panel.get_by_role("listitem")).to_contain_text(["Cy", "Flo"])
    assert violations(console.page) == []
    tap(console.panel, "Absent: Flo")
    expect(console.panel.get_by_role("listitem")).to_have_count(1)
    tap(console.panel, "Play, with robots until they join")
    expect_seat(console, "Cy", "(Yellow): a robot is playing")

    tap(console.about("Robot"), "Flo")
    expect(console.card(2)).to_contain_text("No tablet yet for Flo.")


def test_a_robot_stands_in_and_hands_back(lesson, console):
    lesson.tablet()
    lesson.teacher_does("start")
    tap(console.about("Bo"), "A robot stands in")
    expect_seat(console, "Bo", "(Blue): a robot is playing")
    tap(console.about("Bo"), "Hand the seat back")
    expect_seat(console, "Bo", "(Blue): connected")


def test_one_tap_moves_the_pupils_of_a_dead_tablet_to_their_neighbours(lesson, console):
    dead, working = lesson.tablet("Ana", "Bo"), lesson.tablet("Cy")
    lesson.teacher_does("start", table=lesson.table().pk)
    dead.hang_up()
    cache.clear()
    working.refresh()
    expect(console.card()).to_contain_text("No news from the tablet of Ana and Bo.")
    tap(console.card(), "Share the tablet of Cy")
    working.wait(lambda: len(working.mine["seats"]) == 3)
    expect(console.card()).not_to_contain_text("No news")


def test_she_decides_on_a_tablet_that_asks_for_a_seat(lesson, console):
    lesson.tablet("Ana")
    ana, forgetful = lesson.pupil("Ana").pk, Browser(lesson.site)
    forgetful.submit(lesson.link(), ask=ana)
    tap(console.card(), "Refuse")
    expect(console.card()).not_to_contain_text("Another tablet")

    forgetful.submit(lesson.link(), ask=ana)
    tap(console.card(), "Yes, it is Ana")
    expect(console.card()).not_to_contain_text("Another tablet")
    assert forgetful.get("/play/").path == f"/play/{lesson.table().pk}/"


def test_a_latecomer_waits_for_the_next_round_or_becomes_a_partner(lesson, console):
    lesson.tablet()
    lesson.teacher_does("start", table=lesson.table().pk)
    console.more().get_by_label("First name").fill("Gus")
    tap(console.panel, "Add")
    expect(console.panel.get_by_label("First name")).to_be_empty()
    console.close()
    tap(console.card(), "Seat Gus")
    offers = ["Play with Ana", "Play with Bo", "Play with Cy", "Wait for the next round"]
    expect(console.panel.get_by_role("button")).to_have_text(
        ["Close", *offers, "Another table, and more"]
    )
    assert violations(console.page) == []
    tap(console.panel, "Wait for the next round")
    expect(console.card()).not_to_contain_text("Waiting for a seat")
    console.page.reload()
    lesson.teacher_does("add", name="Hal", table=lesson.table().pk)
    expect(console.card()).to_contain_text("Waiting for a seat: Hal.")
    tap(console.card(), "Gus, from the next round")
    tap(console.panel, "Play with Bo")
    absent = console.about("Bo and Gus").get_by_role("button", name="Mark absent")
    expect(absent).to_have_count(2)


def test_a_latecomer_is_first_offered_a_robots_place(lesson, console):
    lesson.tablet()
    lesson.teacher_does("start")
    lesson.teacher_does("add", name="Gus", table=lesson.table().pk)
    lesson.teacher_does("absent", pupil=lesson.pupil("Cy").pk, absent=True)
    tap(console.card(), "Seat Gus")
    first = console.panel.locator(".options button").first
    expect(first).to_have_text("In the robot’s place (Yellow)")
    first.click()
    expect(console.seat("Gus")).to_be_visible()


def test_robots_that_she_chose_are_not_asked_about_at_each_resume(lesson, console):
    lesson.tablet("Ana")
    lesson.teacher_does("start")
    tap(console.page, "Pause all")
    tap(console.page, "Resume all")
    expect(console.card()).to_contain_text("Playing")
    expect(console.panel).to_be_hidden()


def test_a_table_of_robots_waits_for_its_pupils_who_are_named_in_one_list(lesson, console):
    lesson.teacher_does("start")
    lesson.teacher_does("add", name="Gus", table=lesson.table().pk, colour="blue")
    expect(console.card()).to_contain_text("Waiting for pupils")
    expect(console.card()).to_contain_text("No tablet yet for Ana, Bo, Gus and Cy.")
    lesson.tablet("Cy")
    expect(console.card()).to_contain_text("Playing")


def test_a_pupil_who_joins_a_table_left_empty_is_noticed(lessons, new_page):
    lesson = lessons.prepare(TRIO, [], listed=False)
    console = Console(new_page(viewport=PHONE), lesson)
    lesson.tablet()
    expect(console.card()).to_contain_text("3 of 3 players are here.")
    tap(console.page, "Start all")
    expect(console.card(1)).to_contain_text("Playing")
    expect(console.card(2)).to_contain_text("Not started")
    expect(console.page.get_by_role("button", name="Start all")).to_have_count(0)

    Browser(lesson.site).submit(lesson.link(2), name="Di")
    expect(console.cards.first).to_contain_text("Waiting for you to start this table: Di.")
    tap(console.card(2), "Start")
    expect(console.card(2)).to_contain_text("Playing")


def test_the_longest_name_stays_inside_its_alert_and_its_line(lessons, new_page):
    lesson = lessons.prepare(["W" * 60, "Bo", "Cy"])
    console = Console(new_page(viewport=PHONE), lesson)
    spilling = "all => all.filter((one) => one.scrollWidth > one.clientWidth).length"
    for opener in ("Start all", "Pupils"):
        tap(console.page, opener)
        lines = console.panel.locator("li, li .portrait")
        expect(lines).to_have_count(6)
        assert lines.evaluate_all(spilling) == 0
        console.close()
    lesson.teacher_does("start")
    expect(console.card()).to_contain_text("No tablet yet for W")
    assert console.card().locator(".need, .news").evaluate_all(spilling) == 0
    assert not scrolls_sideways(console.page)


def test_she_moves_renames_removes_and_readmits_a_pupil(console):
    tap(console.about("Cy"), "Table 2")
    expect(console.card(2)).to_contain_text("Cy")

    name = "<b>Cy</b>" + "y" * 51
    console.about("Cy").get_by_label("Name", exact=True).fill(name)
    tap(console.panel, "Rename")
    expect(console.panel.get_by_role("heading", level=2)).to_have_text(name)
    assert violations(console.page) == []
    assert not scrolls_sideways(console.page)
    tap(console.panel, "Remove from the session")
    expect(console.page.get_by_role("alert")).to_contain_text(f"{name} can no longer join.")
    expect(console.seat(name)).to_have_count(0)

    tap(console.page, "Pupils")
    expect(console.panel).to_contain_text("Removed")
    assert violations(console.page) == []
    tap(console.panel, "Let back in")
    expect(console.card(2)).to_contain_text(name)


def test_a_pupil_changes_seat_in_two_taps(lesson, console):
    lesson.teacher_does("start")
    tap(console.about("Cy"), "Play with Ana")
    expect(console.seat("Ana and Cy")).to_be_visible()


def test_a_phone_shows_both_names_of_a_pair_and_breaks_no_name(lessons, new_page):
    lesson = lessons.prepare(["Anne-Charlotte", "Mohammed", "Marie-Victoire"])
    lesson.teacher_does("start")
    partner = lesson.pupil("Marie-Victoire").pk
    lesson.teacher_does("place", pupil=partner, table=lesson.table().pk, colour="red")
    console = Console(new_page(viewport=PHONE), lesson)

    def lines(name):
        count = (
            """(it) => Math.round(it.scrollHeight / parseFloat(getComputedStyle(it).lineHeight))"""
        )
        return console.seat(name).locator("bdi").evaluate(count)

    assert lines("Anne-Charlotte and Marie-Victoire") <= 2
    assert lines("Mohammed") == 1


def test_a_refused_name_is_explained_and_kept_for_her_to_mend(console):
    field = console.about("Ana").get_by_label("Name", exact=True)
    field.fill("A" * 200)
    tap(console.panel, "Rename")
    expect(console.page.get_by_role("alert")).to_contain_text("too long")
    expect(field).to_have_value("A" * 200)


def test_she_locks_joining(lesson, console):
    tap(console.page, "Lock joining")
    expect(console.page.get_by_text("Joining is locked")).to_be_visible()
    assert "Ana" not in Browser(lesson.site).get(lesson.link()).text


def test_a_class_without_tablets_plays_on_her_screen(lessons, new_page):
    console = Console(new_page(viewport=LAPTOP), lessons.prepare(TRIO))
    with console.page.context.expect_page() as opened:
        tap(console.card(), "Play on this screen")
    expect(opened.value.locator(".board").first).to_be_visible()
    expect_seat(console, "Ana", "(Red): connected")
