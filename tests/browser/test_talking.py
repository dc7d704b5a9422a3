"""What makes the children of one table talk, on one tablet or on several."""

import re

import pytest
from playwright.sync_api import expect

from classrooms.models import Kind
from tests.browser.pupils import Tablet, actions, has_moves, name_of, set_aids
from tests.lessons import TRIO, phase

TIP_IS_ON = """(pin, square) => {
  const { x, y } = pin.getPointAtLength(0).matrixTransform(pin.getScreenCTM());
  const box = document.querySelector(`[data-spot=${square}]`).getBoundingClientRect();
  return box.left < x && x < box.right && box.top < y && y < box.bottom;
}"""


@pytest.fixture
def apart(lessons, new_page):
    """Ana on one tablet; Bo and Cy on another."""
    lesson = lessons.prepare(TRIO)
    set_aids(lesson, "Ana", messages=True)
    ana = Tablet.of(new_page(has_touch=True), lesson, "Ana")
    friends = Tablet.of(new_page(has_touch=True), lesson, "Bo", "Cy")
    lesson.teacher_does("start")

    def reach(reached):
        friends.catch_up(ana.reach(reached, friends.twin))

    return lesson, ana, friends, reach


def choose(tablet, square):
    tablet.tap_square(square)
    tablet.take_a_go(lambda: tablet.tap_square(square))


def test_on_a_shared_tablet_each_of_a_trio_chooses_until_they_agree(table):
    lesson, tablet = table()
    tablet.reach(phase("agree"))

    for name, square in [("Ana", "r0"), ("Bo", "r8"), ("Cy", "r8")]:
        expect(tablet.prompt).to_have_text(f"{name}, where shall we meet?")
        choose(tablet, square)
    expect(tablet.prompt).to_have_text("Ana, talk to your friends and agree!")
    choose(tablet, "r8")

    assert lesson.table().game.position.towers[0].square == "r8"


def test_a_child_stays_on_one_card_until_it_is_settled_and_is_told_of_the_next(apart):
    _, ana, friends, reach = apart
    reach(phase("agree"))
    card = ana.page.locator(".debate")

    choose(ana, "r8")
    expect(ana.prompt).to_have_text("Ana, wait for your friends.")
    expect(friends.markers("badge")).to_have_count(1)
    choose(friends, "r0")
    expect(ana.prompt).to_have_text("Ana, talk to your friends and agree!")
    expect(card).to_have_attribute("data-key", "card-0")
    choose(ana, "r0")
    expect(ana.prompt).to_have_text("Ana, wait for your friends.")
    expect(friends.button("Ana chose it")).to_have_attribute("data-square", "r0")
    choose(friends, "r0")

    expect(ana.prompt).to_have_text("Next card! Ana, where shall we meet?")
    expect(card).to_have_attribute("data-key", "card-1")


@pytest.mark.parametrize("way", ["touch", "one-switch"])
def test_two_children_and_three_robots_settle_every_card_and_finish(lessons, new_page, way):
    lesson = lessons.prepare([*TRIO, "Di", "Ed"], level="classic")
    set_aids(lesson, "Ana", "Bo", input=way, scan_seconds=10)
    tablet = Tablet.of(new_page(has_touch=True), lesson, "Ana", "Bo")
    lesson.teacher_does("start")

    tablet.play_to_the_end(tablet.go_by_touch if way == "touch" else tablet.go_by_one_switch)

    assert lesson.table().game.position.finished


def test_the_roll_button_is_the_next_childs_and_shows_no_result(table):
    lesson, tablet = table()

    for colour, fill in [("red", "rgb(196, 16, 20)"), ("blue", "rgb(12, 84, 252)")]:
        tablet.reach(lambda scene, it=colour: (scene["phase"], scene["player"]) == ("roll", it))
        picture = lesson.pupil(name_of(lesson, colour)).picture
        expect(tablet.main.locator(f"use[href$=pupil-{picture}]")).to_be_visible()
        expect(tablet.main).to_have_css("background-color", fill)
        expect(tablet.page.locator(".main .die, .prompt .die")).to_have_text(["?", "?"])


def test_a_choice_shows_on_the_other_tablets_with_how_far_that_colour_has_to_go(apart):
    _, ana, friends, reach = apart
    reach(phase("agree"))

    choose(ana, "r8")

    badge = friends.markers("badge").and_(friends.page.locator(".red[data-square=r8]"))
    expect(badge).to_have_text("5")
    expect(friends.button("Ana chose it")).to_have_attribute("data-square", "r8")


