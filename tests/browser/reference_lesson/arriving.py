"""The class comes in and joins, and the tables start."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.school import (
    follow,
    new_tab,
    play_by_touch,
    screen,
    submit,
    tap_names,
    type_her_password,
)
from tests.browser.teachers import Console, scanned, tap
from tests.lessons import phase


def she_opens_the_projector_and_her_phone(day):
    page = day.laptop
    follow(page, "Open the console")
    day.console = Console(page)
    day.wall = new_tab(page.get_by_role("link", name="Show it on the projector"))
    expect(day.wall.get_by_role("heading", name="Scan to play!")).to_be_visible()

    page.get_by_text("Open this console on my phone").click()
    day.phone = Console(day.new_page(viewport=PHONE, has_touch=True))
    day.phone.page.goto(*scanned(page.get_by_label("QR code of this console")))
    type_her_password(day.phone.page, "Marie")
    expect(day.phone.cards).to_have_count(6)


def one_pupil_is_absent_and_the_others_join(day):
    day.absent = day.seated[day.short].pop()
    tap(day.phone.page, "Pupils")
    tap(day.phone.panel, f"Absent: {day.absent}")
    day.phone.close()

    for number, names in day.seated.items():
        if number in (day.short, day.crowded):
            day.room.join(day.links[number], *names[:2])
            day.room.join(day.links[number], *names[2:])
        elif number != day.slow:
            day.room.join(day.links[number], *names)
    day.with_camera.goto(day.links[day.slow])
    day.tablets = [tap_names(day.with_camera, *day.seated[day.slow][:2]), without_a_camera(day)]

    assert len(day.room.tablets) + len(day.tablets) == 9
    expect(day.wall.locator("#arrivals .here")).to_have_count(25)


def without_a_camera(day):
    page = day.new_page(has_touch=True)
    address, code = day.links[day.slow].rsplit("/", 1)
    page.goto(address)
    page.get_by_label("Type your table’s code").fill(code.lower())
    submit(page, "Go!")
    return tap_names(page, *day.seated[day.slow][2:])


def a_pupil_at_the_wrong_table_is_moved(day):
    name = day.seated[day.crowded].pop()
    tap(day.phone.about(name), f"Table {day.host}")
    expect(day.phone.card(day.host)).to_contain_text(name)
    day.room.join(day.links[day.host], name, tablet=day.room.tables[day.host][0])
    expect(day.phone.card(day.host)).to_contain_text("5 of 5 players are here.")
    expect(day.phone.card(day.crowded)).to_contain_text("4 of 4 players are here.")


def she_starts_all_tables(day):
    tap(day.phone.page, "Start all")
    expect(day.phone.cards.filter(has_text="Playing")).to_have_count(6)
    expect(day.wall.locator("#boards .board").last).to_be_visible()
    for number in day.room.tables:
        day.room.play(number, until=phase("agree" if number == day.quarrelling else "move"))
    for tablet in day.tablets:
        tablet.shows("draw")
    play_by_touch(day.tablets, until=screen("roll"))
    expect(day.phone.card(day.slow)).to_contain_text("to roll.")


def the_absent_pupil_arrives(day):
    day.room.join(day.links[day.short], day.absent, tablet=day.room.tables[day.short][0])
    partner = day.seated[day.short][0]
    tap(day.phone.card(day.short), f"Seat {day.absent}")
    tap(day.phone.panel, f"Play with {partner}")
    pair = day.phone.card(day.short).get_by_role("button", name=partner)
    expect(pair).to_have_accessible_name(re.compile(f"{day.absent}.*: connected"))
