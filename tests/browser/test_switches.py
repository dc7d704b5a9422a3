"""A switch reaches any decision soon, and no press of it leaves a child stuck."""

import pytest
from playwright.sync_api import expect

from tests.browser.phases import MISFITS, SIX
from tests.browser.pupils import Tablet, actions, has_moves, name_of, not_needed, set_aids
from tests.lessons import TRIO, phase

LIT = "() => document.activeElement.dataset.key ?? document.activeElement.ariaLabel"
TWO = {"input": "two-switches"}


def one_round(tablet):
    """The stops that Space goes through, until the first is lit again."""
    stops = [tablet.page.evaluate(LIT)]
    while len(stops) < 20:
        tablet.page.keyboard.press("Space")
        if (lit := tablet.page.evaluate(LIT)) == stops[0]:
            break
        stops.append(lit)
    return stops


def choose(tablet, stop):
    for _ in range(one_round(tablet).index(stop)):
        tablet.page.keyboard.press("Space")
    tablet.go_by_key("Enter")


def test_the_teammates_square_comes_first_and_every_square_is_in_a_round_of_five(table):
    lesson, tablet = table(aids=TWO)
    scene = tablet.reach(phase("agree"))
    *_, friend = (it for it in scene["cards"][0]["colours"] if it != tablet.state["acting"])
    lesson.teacher_acts("choose", by=friend, card=0, square="w3")
    expect(tablet.choices.first).to_have_attribute("data-square", "w3")
    tablet.page.locator("[data-likely]").focus()

    rounds = []
    for _ in range(3):
        rounds.append(one_round(tablet))
        choose(tablet, "more")

    assert [len(stops) for stops in rounds] == [5, 5, 4]
    assert {tuple(stops[-2:]) for stops in rounds} == {("more", "Menu")}
    assert len({square for stops in rounds for square in stops[:-2]}) == 8
    tablet.take_a_go(lambda: tablet.go_by_key("Enter"))
    assert actions(lesson, "choose")[-1]["square"] == "w3"


def test_five_friends_to_give_to_are_one_stop_after_the_moves(table):
    lesson, tablet = table(SIX, aids=TWO)
    tablet.reach(lambda scene: has_moves(5)(scene) and str(scene["options"]).count("give") > 1)
    assert one_round(tablet)[3:] == ["more", "Give the roll", "Menu"]

    choose(tablet, "Give the roll")
    friend = tablet.page.evaluate(LIT).rpartition("-")[2]
    tablet.take_a_go(lambda: tablet.go_by_key("Enter"))

    assert actions(lesson, "give")[-1]["to"] == friend


def test_a_child_whom_no_tower_needs_finds_the_handiest_gift_first_and_the_menu_last(table):
    lesson, tablet = table(SIX, aids=TWO, changes={"open_cards": 1})
    tablet.reach(not_needed)
    expect(tablet.page.locator(".gifts [data-likely]")).to_be_focused()
    stops = one_round(tablet)
    assert (stops[1], stops[-1]) == ("Give the roll", "Menu")

    tablet.take_a_go(lambda: tablet.go_by_key("Enter"))

    assert actions(lesson, "give")[-1]["to"] == stops[0].rpartition("-")[2]


def test_the_dealer_asks_nothing_in_more_than_five_stops(table):
    _, tablet = table(SIX, aids=TWO, mode="real_blocks", changes={"open_cards": 6})
    while tablet.state["screen"] != "move":
        tablet.take_a_go(lambda: tablet.main.dispatch_event("click"))
        tablet.catch_up(tablet.state)
    assert [stop.partition("-")[0] for stop in one_round(tablet)] == [
        *("next", "roll", "give", "built", "Menu")
    ]

    for question, answers in [("give", 5), ("built", 6)]:
        choose(tablet, question)
        expect(tablet.page.locator(".which button")).to_have_count(answers)
        assert one_round(tablet)[2:] == ["cancel", "Menu"]
        assert tablet.page.evaluate(MISFITS) == []
        choose(tablet, "cancel")


def test_the_menu_goes_through_the_tools_once_and_returns_to_the_decision(table):
    lesson, tablet = table(aids={"input": "one-switch", "scan_seconds": 1})
    tablet.page.clock.install()
    tablet.page.reload()
    tablet.wait_for("state.acting")
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 5)
    tablet.page.get_by_role("group", name="Menu").focus()
    tablet.page.keyboard.press("Space")

    lit = [tablet.page.evaluate(LIT)]
    tablet.page.clock.run_for(500)
    for _ in range(6):
        tablet.page.clock.run_for(1000)
        lit.append(tablet.page.evaluate(LIT))

    assert lit == ["help", "call-false", "join", "settings", "draw-3", "Menu", "draw-3"]
    assert actions(lesson, "draw") == []


def test_between_goes_a_shared_tablet_listens_to_the_child_with_the_switch(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    set_aids(lesson, "Bo", **TWO)
    tablet, other = Tablet.of(new_page(), lesson, "Ana", "Bo"), lesson.tablet("Cy")
    lesson.teacher_does("start")
    tablet.reach(lambda scene: has_moves(2)(scene) and scene["player"] == "yellow", other)

    tablet.choices.first.focus()
    tablet.go_by_key("Enter")

    other.wait(lambda: other.table["talk"]["suggestions"])
    assert name_of(lesson, other.table["talk"]["suggestions"][0]["by"]) == "Bo"


@pytest.mark.parametrize("key", ["Space", "Enter"])
@pytest.mark.parametrize("slip", ["Touch or keyboard", "Two switches"])
def test_a_slip_onto_another_input_undoes_itself_however_she_presses(lessons, new_page, slip, key):
    lesson, page = lessons.prepare(TRIO), new_page()
    set_aids(lesson, "Ana", input="one-switch", scan_seconds=8)
    page.clock.install()
    tablet = Tablet.of(page, lesson, "Ana")
    tablet.button("Settings").click()

    tablet.button(slip).press(key)
    expect(tablet.button("No, go back")).to_be_focused()
    tablet.go_by_key(key)
    page.clock.fast_forward(51_000)

    expect(tablet.button("One switch")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("html.switches")).to_be_attached()
    assert lesson.pupil("Ana").aids["input"] == "one-switch"


def test_a_new_input_is_saved_once_it_has_been_used_to_say_yes(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    tablet = Tablet.of(new_page(has_touch=True), lesson, "Ana")
    tablet.tap(tablet.button("Settings"))
    tablet.tap(tablet.button("Two switches"))

    tablet.tap(tablet.button("Yes, keep it"))
    assert "input" not in lesson.pupil("Ana").aids
    tablet.button("No, go back").focus()
    choose(tablet, "keep")

    tablet.twin.wait(lambda: tablet.twin.mine["seats"]["red"]["aids"]["input"] == "two-switches")
    expect(tablet.button("Two switches")).to_have_attribute("aria-pressed", "true")
    assert len(one_round(tablet)) == 4


def test_a_stray_tap_on_a_flag_changes_no_language(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    page.clock.install()
    tablet = Tablet.of(page, lesson, "Ana")
    tablet.button("Settings").click()

    tablet.button("Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.clock.fast_forward(21_000)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert lesson.pupil("Ana").language == ""

    tablet.button("Français").click()
    tablet.button("Oui, je garde").click()
    tablet.twin.wait(lambda: tablet.twin.mine["seats"]["red"]["language"] == "fr")
