"""The bell, the closing questions and the debrief."""

from playwright.sync_api import expect

from debloc_site.demo import pupils
from tests.browser.reference_lesson.readings import position_on, towers_built
from tests.browser.school import CLASS, play_by_touch, screen
from tests.browser.teachers import tap
from tests.lessons import phase


def the_bell_rings(day):
    for number in day.room.tables:
        day.room.play(number, until=phase("over"))
    # Five games have just been played at a machine's pace, and her screens must catch up.
    for console in (day.console, day.phone):
        expect(console.cards.filter(has_text="Round over")).to_have_count(5, timeout=60_000)
    built = f"{towers_built(day)} towers"
    expect(day.wall.locator("#skyline p")).to_contain_text(built, timeout=60_000)
    play_by_touch(day.tablets, until=screen("move"))
    day.left_at = position_on(day.tablet)

    tap(day.phone.page, "Finish for today")
    tap(day.phone.panel, "Finish")
    expect(day.phone.panel).to_be_hidden()
    expect(day.tablet.prompt).to_have_text("That is all for today. Well played!")
    day.tablet.settle()
    day.tablet.main.press("Enter")
    expect(day.tablet.prompt).to_contain_text("did the others listen to you?")
    day.tablet.settle()
    day.tablet.button("Yes").press("Enter")
    expect(day.tablet.prompt).to_contain_text("did you all help each other?")
    for tablet in day.room.tablets:
        tablet.refresh()
        pupils.answer_questions(tablet, day.room.chance)


def she_leads_the_debrief_and_closes_the_laptop(day):
    expect(day.console.cards.filter(has_text="Finished for today")).to_have_count(6)
    debrief = day.wall.locator("#debrief")
    expect(debrief.locator(".built")).to_contain_text(f"{towers_built(day)} towers")
    expect(debrief.locator(".questions li").first).to_be_visible()
    assert not any(name in debrief.inner_text() for name in CLASS)

    for page in [*day.laptop.context.pages, day.phone.page, day.tablet.page]:
        page.goto("about:blank")
    day.running.close()
