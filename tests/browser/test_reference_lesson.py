"""A lesson for 26 pupils at six tables, with all that goes wrong in one.

The teacher does everything through her pages, on a `debloc serve` of her own. The slow table's two
tablets are in Chromium, and the seven others are socket clients.
"""

import re
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from classrooms.simulation import pupils
from games.models import Actor
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways
from tests.browser.pupils import Tablet
from tests.browser.school import (
    CLASS,
    Room,
    downloaded,
    follow,
    new_tab,
    play_by_touch,
    printed,
    rows_of,
    screen,
    submit,
    tap_names,
    type_her_password,
    whose_go,
)
from tests.browser.teachers import LAPTOP, Console, scanned, tap
from tests.lessons import phase
from tests.reports.paper import page_pictures, scan, text_of
from tests.site.processes import PASSWORD, Server

APART = ("Adam", "Basile")
NEXT_WEEKS_HOST = "library.test"
OFFLINE = ".bubble[data-kind=offline]"


@pytest.fixture
def day(tmp_path, new_page):
    """What the steps share: her site, her screens, the tablets, and who sits where."""
    with ExitStack() as running:
        server = running.enter_context(Server(tmp_path / "data", DEBLOC_GAME_SEED="reference"))
        room = running.enter_context(closing(Room(server.url)))
        laptop = new_page(viewport=LAPTOP)
        yield SimpleNamespace(
            running=running, server=server, room=room, new_page=new_page, laptop=laptop
        )


def test_the_reference_lesson(day):
    # 1
    she_imports_her_class(day)
    she_keeps_two_pupils_apart(day)
    the_site_forms_the_tables(day)
    she_eases_the_rules_for_one_child(day)
    she_tries_a_game_with_robots(day)
    she_checks_with_a_tablet_and_prints_the_tents(day)
    # 2
    she_opens_the_projector_and_her_phone(day)
    one_pupil_is_absent_and_the_others_join(day)
    a_pupil_at_the_wrong_table_is_moved(day)
    # 3
    she_starts_all_tables(day)
    the_absent_pupil_arrives(day)
    # 4
    the_wifi_drops(day)
    a_tablet_dies(day)
    # 5
    a_table_calls_and_she_undoes_a_mis_tap(day)
    she_settles_a_square(day)
    # 6
    a_robot_stands_in_for_a_pupil_at_the_nurses(day)
    # 7
    she_pauses_to_talk(day)
    she_eases_the_slow_tables_rules(day)
    # 8
    a_table_finishes_early_and_plays_a_harder_round(day)
    # 9
    the_bell_rings(day)
    she_leads_the_debrief_and_closes_the_laptop(day)
    # 10
    next_week_the_site_has_another_address(day)
    the_slow_table_resumes_where_it_stopped(day)
    she_prints_the_report(day)


def she_imports_her_class(day):
    page = day.laptop
    page.goto(over_wifi(day.server.welcome_link))
    page.locator("[name=username]").fill("Marie")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    submit(page, "Create my account")

    follow(page, "Add a class")
    export = "\r\n".join(["Nom;Prénom", *(f"DURAND;{name}" for name in CLASS)]).encode("cp1252")
    file = {"name": "CE2.csv", "mimeType": "text/csv", "buffer": export}
    page.get_by_label("Or choose a file").set_input_files(file)
    submit(page, "See the preview")
    expect(page.get_by_role("heading", name="26 pupils found")).to_be_visible()
    submit(page, "Save the class")


def she_keeps_two_pupils_apart(day):
    page = day.laptop
    page.get_by_text("Keep apart or together").click()
    page.get_by_label("This pupil").select_option(label=APART[0])
    page.get_by_label("And this one").select_option(label=APART[1])
    submit(page, "Remember this")


def the_site_forms_the_tables(day):
    page = day.laptop
    follow(page, "New session")
    page.get_by_label("Classic").check()
    submit(page, "Form the tables")

    cards = page.get_by_role("region", name="Table").all()
    day.seated = {n: card.locator(".pick bdi").all_inner_texts() for n, card in enumerate(cards, 1)}
    assert sorted(name for names in day.seated.values() for name in names) == CLASS
    assert sorted(map(len, day.seated.values())) == [4, 4, 4, 4, 5, 5]
    assert not any(set(APART) <= set(names) for names in day.seated.values())
    for card in cards:
        expect(card).to_contain_text(re.compile(r"\d+ to \d+ min"))
    by_size = sorted(day.seated, key=lambda number: len(day.seated[number]))
    day.quick, day.quarrelling, day.host, day.slow, day.short, day.crowded = by_size


def she_eases_the_rules_for_one_child(day):
    page, day.eased = day.laptop, day.seated[day.slow][0]
    page.get_by_text("Aids for a pupil").click()
    follow(page, day.eased)
    page.get_by_text("Aids and language").click()
    page.get_by_label("Easy landing").check()
    submit(page, "Save")


