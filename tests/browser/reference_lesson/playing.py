"""What goes wrong while the tables play, and what she does about it."""

import re

from playwright.sync_api import expect

from games.models import Actor
from games.robots.childlike import open_options
from tests.browser.pages import scrolls_sideways
from tests.browser.reference_lesson.readings import position_on
from tests.browser.school import play_by_touch, screen, whose_go
from tests.browser.teachers import tap
from tests.lessons import phase

OFFLINE = ".bubble[data-kind=offline]"


def the_wifi_drops(day):
    """For as long as it takes every screen to notice: after that, nothing more changes."""
    roller = whose_go(day.tablets)
    version = int(roller.state["version"])
    set_wifi(day, working=False)
    roller.go_by_touch()
    expect(roller.page.locator(OFFLINE)).to_be_visible()
    expect(day.phone.page.get_by_text("No connection.")).to_be_visible()
    expect(day.console.cards.filter(has_text="No news from")).to_have_count(6)

    set_wifi(day, working=True)
    for tablet in day.tablets:
        tablet.wait_for(f"state.version === '{version + 1}'")
    expect(day.phone.page.get_by_text("No connection.")).to_be_hidden()
    expect(day.console.cards.filter(has_text="No news from")).to_have_count(0)


def set_wifi(day, working):
    day.room.has_wifi = working
    for tablet in day.room.tablets:
        tablet.hang_up()
    for device in [day.phone, *day.tablets]:
        device.page.context.set_offline(not working)


def both(one, other):
    """Seats are dealt at random, and a tablet's pupils are named in the list's order."""
    return f"({one} and {other}|{other} and {one})"


def a_tablet_dies(day):
    day.tablets.pop().page.close()
    card, names = day.phone.card(day.slow), day.seated[day.slow]
    expect(card).to_contain_text(re.compile(f"No news from the tablet of {both(*names[2:])}"))
    tap(card, re.compile(f"^Share the tablet of {both(*names[:2])}$"))
    expect(card.get_by_role("button", name=": connected")).to_have_count(4)

    (day.tablet,) = day.tablets
    play_by_touch(day.tablets, until=screen("move", saying=names[3]))


def a_table_calls_and_she_undoes_a_mis_tap(day):
    before = position_on(day.tablet)
    day.tablet.take_a_go(day.tablet.go_by_touch)
    assert position_on(day.tablet) != before
    day.tablet.button("Call the teacher").tap()

    first = day.phone.cards.first
    expect(first).to_contain_text(re.compile(f"Table {day.slow}.*Help asked for"))
    assert not scrolls_sideways(day.phone.page)
    tap(first, "I’m coming")
    day.tablet.take_a_go(lambda: tap(day.phone.card(day.slow), "Undo"))
    assert position_on(day.tablet) == before


def she_settles_a_square(day):
    (tablet,) = day.room.tables[day.quarrelling]
    scene = day.room.view(day.quarrelling)["game"]
    for index, colour in enumerate(scene["cards"][0]["colours"]):
        choices = [one["action"] for one in open_options(scene, [colour])]
        wish = [choice for choice in choices if choice["card"] == 0][index]
        assert tablet.do("act", action=wish, **tablet.seen())["type"] == "done"
    assert len(set(tablet.table["game"]["cards"][0]["choices"].values())) == 3

    panel = day.phone.more(day.quarrelling)
    expect(panel.locator("[data-kind=badge]")).to_have_count(3)
    tap(panel.get_by_role("group").first, "the boat")
    day.phone.close()
    tablet.wait(lambda: tablet.table["game"]["cards"][0]["square"] == "r8")


def a_robot_stands_in_for_a_pupil_at_the_nurses(day):
    name = day.seated[day.host][0]

    def has_played(actor):
        return lambda scene: any(
            (step["action"]["by"], step["actor"]) == ("red", actor) for step in scene["recent"][-4:]
        )

    tap(day.phone.about(name), "A robot stands in")
    expect(day.phone.seat(name)).to_have_accessible_name(f"{name} (Red): a robot is playing")
    day.room.play(day.host, until=has_played(Actor.ROBOT))
    tap(day.phone.about(name), "Hand the seat back")
    expect(day.phone.seat(name)).to_have_accessible_name(f"{name} (Red): connected")
    day.room.play(day.host, until=has_played(Actor.HOLDER))


def she_pauses_to_talk(day):
    tap(day.phone.page, "Pause all")
    expect(day.tablet.prompt).to_have_text("The game is paused.")
    assert {day.room.view(number)["state"] for number in day.room.tables} == {"paused"}
    tap(day.phone.page, "Resume all")
    day.tablet.shows("move")


def she_eases_the_slow_tables_rules(day):
    panel = day.phone.more(day.slow)
    panel.get_by_text("Easy landing, pupil by pupil").click()
    eased = panel.locator("details").get_by_role("button", pressed=True)
    expect(eased).to_have_text([day.eased])
    tap(panel, "Make it as easy as possible")
    expect(panel).to_contain_text("as soon as this move is made")

    day.tablet.take_a_go(day.tablet.go_by_touch)
    expect(panel).not_to_contain_text("as soon as this move is made")
    expect(eased).to_have_text(day.seated[day.slow])
    day.phone.close()


def a_table_finishes_early_and_plays_a_harder_round(day):
    day.room.play(day.quick, until=phase("over"))
    card = day.phone.card(day.quick)
    expect(card).to_contain_text("4 of 4 towers")
    tap(card, "Next round: Teamwork")
    tap(day.phone.panel, "Start it now")
    expect(card).to_contain_text("Teamwork, round 2")
    assert len(day.room.view(day.quick)["earlier"]) == 4
