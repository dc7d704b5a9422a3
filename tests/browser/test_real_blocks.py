"""Two lessons with real blocks, from the teacher's first page to her PDFs."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from classrooms import names
from classrooms.models import SchoolClass
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.browser.pupils import Tablet
from tests.browser.school import (
    CLASS,
    downloaded,
    follow,
    new_free_session,
    new_tab,
    printed,
    rows_of,
    submit,
)
from tests.browser.teachers import Console, tap
from tests.lessons import TRIO
from tests.reports.paper import text_of


@pytest.fixture(autouse=True)
def the_same_tables_and_dice(settings, monkeypatch):
    settings.GAME_SEED = "the box"
    monkeypatch.setattr("classrooms.preparing.tables.Random", lambda: Random(0))


def a_class(teacher, first_names):
    school_class, pupils = SchoolClass.objects.create(teacher=teacher, name="CP"), []
    for first_name in first_names:
        pupils.append(names.new_pupil(school_class, pupils, first_name))
        pupils[-1].save()
    return pupils


def she_prepares(phone, site, client, teacher):
    sign_in(phone, client, teacher, over_wifi(site))
    phone.goto(over_wifi(site))
    new_free_session(phone)
    phone.get_by_role("radio", name="Real blocks").check()
    submit(phone, "Form the tables")
    follow(phone, "Open the console")
    return Console(phone)


def she_downloads(phone):
    """The report, the spreadsheet's rows and the certificates."""
    report = downloaded(phone.get_by_role("link", name="Download the report"))
    follow(phone, re.compile("^Report"))
    rows = rows_of(downloaded(phone.get_by_role("link", name="Spreadsheet")))
    follow(phone, "Certificates")
    certificates = printed(phone.get_by_role("button", name="Open the PDF"))
    return text_of(report), rows, text_of(certificates)


def she_finishes(console):
    tap(console.page, "Finish for today")
    tap(console.panel, "Finish")
    expect(console.card()).to_contain_text("Finished for today")


def test_four_tables_and_only_her_phone(site, client, teacher, new_page):
    a_class(teacher, CLASS[:16])
    phone = new_page(viewport=PHONE, has_touch=True)
    console = she_prepares(phone, site, client, teacher)
    projector = new_tab(phone.get_by_role("link", name="Open the projector"))
    projector.set_viewport_size({"width": 1280, "height": 720})
    expect(projector.locator("#arrivals li")).to_have_count(16)
    tap(phone, "Start all")
    for number, built in [(1, 1), (1, 2), (2, 1), (3, 1), (4, 1)]:
        tap(console.card(number), "+1 tower")
        expect(console.card(number)).to_contain_text(f"{built} of 4 towers")
    tap(console.card(4), "Undo")
    expect(projector.locator("#skyline")).to_contain_text("4 towers")
    phone.set_viewport_size(PHONE | {"height": 2400})  # So that nothing is under the tiles.
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)
    phone.set_viewport_size(PHONE)

    she_finishes(console)
    tap(console.card(1), "Closing questions")
    for left in (4, 3, 2, 1):
        expect(console.panel).to_contain_text(f"Still to ask: {left}.")
        expect(console.panel.get_by_role("radio", checked=True)).to_have_count(0)
        console.panel.get_by_role("group", name="help each other").get_by_text("Yes").tap()
        tap(console.panel, "Next")
    expect(console.panel).to_contain_text("Everyone at this table has been asked.")
    console.panel.get_by_role("button", name="Close").last.tap()
    expect(projector.locator("#debrief")).to_contain_text("4 towers")

    report, rows, certificates = she_downloads(phone)
    assert "4 towers built with real blocks" in report
    assert report.count("This table had no screen.") == 4
    assert "of play" not in report
    towers = [row["Table"] for row in rows if row["Towers built"] == "1"]
    assert sorted(towers) == ["1", "1", "2", "3"]
    assert len([row for row in rows if row["Event"] == "assessed"]) == 12
    assert all(name in certificates for name in CLASS[:16])
    assert certificates.count("we built 2 towers") == 4
    assert certificates.count("We played Dé-bloc together!") == 4


class Dealer:
    """Ana and Cy touch the tablet. Bo has two switches, and never does."""

    def __init__(self, tablet):
        self.tablet, self.page = tablet, tablet.page

    @property
    def on_bo(self):
        return self.tablet.state.get("acting") == self.bo

    def press(self, name):
        button = self.page.locator(".actions, .stage").get_by_role("button", name=name).first
        expect(button).to_be_visible()
        if not self.on_bo:
            return self.tablet.tap(button)
        for _ in range(8):
            if button.evaluate("(it) => it === document.activeElement"):
                return self.tablet.go_by_key("Enter")
            self.tablet.go_by_key("Space")
        raise AssertionError(f"No switch reaches {name}.")

    def tell(self, *names):
        self.tablet.take_a_go(lambda: [self.press(name) for name in names])
        self.tablet.catch_up(self.tablet.state)

    def go_round_to_bo(self):
        while not self.on_bo:
            self.tell("Next")


def test_three_children_the_box_and_one_tablet(site, client, teacher, new_page):
    _, bo, _ = a_class(teacher, TRIO)
    bo.aids = {"input": "two-switches"}
    bo.save()
    console = she_prepares(new_page(viewport=PHONE, has_touch=True), site, client, teacher)
    place = bo.places.get()
    tablet = Tablet.join(new_page(has_touch=True), f"{site}/j/{place.table.code}", "Ana")
    dealer = Dealer(tablet)
    dealer.bo = place.colour
    tap(console.card(), "Start")
    tablet.shows("draw")

    dealer.tell("Take a card")
    assert tablet.unclear_tips() == []
    dealer.tell("We agree!")
    dealer.tell("We have our own card")
    dealer.tell("Skip")
    dealer.go_round_to_bo()
    assert (tablet.unclear_tips(), violations(tablet.page)) == ([], [])
    dealer.tell("Roll")
    expect(tablet.prompt).to_contain_text("Bo, move")
    dealer.tell("Give my roll", "Give the roll to Cy")
    expect(tablet.prompt).to_contain_text("Cy, move")
    dealer.tell("Tower built!", "Tower of")
    dealer.tell("Go back")
    expect(console.card()).to_contain_text("0 of 3 towers")
    tablet.page.reload()
    expect(tablet.prompt).to_contain_text("Cy, move")
    dealer.tell("Tower built!", "Tower of")
    dealer.tell("Take a card")
    dealer.tell("We agree!")
    dealer.go_round_to_bo()
    dealer.tell("Tower built!", "Tower of")
    expect(console.card()).to_contain_text("2 of 3 towers")
    tap(console.card(), "+1 tower")
    expect(tablet.prompt).to_have_text("Well done! You built 3 towers together.")

    dealer.press("Next")
    for _ in range(9):
        asked = tablet.prompt.inner_text()
        dealer.press("Yes")
        expect(tablet.prompt).not_to_have_text(asked)
    she_finishes(console)
    report, rows, certificates = she_downloads(console.page)
    assert "The table told its dealer of 2 finished towers." in report
    assert "The teacher counted 1 tower." in report
    assert "“we agree” for 2 of 3 cards" in report
    assert "It saw no move" in report
    told = [(row["Event"], row["Name"]) for row in rows if row["Event"] in ("roll", "give")]
    assert told == [("roll", "Bo"), ("give", "Bo")]
    assert certificates.count("we built 3 towers") == 3
