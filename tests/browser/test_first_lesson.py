"""From the QR code to the report, by clicks and touches alone."""

import json

from playwright.sync_api import expect

from games.engine.record import replay
from tests.browser.pages import over_wifi
from tests.browser.pupils import Tablet
from tests.browser.school import (
    downloaded,
    follow,
    new_free_session,
    play_by_touch,
    rows_of,
    screen,
    submit,
    type_her_password,
)
from tests.browser.teachers import LAPTOP, Console, scanned, tap
from tests.reports.paper import text_of

COLOURS = {"Léa": "red", "Bo": "blue", "Łucja": "yellow"}


def test_three_pupils_play_a_game_and_her_downloads_agree(site, teacher, settings, new_page):
    settings.GAME_SEED = "first lesson"
    console = she_opens_a_session(new_page(viewport=LAPTOP), site, teacher)
    tablets = [a_pupil_joins(console, new_page(has_touch=True), name) for name in COLOURS]

    tap(console.card(), "Start")
    tap(console.more().locator("section", has_text="Who draws"), "Łucja")
    console.close()
    expect(tablets[2].prompt).to_have_text("Łucja, pick a card!")
    for tablet in tablets[:2]:
        expect(tablet.prompt).to_have_text("Łucja is picking a card.")
    play_by_touch(tablets, until=screen("over"))
    expect(console.card()).to_contain_text("Every tower is built!")

    report, rows, record = she_downloads_everything(console.page)
    the_spreadsheet_tells_the_records_game(rows, record)
    the_report_counts_the_spreadsheets_rows(report, rows)


def she_opens_a_session(page, site, teacher):
    page.goto(over_wifi(site))
    type_her_password(page, teacher.username)
    new_free_session(page)
    page.get_by_label("Tables").fill("1")
    page.get_by_label("Players at a table").fill("3")
    submit(page, "Get the code")
    console = Console(page)
    expect(console.card()).to_contain_text("Nobody has joined yet.")
    return console


def a_pupil_joins(console, page, name):
    (link,) = scanned(console.page.get_by_label("QR code to join"))
    page.goto(link)
    page.get_by_label("What is your first name?").fill(name)
    submit(page, "Go!")
    seat = f"{name} ({COLOURS[name].title()}): connected"
    expect(console.seat(name)).to_have_accessible_name(seat)
    return Tablet(page)


def she_downloads_everything(page):
    report = downloaded(page.get_by_role("link", name="PDF"))
    follow(page, "Report")
    spreadsheet = downloaded(page.get_by_role("link", name="Spreadsheet"))
    page.locator(".more summary").first.click()
    record = downloaded(page.get_by_role("link", name="Game record"))
    rows = [row for row in rows_of(spreadsheet) if row["Log"] == "game"]
    return text_of(report), rows, json.loads(record)


def the_spreadsheet_tells_the_records_game(rows, record):
    actions, end = record["actions"], replay(record)
    assert end.over
    assert len(end.finished_towers) == sum(int(row["Towers built"]) for row in rows) == 3
    assert actions[:2] == [
        {"do": "designate", "by": "master", "player": "yellow"},
        {"do": "draw", "by": "yellow"},
    ]
    for row, action in zip(rows, actions, strict=True):
        assert (row["Event"], row["Colour"] or "master") == (action["do"], action["by"])
        assert row["Die"] == str(action.get("face", ""))
        assert COLOURS.get(row["Name"], "master") == action["by"]
        if action["do"] == "move":
            assert (row["From"], row["To"]) == (action["from"], action["to"])


def the_report_counts_the_spreadsheets_rows(report, rows):
    rolls, moves = ([row["Name"] for row in rows if row["Event"] == do] for do in ("roll", "move"))
    assert "3 of 3 towers" in report
    assert f"There were {len(rolls)} rolls" in report
    for name in COLOURS:
        counts = f"{rolls.count(name)} of {len(rolls)} {moves.count(name)} of {len(moves)}"
        assert f"{name} {counts}" in report
