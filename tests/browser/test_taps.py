"""Small fingers on the glass: what counts as a tap, and how it is answered."""

import pytest
from playwright.sync_api import expect

from classrooms.models import Kind
from tests.browser.pupils import Tablet, actions, has_moves
from tests.lessons import TRIO, phase

# Whether the ring and a sheet are in the first frame after a touch.
WATCH_FIRST_FRAME = """() => {
  const shown = () => [".ripple.lit", "[role=dialog]"].map((it) => !!document.querySelector(it));
  window.firstFrame = new Promise((resolve) =>
    addEventListener("pointerdown", () => requestAnimationFrame(() => resolve(shown()))));
}"""
# A tablet so slow that the next frame never comes.
FREEZE = """() => {
  window.requestAnimationFrame = () => 0;
  window.clicked = [];
  addEventListener("click", ({ target }) => clicked.push(target.closest("button").dataset.key));
}"""
# A tablet's stylus sends touch events too. Whether the browser is left to click.
STYLUS = """(button) => {
  const how = { bubbles: true, cancelable: true, pointerType: "pen" };
  for (const it of ["pointerdown", "pointerup"]) button.dispatchEvent(new PointerEvent(it, how));
  return button.dispatchEvent(new TouchEvent("touchend", how));
}"""


class Glass:
    """Several fingers at once, which Playwright's own touch screen can't do."""

    def __init__(self, page):
        self.chromium = page.context.new_cdp_session(page)
        self.touches = {}

    def press(self, finger, point, radius=12):
        x, y = point
        self.touches[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", list(self.touches.values()))

    def lift(self, finger):
        self._send("touchEnd", [self.touches.pop(finger)])

    def _send(self, kind, points):
        self.chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize(
    ("motion", "calm"), [("no-preference", False), ("no-preference", True), ("reduce", False)]
)
def test_a_ring_answers_a_finger_as_it_lands_and_fades_only_where_motion_is_welcome(
    table, motion, calm
):
    _, tablet = table(aids={"calm": calm}, device={"reduced_motion": motion})
    tablet.page.evaluate(WATCH_FIRST_FRAME)

    Glass(tablet.page).press(1, tablet.point(tablet.button("Settings")))

    assert tablet.page.evaluate("firstFrame") == [True, False]
    fade = "0s" if calm or motion == "reduce" else "0.2s"
    expect(tablet.page.locator(".ripple:not(.lit)")).to_have_css("transition-duration", fade)


def test_a_flat_finger_acts_as_it_lifts(table):
    _, tablet = table()
    glass = Glass(tablet.page)

    glass.press(1, tablet.point(tablet.button("Settings")), radius=65)
    tablet.page.evaluate(FREEZE)
    glass.lift(1)

    assert tablet.page.evaluate("clicked") == ["settings"]


def test_taps_that_come_before_a_frame_are_neither_lost_nor_overtaken(table):
    _, tablet = table()
    points = [tablet.point(it) for it in (tablet.main, tablet.button("Settings"))]
    tablet.page.evaluate(FREEZE)

    for point in points:
        tablet.page.touchscreen.tap(*point)
    tablet.page.keyboard.press("Escape")

    assert tablet.page.evaluate("clicked") == ["draw-3", "settings"]
    assert tablet.page.get_by_role("dialog").count() == 0


def test_a_button_that_moves_from_under_a_finger_still_gets_its_tap(table):
    _, tablet = table()
    glass = Glass(tablet.page)
    tablet.page.evaluate(FREEZE)

    glass.press(1, tablet.point(tablet.button("Settings")))
    tablet.page.evaluate("document.querySelector('.tools').style.flexDirection = 'row-reverse'")
    glass.lift(1)

    assert tablet.page.evaluate("clicked") == ["settings"]


def test_a_stylus_clicks_even_just_after_a_finger(table):
    _, tablet = table()
    tablet.tap(tablet.button("Settings"))

    assert tablet.button("Back to the game").evaluate(STYLUS)


def test_a_double_tap_rolls_once_moves_once_and_does_not_zoom(table):
    lesson, tablet = table(device={"is_mobile": True})
    tablet.reach(phase("roll"))

    def double_tap(point):
        glass = Glass(tablet.page)
        gesture = {"x": point[0], "y": point[1], "tapCount": 2, "gestureSourceType": "touch"}
        glass.chromium.send("Input.synthesizeTapGesture", gesture)

    tablet.take_a_go(lambda: double_tap(tablet.point(tablet.main)))
    assert (len(actions(lesson, "roll")), actions(lesson, "move")) == (1, [])
    tablet.reach(has_moves(2))
    version, square = lesson.table().game.version, tablet.choices.first.get_attribute("data-square")
    tablet.take_a_go(lambda: double_tap(tablet.square(square)))

    assert lesson.table().game.version == version + 1
    assert tablet.page.evaluate("visualViewport.scale") == 1


def test_a_double_click_does_not_press_what_its_first_half_brought_up(table):
    lesson, tablet = table()
    tablet.page.mouse.move(*tablet.point(tablet.main))

    def click(count):
        tablet.page.mouse.down(click_count=count)
        tablet.page.mouse.up(click_count=count)

    tablet.take_a_go(lambda: click(1))
    click(2)

    assert "sent" not in tablet.state
    expect(tablet.main).to_have_text("Take a card")
    assert len(actions(lesson, "draw")) == 1


def test_a_resting_hand_neither_blocks_nor_confirms_a_move(table):
    lesson, tablet = table()
    tablet.reach(has_moves(2))
    landing = tablet.square(tablet.choices.first.get_attribute("data-square"))
    glass, version = Glass(tablet.page), lesson.table().game.version

    # Two fingers on one landing show its path, and no more.
    glass.press(1, landing)
    glass.press(2, (landing[0] + 6, landing[1]))
    glass.lift(2)
    glass.lift(1)
    expect(tablet.main).to_have_text("Go!")
    # A palm comes down on the main button, and lifts.
    glass.press(1, tablet.point(tablet.main), radius=115)
    glass.lift(1)
    assert "sent" not in tablet.state
    assert lesson.table().game.version == version
    # A finger confirms while a thumb holds the tablet.
    glass.press(1, (5, 400))
    glass.press(2, tablet.point(tablet.main))
    tablet.take_a_go(lambda: glass.lift(2))
    glass.lift(1)

    assert lesson.table().game.version == version + 1


def answers(lesson):
    said = lesson.table().events.filter(kind=Kind.ASSESSED)
    return [(event.data["question"], event.data["answer"]) for event in said]


def test_a_slow_double_tap_answers_no_unseen_question_and_an_answer_can_be_changed(table):
    lesson, tablet = table()
    page = tablet.page
    page.clock.install()
    lesson.teacher_does("finish")
    tablet.button("Next").click()
    yes = tablet.point(tablet.button("Yes"))
    tablet.settle()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)

    page.mouse.click(*yes)
    page.clock.run_for(200)
    expect(tablet.prompt).to_have_text("Ana, did you all help each other?")
    page.clock.run_for(450)
    page.mouse.click(*yes)
    page.keyboard.press("Enter")
    assert "sent" not in tablet.state
    page.clock.resume()

    tablet.button("Change my last answer").click()
    expect(tablet.prompt).to_have_text("Ana, did the others listen to you?")
    page.get_by_role("button", name="No", exact=True).click()
    expect(tablet.prompt).to_have_text("Ana, did you all help each other?")
    assert answers(lesson) == [("listened", "yes"), ("listened", "no")]


def test_a_lone_question_has_no_dots_and_can_be_gone_back_to_from_the_end(lessons, new_page):
    lesson = lessons.prepare(TRIO, mode="competitive")
    tablet = Tablet.of(new_page(), lesson, "Ana")
    lesson.teacher_does("start", robots=True)
    lesson.teacher_does("finish")
    tablet.button("Next").click()
    expect(tablet.prompt).to_have_text("Ana, did you like playing together?")
    expect(tablet.page.locator(".dots i")).to_have_count(0)

    for name in ["A little", "Change my last answer", "Yes"]:
        tablet.button(name).click()

    expect(tablet.prompt).to_have_text("That is all for today. Well played!")
    assert answers(lesson) == [("enjoyed", "partly"), ("enjoyed", "yes")]
