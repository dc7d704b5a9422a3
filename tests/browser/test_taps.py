"""Small fingers on the glass: what counts as a tap, and how it is answered."""

import pytest
from playwright.sync_api import expect

from tests.browser.pupils import NEXT_FRAME, actions, has_moves
from tests.lessons import phase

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
def test_a_ring_answers_a_tap_first_and_fades_only_where_motion_is_welcome(table, motion, calm):
    _, tablet = table(aids={"calm": calm}, device={"reduced_motion": motion})
    tablet.page.evaluate(WATCH_FIRST_FRAME)

    tablet.tap(tablet.button("Settings"))

    expect(tablet.page.get_by_role("dialog")).to_be_visible()
    assert tablet.page.evaluate("firstFrame") == [True, False]
    fade = "0s" if calm or motion == "reduce" else "0.2s"
    expect(tablet.page.locator(".ripple:not(.lit)")).to_have_css("transition-duration", fade)


def test_once_the_ring_shows_a_tap_acts_as_the_finger_lifts(table):
    _, tablet = table()
    glass = Glass(tablet.page)

    glass.press(1, tablet.point(tablet.button("Settings")))
    tablet.page.evaluate(NEXT_FRAME)
    tablet.page.evaluate(FREEZE)
    glass.lift(1)

    assert tablet.page.evaluate("clicked") == ["settings"]


def test_taps_that_wait_for_a_frame_are_neither_lost_nor_overtaken(table):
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
    point = tablet.point(tablet.button("Settings"))
    tablet.page.evaluate(FREEZE)

    tablet.page.touchscreen.tap(*point)
    tablet.page.evaluate("document.querySelector('.tools').style.flexDirection = 'row-reverse'")
    tablet.page.keyboard.press("Shift")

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
    glass.press(1, tablet.point(tablet.main), radius=70)
    glass.lift(1)
    assert "sent" not in tablet.state
    assert lesson.table().game.version == version
    # A finger confirms while a thumb holds the tablet.
    glass.press(1, (5, 400))
    glass.press(2, tablet.point(tablet.main))
    tablet.take_a_go(lambda: glass.lift(2))
    glass.lift(1)

    assert lesson.table().game.version == version + 1
