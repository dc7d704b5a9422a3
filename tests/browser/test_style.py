from tests.browser.pupils import Tablet
from tests.lessons import TRIO

COLOURS = """(button) => {
  const { color, backgroundColor } = getComputedStyle(button);
  return [color, backgroundColor];
}"""


def test_a_button_under_the_mouse_keeps_the_colours_that_make_it_readable(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    tablet = Tablet.of(new_page(), lesson)
    lesson.teacher_does("start")
    tablet.wait_for("state.acting")
    tablet.page.mouse.move(0, 0)
    buttons = tablet.page.locator("button:visible").all()
    assert len(buttons) > 3

    for button in buttons:
        before = button.evaluate(COLOURS)
        button.hover()
        assert button.evaluate(COLOURS) == before
