import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.art import COLOUR_NAMES
from tests.browser.pages import violations
from tests.browser.pupils import UNCLEAR_TIPS, Tablet, name_of
from tests.browser.school import play_by_touch
from tests.lessons import phase
from tests.reports.paper import text_of

PAIR = ["Ana", "Bo"]


def offers(effect):
    return lambda scene: any(option.get("effect") == effect for option in scene["options"])


def test_two_children_capture_by_touch_and_the_report_tells_the_result(
    lessons, new_page, client, teacher
):
    lesson = lessons.prepare(PAIR, mode="competitive")
    tablet = Tablet.of(new_page(has_touch=True), lesson)
    lesson.teacher_does("start")
    first = lesson.table().game.position.first
    expect(tablet.prompt).to_have_text(f"The card says: {name_of(lesson, first)} starts!")
    expect(tablet.page.locator(f".lot.{first}")).to_have_attribute("data-drawn", "")

    tablet.reach(offers("captures"))
    play_by_touch([tablet], until=lambda shown: shown.heard.filter(has_text="captures").count())
    tablet.reach(phase("over"))

    (winner,) = [name_of(lesson, colour) for colour in lesson.table().game.position.winners]
    expect(tablet.prompt).to_have_text(f"{winner} wins this time. Well played, everyone!")
    expect(tablet.page.locator(".party li")).to_have_text(PAIR)
    expect(tablet.page.locator(".party .winner")).to_have_text(winner)
    assert violations(tablet.page) == []

    client.force_login(teacher)
    report = text_of(client.get(reverse("reports:session_pdf", args=[lesson.session.pk])).content)
    assert f"Won by {winner}" in report
    assert "capture" in report.lower()


def test_landings_say_whether_they_capture_are_safe_or_go_home(table):
    _, tablet = table([*PAIR, "Cy", "Di"], mode="competitive")
    words = {"safe": "It is safe there.", "captures": "It captures ", "home": "its stack home!"}
    signs = {"safe": "shield", "captures": "capture", "home": "base"}

    for effect, said in words.items():
        tablet.reach(offers(effect))
        expect(tablet.button(said).first).to_be_attached()
        expect(
            tablet.page.locator(f".marker use[href$=icon-{signs[effect]}]").first
        ).to_be_visible()

    expect(tablet.markers("path").and_(tablet.page.locator(".faint")).first).to_be_attached()
    expect(tablet.page.get_by_role("img", name="Carries:").first).to_be_visible()
    assert violations(tablet.page) == []


def test_the_help_tells_the_rules_in_pictures(table):
    _, tablet = table(PAIR, mode="competitive")
    tablet.reach(offers("safe"))

    assert tablet.unclear_tips() == []
    tablet.button("How do I play?").click()
    expect(tablet.page.locator(".tips li").last).to_contain_text("To win")
    assert violations(tablet.page) == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_longest_help_fits_a_tablet_and_draws_no_house_for_a_base(table, language):
    _, tablet = table(PAIR, mode="competitive", language=language)

    tablet.page.locator("[data-key=help]").click()

    tips = tablet.page.locator(".tips li")
    expect(tips).to_have_count(7)
    expect(tips.last).to_be_in_viewport(ratio=1)
    expect(tips.locator("use[href$=icon-base]")).to_have_count(1)
    assert tips.evaluate_all(UNCLEAR_TIPS) == []


def test_prisoners_are_shown_and_a_child_who_is_out_sees_what_to_try(table):
    lesson, tablet = table(PAIR, mode="competitive")

    scene = tablet.reach(lambda scene: any(scene["prisoners"].values()))
    captor, held = next(item for item in scene["prisoners"].items() if item[1])
    camp = tablet.page.locator(f".camps > .{captor}")
    expect(camp.get_by_role("img", name=f"Prisoners: {COLOUR_NAMES[held[0]]}")).to_be_visible()

    scene = tablet.reach(lambda scene: any(out["spare"] for out in scene["out"].values()))
    (out,) = scene["out"]
    hope = f"{name_of(lesson, out)}, roll a six to get a new block!"
    expect(tablet.page.get_by_text(hope)).to_be_visible()


def test_a_capture_says_from_whom_and_a_roll_for_the_spare_says_that_it_failed(table):
    lesson, tablet = table([*PAIR, "Cy"], mode="competitive")

    scene = tablet.reach(offers("captures"))
    move = next(one["action"] for one in scene["options"] if one.get("effect") == "captures")
    rival = name_of(lesson, lesson.table().game.position.stacks[move["to"]][-1])
    expect(tablet.button(f"block from {rival}!").first).to_be_attached()

    tablet.reach(lambda scene: any(out["tries"] for out in scene["out"].values()))
    missed = tablet.heard.filter(has_text="No six, so no spare block this time.")
    expect(missed.first).to_be_attached()


def test_a_player_who_has_lost_the_spare_is_promised_nothing(table):
    _, tablet = table([*PAIR, "Cy", "Di"], mode="competitive")
    tablet.reach(
        lambda scene: (
            scene["phase"] == "roll" and any(not o["spare"] for o in scene["out"].values())
        )
    )
    expect(tablet.page.get_by_text("you have no block left in this game")).to_be_visible()
