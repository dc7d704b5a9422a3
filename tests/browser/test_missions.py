"""Missions and the team's challenge, played on the glass."""

from playwright.sync_api import expect

from games.missions.solver import winning_plays
from tests.browser.pages import TABLET, violations
from tests.browser.phases import MISFITS, SIX, SIZES
from tests.browser.pupils import Tablet
from tests.browser.teachers import Console, tap
from tests.lessons import TRIO, phase


def faults(tablet):
    found = violations(tablet.page) + tablet.unclear_tips()
    for size in [*SIZES, TABLET]:
        tablet.page.set_viewport_size(size)
        found += tablet.page.evaluate(MISFITS)
    return found


def press(tablet, name):
    tablet.take_a_go(lambda: tablet.tap(tablet.button(name)))


def have_a_plan(tablet):
    tablet.tap(tablet.button("We have a plan"))
    tablet.wait_for("state.acting")


def follow_the_plan(lesson, tablet):
    while not (position := lesson.table().game.position).over:
        by, _, to = winning_plays(position)[0]
        tablet.wait_for("!('playback' in state)")
        if tablet.main.count():
            pass  # There is no other choice, or a hint has picked it.
        elif by == position.player:
            tablet.tap_square(to)
        else:
            tablet.tap(tablet.page.locator(f".gifts [data-key$={by}]"))
        tablet.take_a_go(lambda: tablet.tap(tablet.main))


def mission_table(lessons, page, names, number, **choices):
    lesson = lessons.prepare(names, mode="mission", mission=number, **choices)
    tablet = Tablet.of(page, lesson)
    lesson.teacher_does("start")
    tablet.shows("move")
    return lesson, tablet


def test_a_table_goes_wrong_is_led_back_wins_and_starts_the_next_mission(lessons, new_page):
    lesson, tablet = mission_table(lessons, new_page(has_touch=True), SIX, 2)
    expect(tablet.prompt).to_contain_text("Talk first!")
    expect(tablet.markers("landing")).to_have_count(0)
    have_a_plan(tablet)
    assert faults(tablet) == []

    while tablet.state["screen"] == "move":
        tablet.take_a_go(tablet.go_by_touch)
    expect(tablet.prompt).to_contain_text("No rolls are left")
    press(tablet, "Hint")
    expect(tablet.prompt).to_have_text("Two friends can swap their rolls.")
    press(tablet, "Hint")
    press(tablet, "Go back")
    follow_the_plan(lesson, tablet)

    expect(tablet.prompt).to_contain_text("Mission accomplished!")
    tablet.tap(tablet.button("Mission 3"))
    expect(tablet.page.locator(".roll-strip li")).to_have_count(3)


def test_no_teammate_is_told_that_the_roll_is_theirs_to_ask_for(lessons, new_page):
    lesson = lessons.prepare(TRIO, mode="mission", mission=1)
    twins = {lesson.pupil(name).places.get().colour: lesson.tablet(name) for name in TRIO}
    lesson.teacher_does("start")
    friend, *_ = lesson.table().game.position.could_use_roll()
    tablet = Tablet.twin_of(twins[friend], new_page(has_touch=True), lesson)

    tablet.tap(tablet.button("We have a plan"))

    expect(tablet.prompt).to_contain_text("is moving")
    expect(tablet.button("Ask for the roll")).to_have_count(0)


def test_the_jar_empties_and_is_hidden_by_the_teacher_or_for_calm(table, new_page):
    lesson, tablet = table()
    tablet.reach(phase("move"))
    jar = tablet.page.get_by_role("img", name="28 rolls are in the jar.")
    expect(jar).to_be_visible()

    console = Console(new_page(), lesson)
    console.more()
    tap(console.panel, "Team’s challenge")
    expect(jar).to_have_count(0)
    tap(console.panel, "Team’s challenge")
    expect(jar).to_be_visible()

    tablet.twin.do("aids", by="blue", aids={"calm": True})
    expect(jar).to_have_count(0)