def test_a_teammate_suggests_a_landing_and_the_mover_sees_who(apart):
    lesson, ana, friends, reach = apart
    reach(lambda scene: has_moves(2)(scene) and scene["player"] == "blue")
    square = ana.choices.last.get_attribute("data-key").split("-")[-1]

    ana.tap_square(square)

    pin = friends.markers("suggestion")
    expect(pin).to_have_attribute("data-square", square)
    expect(pin.locator("use")).to_have_attribute(
        "href", re.compile(f"#pupil-{lesson.pupil('Ana').picture}$")
    )
    assert pin.locator(".pin").evaluate(TIP_IS_ON, square)
    expect(friends.heard.last).to_contain_text("Ana suggests:")
    expect(friends.button("Suggest:")).to_have_count(0)
    assert lesson.table().events.filter(kind=Kind.SUGGESTED).count() == 1


def test_a_suggested_move_is_added_to_a_childs_fewer_choices(apart):
    _, ana, friends, reach = apart
    friends.twin.do("aids", by="blue", aids={"fewer": True})
    reach(lambda scene: has_moves(5)(scene) and scene["player"] == "blue")
    few = {choice.get_attribute("data-key") for choice in friends.choices.all()}
    ideas = [idea.get_attribute("data-key").removeprefix("suggest-") for idea in ana.choices.all()]
    idea = next(key for key in ideas if key not in few)

    ana.page.locator(f"[data-key=suggest-{idea}]").dispatch_event("click")

    expect(friends.button("Ana suggests it.")).to_have_attribute("data-key", idea)
    expect(friends.choices).to_have_count(len(few) + 1)


def test_a_teammate_who_could_reach_a_tower_asks_and_the_mover_gives(apart):
    lesson, ana, friends, reach = apart
    reach(
        lambda scene: any(
            option["action"].get("to") == "red" and option.get("effect")
            for option in scene["options"]
        )
    )
    expect(friends.button("Ask for the roll")).to_have_count(0)

    ana.button("Ana can reach a tower").tap()
    friends.button("Give the roll to Ana, who is asking for it").tap()
    friends.main.tap()

    expect(ana.prompt).to_contain_text("Ana, where will you go?")
    giver = name_of(lesson, actions(lesson, "give")[-1]["by"])
    expect(ana.prompt).to_contain_text(f"A gift from {giver}!")
    assert actions(lesson, "give")[-1]["to"] == "red"


def test_only_a_child_who_has_picture_messages_can_send_one(apart):
    _, ana, friends, _ = apart
    expect(friends.button("Say it with a picture")).to_have_count(0)

    ana.button("Say it with a picture").tap()
    ana.button("Thank you!").tap()

    expect(friends.page.locator(".bubble")).to_have_text("Thank you!")
    expect(friends.heard.last).to_have_text("Ana says: Thank you!")


def test_a_call_stays_raised_until_the_teacher_answers(table):
    lesson, tablet = table()

    tablet.button("Call the teacher").tap()
    expect(tablet.button("Call the teacher")).to_have_attribute("aria-pressed", "true")
    lesson.teacher_does("answer-call", table=lesson.table().pk)

    expect(tablet.button("Call the teacher")).to_have_attribute("aria-pressed", "false")


def test_the_prompt_turns_to_face_whoever_is_to_play(table):
    lesson, tablet = table()
    tablet.button("Settings").press("Enter")
    tablet.button("Turn to face the player").press("Enter")
    tablet.page.keyboard.press("Escape")
    facing, turns = tablet.page.locator(".facing"), set()

    for colour in ["red", "blue", "yellow"]:
        tablet.reach(lambda scene, it=colour: scene["player"] == it)
        expect(facing).to_contain_text(name_of(lesson, colour))
        turns.add(facing.evaluate("(it) => getComputedStyle(it).transform"))

    assert len(turns) == 3


def test_reaching_the_goal_is_celebrated_and_play_goes_on(table):
    _, tablet = table(goal=1)
    tablet.reach(lambda scene: any(not card["missing"] for card in scene["cards"]))

    expect(tablet.prompt).to_have_text("You reached your goal together!")
    tablet.button("Keep playing").tap()

    tablet.wait_for("state.acting")


def test_robots_are_shown_one_step_after_another(lessons, new_page):
    lesson = lessons.prepare(TRIO, mode="competitive")
    tablet = Tablet.of(new_page(has_touch=True), lesson, "Ana")
    lesson.teacher_does("start")
    tablet.reach(lambda it: it["roll"] in (1, 2, 3, 4, 5))

    tablet.take_a_go(tablet.go_by_touch)

    assert tablet.state["acting"] == "red"  # The robots have played already.
    expect(tablet.prompt).to_contain_text("Blue robot")
    expect(tablet.prompt).to_contain_text("Yellow robot")
    expect(tablet.prompt).to_have_text("Ana, roll the die!")


def test_a_shared_tablet_asks_each_child_first_in_turn(table):
    _, tablet = table(changes={"open_cards": 1})
    for card, name in enumerate(TRIO):
        tablet.reach(
            lambda scene, card=card: scene["phase"] == "agree" and len(scene["cards"]) == card + 1
        )
        expect(tablet.prompt).to_contain_text(f"{name}, where shall we meet?")
