"""A child can tell who plays and what to do: names, moves, tips and the tutorial."""

import re
from itertools import combinations
from math import atan2, cos, radians

import pytest
from playwright.sync_api import expect

from classrooms.privacy.erasing import erase_pupil
from tests.browser.phases import MISFITS, SIZES
from tests.browser.pupils import Tablet, actions, has_moves, landings
from tests.browser.school import CLASS
from tests.lessons import TRIO

IN_ONE_FRAME = """(taps) => taps.forEach(([clientX, clientY]) => document
  .elementFromPoint(clientX, clientY)
  .dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY })))"""
COVERS_THE_WAY_OUT = """(hand) => {
  const [one, other] = [hand, document.querySelector("[data-key=quit]")]
    .map((it) => it.getBoundingClientRect());
  return one.left < other.right && other.left < one.right
    && one.top < other.bottom && other.top < one.bottom;
}"""


@pytest.mark.parametrize(("pupils", "label"), [(5, "Adam and Elias"), (26, "Red team")])
def test_a_shared_seat_is_called_by_its_colour_beside_its_names(table, pupils, label):
    lesson, tablet = table(CLASS[:pupils], mode="competitive")

    tablet.reach(lambda scene: scene["phase"] == "roll" and scene["player"] == "red")

    expect(tablet.prompt).to_have_text("Red, roll the die!")
    expect(tablet.page.locator(".prompt .members bdi")).to_have_text(CLASS[:pupils:4])
    expect(tablet.page.locator(".camps > .red bdi")).to_have_text(label)
    tablet.take_a_go(tablet.go_by_touch)
    expect(tablet.heard.filter(has_text="Red rolls").first).to_be_attached()
    for size in SIZES:
        tablet.page.set_viewport_size(size)
        assert tablet.page.evaluate(MISFITS) == []

    lesson.teacher_does("finish")
    erase_pupil(lesson.pupil("Adam"))
    expect(tablet.page.get_by_role("listitem").first).to_have_text(label.removeprefix("Adam and "))


def test_a_move_is_a_picture_of_the_block_on_its_side_of_the_nearest_landmark(table):
    _, tablet = table(aids={"buttons": True})

    def namesakes(scene):
        moves = [one for one in scene["options"] if one.get("near", {}).get("steps")]
        return [
            (one, other)
            for one, other in combinations(moves, 2)
            if one["near"] == other["near"] and one["action"]["to"] != other["action"]["to"]
        ]

    for move in namesakes(tablet.reach(namesakes))[0]:
        start, landing = move["action"]["from"], move["action"]["to"]
        landmark = f"[href$=square-{move['near']['picture']}]"
        choice = tablet.page.locator(f"[data-key$='-{start}-{landing}']")
        on_board = bearing(
            tablet.point(tablet.page.locator(f".empty-board {landmark}")), tablet.square(landing)
        )
        pictured = bearing(*(tablet.point(choice.locator(it)) for it in [landmark, ".block"]))
        assert cos(on_board - pictured) > cos(radians(20))
        expect(choice.locator(".square circle")).to_have_count(move["near"]["steps"] - 1)
    assert not re.search("[a-z]", "".join(tablet.choices.all_text_contents()))
    assert len({choice.inner_html() for choice in tablet.choices.all()}) == tablet.choices.count()


def bearing(start, end):
    return atan2(end[1] - start[1], end[0] - start[0])


def pick_one_of_two(tablet):
    """Returns the scene, and the landing that is not picked."""
    scene = tablet.reach(has_moves(2))
    first, second, *_ = landings(scene)
    tablet.tap_square(first)
    expect(tablet.main).to_be_visible()
    return scene, second


def test_go_never_confirms_an_earlier_pick_than_the_path_on_show(table):
    lesson, tablet = table()
    _, second = pick_one_of_two(tablet)

    tablet.page.evaluate(IN_ONE_FRAME, [tablet.square(second), tablet.point(tablet.main)])

    expect(tablet.page.locator(".choice[aria-pressed]")).to_have_attribute("data-square", second)
    tablet.take_a_go(lambda: tablet.tap(tablet.main))
    assert actions(lesson, "move")[-1]["to"] == second


