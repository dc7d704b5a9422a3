"""What the screens show and offer when the teacher corrects the course of a lesson."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from classrooms.models import Session
from games.engine.seats import COLOURS
from games.models import Actor
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.browser.pupils import Tablet
from tests.browser.teachers import LAPTOP, Console, tap
from tests.classrooms.teacher.pages import url
from tests.lessons import TRIO, phase, play_until

pytestmark = pytest.mark.usefixtures("tablets_stay")


def test_a_new_tablet_takes_over_through_a_lock_and_a_robot_waits_for_her_word(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    console = Console(new_page(viewport=PHONE), lesson)
    dead, working = lesson.tablet("Ana", "Bo"), lesson.tablet("Cy")
    lesson.teacher_does("start")
    tap(console.page, "Lock joining")
    dead.hang_up()
    cache.clear()
    working.refresh()

    tap(console.card(), "Let a new tablet take over")
    expect(console.card()).to_contain_text("No tablet yet for Ana and Bo.")
    assert not lesson.table().game.events.filter(actor=Actor.ROBOT).exists()
    tap(console.card(), "A robot plays until they join")
    expect(console.seat("Ana")).to_have_accessible_name("Ana (Red): a robot is playing")

    Tablet.join(new_page(), lesson.site + lesson.link(), "Bo")
    expect(console.seat("Ana")).to_have_accessible_name("Ana (Red): connected")
    expect(console.seat("Bo")).to_have_accessible_name("Bo (Blue): connected")


def test_the_tablet_hears_of_her_coming_and_of_an_undo_that_keeps_the_easy_rules(table, new_page):
    lesson, tablet = table(level="teamwork")
    console = Console(new_page(viewport=PHONE), lesson)
    bubble = tablet.page.locator(".bubble[data-kind=teacher]")
    tablet.twin.do("call", by="red", calling=True)
    tap(console.card(), "I’m coming")
    expect(bubble).to_have_text("Your teacher is coming.")

    rolled = tablet.reach(phase("move"))
    tap(console.more(), "Make it as easy as possible")
    expect(console.card()).to_contain_text("Rules eased")
    console.page.go_back()
    expect(console.panel).to_be_hidden()
    tablet.twin.refresh()
    play_until([tablet.twin], lambda scene: scene["version"] > rolled["version"])
    expect(console.card()).not_to_contain_text("to play.")
    tap(console.card(), "Undo")

    mover = TRIO[COLOURS.index(rolled["player"])]
    expect(bubble).to_have_text(f"{mover}’s move is undone.")
    tablet.shows("move")
    expect(console.card()).to_contain_text("Rules eased")


def test_her_one_screen_leads_back_to_the_game_to_its_questions_and_on_again(lessons, new_page):
    lesson = lessons.prepare([*TRIO, "Di", "Ed", "Flo"], teams=True, players=3)
    console = Console(new_page(viewport=LAPTOP), lesson)

    def play_here():
        with console.page.context.expect_page() as opened:
            tap(console.card(), "Play on this screen")
        Tablet(opened.value).shows("draw")
        opened.value.close()

    def follow(name):
        console.card().get_by_role("link", name=name).click()
        return Tablet(console.page)

    play_here()
    cache.clear()
    console.page.reload()
    expect(console.card().get_by_role("link", name="Back to the game")).to_be_visible()
    expect(console.card()).not_to_contain_text("No news")
    follow("Back to the game").shows("draw")

    console.page.goto(over_wifi(lesson.site) + url("console", lesson.session))
    tap(console.page, "Finish for today")
    tap(console.panel, "Finish")
    expect(console.card()).to_contain_text("Still to answer")
    screen = follow("Ask the closing questions")
    screen.settle()
    tap(screen.page, "Next")
    expect(screen.button("Yes")).to_be_visible()

    console.page.go_back()
    tap(console.page, "Carry on with this session")
    play_here()


def test_a_pause_tapped_offline_does_not_stop_a_class_that_she_has_resumed(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    lesson.tablet()
    lesson.teacher_does("start")
    phone = Console(new_page(viewport=PHONE), lesson)
    phone.page.context.set_offline(True)
    tap(phone.page, "Pause all")
    lesson.teacher_does("pause")
    lesson.teacher_does("resume")
    phone.page.context.set_offline(False)

    expect(phone.page.locator("#toast")).to_contain_text("took too long", timeout=15_000)
    expect(phone.card()).to_contain_text("Playing")


def test_last_weeks_console_offers_to_free_the_seats_and_seats_a_classmate(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    lesson.session.school_class.pupils.create(first_name="Di")
    tablet.hang_up()
    cache.clear()
    Session.objects.update(opened_at=timezone.now() - timedelta(days=7), address="")

    console = Console(new_page(viewport=PHONE), lesson)
    expect(console.page.locator("#left-over")).to_be_visible()
    assert violations(console.page) == []
    assert not scrolls_sideways(console.page)
    tap(console.page, "Carry on with this session")
    expect(console.seat("Ana")).to_have_accessible_name("Ana (Red): no tablet yet")
    expect(console.page.locator("#left-over")).to_be_hidden()

    tap(console.more(), "Di")
    expect(console.card()).to_contain_text("Waiting for a seat: Di.")


def test_a_colleagues_open_projector_drops_the_names_when_sharing_stops(
    lessons, new_page, outsider, client
):
    lesson = lessons.prepare(TRIO)
    school_class, site = lesson.session.school_class, over_wifi(lesson.site)
    school_class.colleagues.add(outsider)
    wall = new_page(viewport=LAPTOP)
    sign_in(wall, Client(), outsider, site)
    wall.goto(site + url("console", lesson.session))
    wall.goto(site + wall.get_by_role("link", name="Open the projector").get_attribute("href"))
    expect(wall.locator("body")).to_contain_text("Ana")

    client.force_login(lesson.teacher)
    client.post(url("unshare", school_class, outsider))
    expect(wall.locator("body")).not_to_contain_text("Ana", timeout=10_000)
