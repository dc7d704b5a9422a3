"""The evening before, and the check at school."""

import re

from playwright.sync_api import expect

from tests.browser.pages import over_wifi
from tests.browser.pupils import Tablet
from tests.browser.school import CLASS, follow, new_free_session, printed, submit
from tests.browser.teachers import scanned
from tests.reports.paper import page_pictures, scan
from tests.site.processes import PASSWORD

APART = ("Adam", "Basile")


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
    new_free_session(page)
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
    expect(page.get_by_text("A tablet has reached the site. You")).to_be_visible()