def test_a_double_tap_within_a_frame_shows_that_move_alone_until_it_is_answered(table):
    lesson, tablet = table()
    scene, second = pick_one_of_two(tablet)
    shown = f"""(taps) => {{
      ({IN_ONE_FRAME})(taps);
      const picked = document.querySelectorAll(".chosen[data-kind=landing], .choice[aria-pressed]");
      return [...picked].map(({{ dataset }}) => dataset.square);
    }}"""

    assert tablet.page.evaluate(shown, [tablet.square(second)] * 2) == [second, second]

    tablet.wait_for(f"state.version !== '{scene['version']}'")
    assert actions(lesson, "move")[-1]["to"] == second


def test_a_button_of_the_list_takes_two_taps_in_a_row_however_fast(table):
    lesson, tablet = table(aids={"buttons": True})
    version = tablet.reach(has_moves(2))["version"]
    first, second = tablet.choices.first, tablet.choices.last
    square = second.get_attribute("data-square")
    tablet.tap(first)
    expect(first).to_have_attribute("aria-pressed", "true")

    tablet.page.evaluate(IN_ONE_FRAME, [tablet.point(second), tablet.point(first)])

    assert ("sent" in tablet.state, tablet.state["version"]) == (False, str(version))
    expect(first).to_have_attribute("aria-pressed", "true")
    tablet.take_a_go(lambda: tablet.page.evaluate(IN_ONE_FRAME, [tablet.point(second)] * 2))
    assert actions(lesson, "move")[-1]["to"] == square


def test_the_picked_landing_lies_over_its_neighbours(table):
    _, tablet = table()
    tablet.reach(has_moves(3))
    square = tablet.markers("landing").first.get_attribute("data-square")

    tablet.tap_square(square)

    expect(tablet.main).to_be_visible()
    expect(tablet.markers("landing").last).to_have_attribute("data-square", square)


def test_the_landings_pulse_as_one_until_one_is_picked(table):
    _, tablet = table(device={"reduced_motion": "no-preference"})
    tablet.reach(has_moves(3))
    pulses = "(markers) => markers.getAnimations({ subtree: true }).length"
    markers = tablet.page.locator(".markers")
    expect(markers.locator(".glows circle")).to_have_count(tablet.markers("landing").count())
    assert markers.evaluate(pulses) == 1

    tablet.tap_square(tablet.choices.first.get_attribute("data-square"))

    assert markers.evaluate(pulses) == 0


def test_each_language_has_a_picture_of_its_own(table, settings):
    _, tablet = table()

    tablet.button("Settings").click()

    for code, name in settings.LANGUAGES:
        expect(tablet.button(name).locator("use").first).to_have_attribute("href", f"#flag-{code}")
        expect(tablet.page.locator(f"symbol#flag-{code}")).to_be_attached()


@pytest.mark.parametrize("mode", ["cooperative", "competitive"])
def test_the_tutorial_is_played_by_following_the_hand_and_records_nothing(lessons, new_page, mode):
    lesson = lessons.prepare(TRIO, mode=mode)
    tablet = Tablet.of(new_page(has_touch=True), lesson, "Ana")
    tablet.button("Learn to play").tap()

    hand, taps = tablet.page.locator(".pointer"), 0
    while tablet.state["screen"] != "over":
        hand.wait_for()
        assert not hand.locator(".picture").evaluate(COVERS_THE_WAY_OUT)
        tip = hand.evaluate("({style}) => ['--x', '--y'].map((it) => style.getPropertyValue(it))")
        x, y = (float(pixels.removesuffix("px")) for pixels in tip)
        tablet.touch(x + (22 if taps % 2 else -22), y)  # Never a double tap.
        taps += 1
        assert taps <= 6

    expect(tablet.prompt).to_have_text("Well done! Now you know how to play.")
    tablet.main.tap()
    tablet.shows("waiting")
    assert lesson.table().game is None
