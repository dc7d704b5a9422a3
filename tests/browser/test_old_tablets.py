from playwright.sync_api import expect

from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, violations
from tests.browser.teachers import open_as_teacher
from tests.lessons import TRIO

IOS_12 = "delete String.prototype.replaceAll; delete window.PointerEvent;"
TOO_OLD = "This tablet is too old for the game."


def test_an_old_tablet_says_so_and_offers_no_seat(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page(viewport=PHONE)
    page.add_init_script(IOS_12)
    page.goto(over_wifi(lesson.site) + lesson.link())

    expect(page.get_by_role("heading")).to_have_text(TOO_OLD)
    expect(page.get_by_role("button")).to_have_count(0)
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_the_check_tells_the_teacher_of_each_tablet_in_turn(lessons, new_page):
    laptop = open_as_teacher(new_page(), lessons.prepare(TRIO), "classrooms:check")
    link, status = f"http://{laptop.locator('.typed').inner_text()}", laptop.get_by_role("status")
    old = new_page()
    old.add_init_script(IOS_12)

    for tablet, says, she_reads in [
        (old, TOO_OLD, "too old for the game"),
        (new_page(), "It works!", "You are ready."),
        (new_page(java_script_enabled=False), TOO_OLD, "too old for the game"),
    ]:
        tablet.goto(link, wait_until="commit")
        expect(tablet.get_by_role("heading")).to_have_text(says)
        expect(status.locator("p:visible")).to_contain_text(she_reads)
