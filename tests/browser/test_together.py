"""Secret cards, helping, taking a move back and finishing, as children meet them."""

from playwright.sync_api import expect

from tests.browser.pupils import actions, name_of, not_needed

SECRET = {"secret_cards": True}


def block(tablet, colour):
    return tablet.page.locator(".palette").get_by_role("button", name=colour)


def test_on_a_shared_tablet_the_card_shows_only_while_its_drawer_holds_it(table):
    lesson, tablet = table(changes=SECRET)
    face = tablet.page.get_by_role("img", name="Tower of")
    tablet.take_a_go(lambda: tablet.tap(tablet.main))
    position = lesson.table().game.position
    card, drawer = position.undrawn[0].colours, name_of(lesson, position.telling.teller)
    expect(tablet.prompt).to_contain_text(f"{drawer}, take the tablet")
    expect(face).to_have_count(0)

    tablet.tap(tablet.button("Look at it"))
    expect(face).to_have_count(1)
    tablet.tap(tablet.button("Hide it"))
    for colour in card[::-1]:
        expect(face).to_have_count(0)
        tablet.take_a_go(block(tablet, colour).click)
    expect(tablet.prompt).to_contain_text("Not the same yet")

    tablet.button("I’ll point").click()
    for colour in card:
        for asked in (drawer, "lay the block"):
            expect(tablet.prompt).to_contain_text(asked)
            expect(face).to_have_count(0)
            tablet.take_a_go(block(tablet, colour).click)
    expect(tablet.prompt).to_contain_text("The same tower!")


def test_a_child_with_switches_and_no_speech_shows_it_to_robots(table):
    lesson, tablet = table(["Ana"], {"input": "two-switches", "messages": True}, changes=SECRET)
    tablet.reach(lambda scene: scene["phase"] == "tell" and scene["telling"]["teller"] == "red")
    position = lesson.table().game.position
    for colour in position.undrawn[0].colours:
        expect(tablet.prompt).to_contain_text("show the robot")
        for _ in range(3):
            if tablet.page.locator(":focus").get_attribute("aria-label").lower() != colour:
                tablet.go_by_key("Space")
        tablet.take_a_go(lambda: tablet.go_by_key("Enter"))
    assert len(lesson.table().game.position.towers) == len(position.towers) + 1


def test_a_child_whom_no_tower_needs_gives_in_one_tap_and_is_thanked(table):
    lesson, tablet = table(changes={"open_cards": 1})
    tablet.reach(not_needed)
    gifts = len(actions(lesson, "give"))
    expect(tablet.prompt).to_contain_text("No tower needs your colour")
    tablet.take_a_go(lambda: tablet.tap(tablet.main))
    assert len(actions(lesson, "give")) == gifts + 1

    tablet.take_a_go(lambda: tablet.tap(tablet.button("Take back")))
    expect(tablet.prompt).to_contain_text("No tower needs your colour")
    tablet.take_a_go(lambda: tablet.tap(tablet.main))
    giver = name_of(lesson, actions(lesson, "give")[-1]["by"])
    expect(tablet.prompt).to_contain_text(f"A gift from {giver}!")
    tablet.tap(tablet.button("Say thank you"))
    expect(tablet.page.locator(".notices .portrait")).to_have_count(2)
    expect(tablet.page.get_by_role("log")).to_contain_text(f"Thank you, {giver}!")


def test_the_goal_outlasts_a_reload_and_finished_leads_to_the_questions(table):
    _, tablet = table(goal=1)
    tablet.reach(lambda _: tablet.twin.table["at_goal"])
    tablet.page.reload()
    expect(tablet.main).to_have_text("Finished")
    tablet.wait_for("!('playback' in state)")
    tablet.tap(tablet.main)
    tablet.shows("over")
    tablet.main.press("Enter")
    expect(tablet.prompt).to_contain_text("did the others listen")
