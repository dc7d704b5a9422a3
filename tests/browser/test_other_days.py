"""Two days without tablets: the whole class on one screen, and a small group with its aide."""

import pytest
from playwright.sync_api import expect

from tests.browser.pupils import Tablet
from tests.browser.school import (
    CLASS,
    downloaded,
    follow,
    new_free_session,
    play_by_touch,
    rows_of,
    submit,
    type_her_password,
)
from tests.browser.teachers import LAPTOP, Console
from tests.lessons import make_session


@pytest.fixture
def laptop(site, teacher, settings, new_page):
    """A touch screen, on a computer that needs no network."""
    settings.GAME_SEED = "other days"
    page = new_page(viewport=LAPTOP, has_touch=True)
    page.goto(site)
    type_her_password(page, teacher.username)
    return page


def test_with_one_screen_the_class_plays_as_teams(laptop, teacher):
    page = laptop
    make_session(teacher, CLASS)
    page.reload()
    new_free_session(page)
    page.get_by_label("Players at a table").fill("3")
    page.get_by_label("One screen").check()
    submit(page, "Form the tables")

    moves = they_build_one_tower_on_her_screen(page)

    assert {move["Chosen by"] for move in moves} == {"team"}
    teams = {move["Name"] for move in moves}
    assert len(teams) == 3
    assert sorted(", ".join(teams).split(", ")) == CLASS


def test_two_children_and_their_aide_build_one_tower(laptop, teacher):
    page = laptop
    school_class = make_session(teacher, ["Ana", "Bo", "Cy", "Di"]).school_class
    page.reload()
    follow(page, school_class.name)
    she_sets_up_a_small_group(page)

    moves = they_build_one_tower_on_her_screen(page)

    assert {(move["Name"], move["Chosen by"], move["With help"]) for move in moves} == {
        ("Ana", "pupil", "1"),
        ("Bo", "pupil", "0"),
        ("Samira", "adult", "0"),
    }


def she_sets_up_a_small_group(page):
    page.get_by_text("Add a pupil or an adult").click()
    page.get_by_label("First name").fill("Samira")
    page.locator("[name=adult]").check()
    submit(page, "Add")
    follow(page, "Ana")
    page.get_by_text("Aids and language").click()
    page.get_by_label("An adult taps").check()
    submit(page, "Save")

    follow(page, "Prepare")
    for name in ("Ana", "Bo", "Samira"):
        page.get_by_role("checkbox", name=name).check()
    page.once("dialog", lambda question: question.accept())
    submit(page, "Only these play")


def they_build_one_tower_on_her_screen(page):
    """From the page of the tables. Returns the spreadsheet's moves."""
    follow(page, "Discovery")
    page.get_by_label("Goal").select_option("1")
    submit(page, "Save")
    submit(page, "Play on this screen")
    play_by_touch([Tablet(page)], until=lambda shown: "your goal" in shown.prompt.inner_text())

    expect(page.get_by_text("Back to the console")).to_be_visible()
    expect(page.get_by_role("button", name="Call the teacher")).to_have_count(0)
    follow(page, "Back to the console")
    expect(Console(page).card()).to_contain_text("Goal reached")
    follow(page, "Report")
    rows = rows_of(downloaded(page.get_by_role("link", name="Spreadsheet")))
    return [row for row in rows if row["Event"] == "move"]
