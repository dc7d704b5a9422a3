"""A week later: the unfinished game, and the report."""

from playwright.sync_api import expect

from tests.browser.reference_lesson.readings import position_on, towers_built
from tests.browser.school import (
    CLASS,
    downloaded,
    follow,
    new_tab,
    printed,
    rows_of,
    submit,
    type_her_password,
)
from tests.browser.teachers import scanned, tap
from tests.reports.paper import text_of
from tests.site.processes import Server

NEXT_WEEKS_HOST = "library.test"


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
