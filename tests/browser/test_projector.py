"""What the whole class sees."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import over_wifi, violations
from tests.browser.teachers import LAPTOP, Console, open_as_teacher, scanned, tap
from tests.lessons import TRIO, phase, play_until

CONTROLS = "a, button, input, select, summary"


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO, ["Di", "Ed", "Flo"])


def projector(new_page, lesson, **options):
    return open_as_teacher(new_page(viewport=LAPTOP, **options), lesson, "classrooms:projector")


def test_it_shows_the_code_then_the_boards_then_the_debrief_without_her_account(lesson, new_page):
    console = Console(new_page(viewport=LAPTOP), lesson)
    link = console.page.get_by_role("link", name="Open the projector").get_attribute("href")
    wall, site = new_page(viewport=LAPTOP), over_wifi(lesson.site)
    wall.goto(site + link)
    assert scanned(wall.get_by_label("QR code to join")) == [f"{site}/j/{lesson.session.code}"]
    tablet = lesson.tablet()
    expect(wall.locator(".here")).to_contain_text(TRIO)
    assert violations(wall) == []

    lesson.teacher_does("start")
    play_until([tablet], phase("over"))
    expect(wall.get_by_text("Together we have built 3 towers!")).to_be_visible()
    expect(wall.locator(".plot.built")).to_have_count(3)
    assert violations(wall) == []

    tap(console.page, "The debrief")
    expect(wall.locator("#debrief .questions")).to_be_visible()
    assert violations(wall) == []
    expect(wall.locator(CONTROLS)).to_have_count(0)


def test_a_new_round_takes_no_tower_from_the_class(lesson, new_page):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    play_until([tablet], phase("over"))
    table = lesson.table()
    again = {"mode": "cooperative", "level": "classic"}
    lesson.teacher_does("next-round", table=table.pk, game=table.game_id, **again)
    expect(projector(new_page, lesson).locator("#skyline .tower-picture")).to_have_count(3)


@pytest.mark.parametrize("count", [18, 20, 45])
def test_every_tower_of_the_class_is_seen_whole(lesson, new_page, count):
    lesson.session.tables.filter(number=1).update(
        earlier_towers=[["red", "blue", "yellow"]] * count
    )
    lesson.teacher_does("show", stage="boards")
    wall = new_page(viewport={"width": 1920, "height": 1080})
    towers = open_as_teacher(wall, lesson, "classrooms:projector").locator("#skyline span")
    expect(towers).to_have_count(count)
    for tower in (towers.first, towers.last):
        expect(tower).to_be_in_viewport(ratio=0.99)


def test_on_a_new_address_she_is_told_and_each_table_has_its_code(lesson, new_page):
    school_class = lesson.session.school_class
    school_class.printed_address = "http://last-week.test"
    school_class.save()
    console = Console(new_page(), lesson)
    expect(console.page.get_by_text("The site’s address has changed.")).to_be_visible()
    wall = projector(new_page, lesson)
    expect(wall.locator("#arrivals li")).to_have_count(6)
    assert scanned(wall.get_by_label("QR code of table 2")) == [
        over_wifi(lesson.site) + lesson.link(2)
    ]


def test_twenty_boards_fit_on_the_wall(lessons, new_page):
    lesson = lessons.prepare(*[[]] * 20, players=4)
    lesson.teacher_does("show", stage="boards")
    boards = projector(new_page, lesson).locator("#boards .board")
    expect(boards).to_have_count(20)
    for board in (boards.first, boards.last):
        expect(board).to_be_in_viewport(ratio=1)


def test_each_child_of_a_whole_class_game_finds_their_team(lessons, new_page):
    lesson = lessons.prepare([f"Pupil {letter}" for letter in "ABCDEFGHI"], teams=True, players=3)
    blue = projector(new_page, lesson).get_by_role("listitem").nth(1)
    expect(blue).to_have_text("Pupil B, Pupil E and Pupil H")
    expect(blue.locator(".chip.blue")).to_be_visible()


def test_it_keeps_the_display_on_until_the_class_has_long_gone_quiet(lesson, new_page):
    wall = new_page(viewport=LAPTOP)
    wall.add_init_script("""
        window.locks = 0;
        const held = Object.assign(new EventTarget(), {
          release() { locks -= 1; this.dispatchEvent(new Event("release")); },
        });
        const request = async () => (locks += 1, held);
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
        window.skipped = 0;
        const now = Date.now;
        Date.now = () => now() + skipped;
        // Nobody looks at a forgotten page, so it does not reload.
        Object.defineProperty(document, "hidden", { get: () => skipped > 0 });
    """)
    open_as_teacher(wall, lesson, "classrooms:projector")
    wall.wait_for_function("() => locks === 1")
    # Half an hour passes at each look, since the page's first news may still be on its way.
    wall.wait_for_function("() => (skipped += 31 * 60 * 1000, locks === 0)")
    lesson.tablet()
    wall.wait_for_function("() => locks === 1")