def she_tries_a_game_with_robots(day):
    page = day.laptop
    follow(page, "Dé-bloc")
    submit(page, "Try a game with robots")
    trial = Tablet(page)
    trial.wait_for("state.acting")
    trial.take_a_go(lambda: trial.go_by_key("Enter"))
    expect(trial.heard.filter(has_text="Robot").first).to_be_attached()
    follow(page, "Back to the console")
    follow(page, "Dé-bloc")


def she_checks_with_a_tablet_and_prints_the_tents(day):
    page = day.laptop
    follow(page, "Prepare")
    tents = page_pictures(printed(page.get_by_role("link", name="Table tents")))
    day.links = {number: scan(tent)[0] for number, tent in enumerate(tents, 1)}
    assert len(set(day.links.values())) == 6

    follow(page, "Check with a tablet")
    day.with_camera = day.new_page(has_touch=True)
    day.with_camera.goto(*scanned(page.get_by_label("QR code of the check")))
    expect(page.get_by_text("A tablet has reached the site")).to_be_visible()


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


def a_tablet_dies(day):
    day.tablets.pop().page.close()
    card, names = day.phone.card(day.slow), day.seated[day.slow]
    expect(card).to_contain_text(f"No news from the tablet of {names[2]} and {names[3]}.")
    tap(card, f"Share the tablet of {names[0]} and {names[1]}")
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


def position_on(tablet):
    """What is asked of whom, and where each block stands."""
    tablet.wait_for("state.acting && !('playback' in state)")
    places = "(all) => all.map((one) => `${one.classList} ${one.getAttribute('transform')}`).sort()"
    return tablet.prompt.inner_text(), tablet.page.locator(".board .block").evaluate_all(places)


def she_settles_a_square(day):
    (tablet,) = day.room.tables[day.quarrelling]
    scene = day.room.view(day.quarrelling)["game"]
    for index, colour in enumerate(scene["cards"][0]["colours"]):
        choices = [one["action"] for one in pupils.open_options(scene, [colour])]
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
    expect(card).to_contain_text("Teamwork, round 2")
    assert len(day.room.view(day.quick)["earlier"]) == 4


def the_bell_rings(day):
    for number in day.room.tables:
        day.room.play(number, until=phase("over"))
    play_by_touch(day.tablets, until=screen("move"))
    day.left_at = position_on(day.tablet)

    tap(day.phone.page, "Finish for today")
    tap(day.phone.panel, "Finish")
    expect(day.tablet.prompt).to_have_text("That is all for today. Well played!")
    day.tablet.main.press("Enter")
    expect(day.tablet.prompt).to_contain_text("did the others listen to you?")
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


def towers_built(day):
    """Five tables built all theirs, and one did so twice."""
    slow_tables = re.search(r"(\d) of 4 towers", day.console.card(day.slow).inner_text())
    return 4 + 4 + 4 + 4 + 5 + 4 + int(slow_tables[1])


def next_week_the_site_has_another_address(day):
    server = day.running.enter_context(Server(day.server.data))
    page, day.address = day.laptop, f"http://{NEXT_WEEKS_HOST}:{server.port}"
    page.goto(day.address)
    type_her_password(page, "Marie")
    expect(page.get_by_text("1 unfinished game")).to_be_visible()
    follow(page, "Carry on")
    tap(page, "Carry on with this session")
    expect(page.get_by_text("The site’s address has changed.")).to_be_visible()
    day.wall = new_tab(page.get_by_role("link", name="Show it on the projector"))
    expect(day.wall.get_by_role("heading", name="New codes today!")).to_be_visible()


def the_slow_table_resumes_where_it_stopped(day):
    (link,) = scanned(day.wall.get_by_label(f"QR code of table {day.slow}"))
    assert link.startswith(day.address)
    day.with_camera.goto(link)
    submit(day.with_camera, "The whole table on this tablet")
    card = day.console.card(day.slow)
    expect(card.get_by_role("button", name=": connected")).to_have_count(4)
    tap(card, "Resume")

    assert position_on(day.tablet) == day.left_at
    expect(card).to_contain_text("to play.")
    day.tablet.take_a_go(day.tablet.go_by_touch)
    expect(card).not_to_contain_text("to play.")


def she_prints_the_report(day):
    towers = towers_built(day)
    follow(day.laptop, "Report")
    report = text_of(printed(day.laptop.get_by_role("button", name="Open the PDF")))
    assert f"{towers} of 29" in report
    assert "Cooperative, Teamwork · 4 of 4 towers" in report
    assert "of 4 towers, unfinished" in report
    assert all(name in report for name in CLASS)

    rows = rows_of(downloaded(day.laptop.get_by_role("link", name="Spreadsheet")))
    game = [row for row in rows if row["Log"] == "game"]
    assert sum(int(row["Towers built"] or 0) for row in game) == towers
    assert [(row["Table"], row["Event"]) for row in game if row["Undone"] == "1"] == [
        (str(day.slow), "move")
    ]
    assert {row["Table"] for row in game if row["Chosen by"] == "robot"} == {str(day.host)}
    assert [row["Table"] for row in game if row["Event"] == "settle"] == [str(day.quarrelling)]
