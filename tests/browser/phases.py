"""Every screen of a pupil's tablet, and the sizes that each must fit."""

from tests.browser.pages import PHONE, TABLET
from tests.browser.pupils import Tablet, has_moves, set_aids
from tests.lessons import phase

SIX = ["Ana", "Bo", "Cy", "Anne-Charlotte", "Mohammed", "Łucja"]
SIZES = [
    TABLET,
    {"width": 768, "height": 1024},
    {"width": 1280, "height": 800},
    PHONE,
    {"width": 844, "height": 390},
    {"width": 1920, "height": 1080},
]
# Buttons that are too small, too full, cut off or on top of the board, and a page that scrolls.
MISFITS = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  const arena = document.querySelector(".arena").getBoundingClientRect();
  for (const button of document.querySelectorAll("button, a")) {
    const box = button.getBoundingClientRect();
    const pane = button.closest(".list, .sheet-body")?.getBoundingClientRect() ?? box;
    if (getComputedStyle(button).visibility === "hidden" || pane.width < 2 || !box.width) continue;
    const inside = pane.left > -8 && pane.top >= 0
      && pane.right < innerWidth + 8 && pane.bottom <= innerHeight;
    const onBoard = button.closest(".actions") && pane.top < arena.bottom - 8
      && pane.left < arena.right - 8;
    const spills = [...button.children].some((part) => {
      const { left, right } = part.getBoundingClientRect();
      const inFlow = getComputedStyle(part).position !== "absolute" && right > left;
      return inFlow && (left < box.left - 2 || right > box.right + 2);
    });
    const small = Math.min(box.width, box.height) < 47.5;
    if (small || spills || !inside || onBoard) found.push(button.outerHTML);
  }
  return found.map((what) => `${innerWidth}x${innerHeight}: ${what.slice(0, 90)}`);
}"""


def must_give(scene):
    return {option["action"]["do"] for option in scene["options"]} == {"give"}


def every_phase(lessons, new_page, names):
    """Brings a tablet to each screen in turn. The last child is on another tablet."""
    lesson = lessons.prepare(names, goal=1)
    set_aids(lesson, *names, messages=True)
    tablet, other = Tablet.of(new_page(), lesson, *names[:-1]), lesson.tablet(names[-1])
    last = lesson.table().seats[-1].colour

    def reach(reached):
        tablet.reach(reached, other)

    yield tablet, "lobby"
    lesson.teacher_does("start")
    reach(phase("draw"))
    yield tablet, "draw"
    reach(phase("agree"))
    yield tablet, "agree"
    for sheet in ["How do I play?", "Settings", "Say it with a picture"]:
        tablet.button(sheet).press("Enter")
        yield tablet, sheet
        tablet.page.keyboard.press("Escape")
    tablet.page.mouse.click(1, 1)
    reach(lambda scene: scene["phase"] == "roll" and scene["player"] != last)
    yield tablet, "roll"
    reach(lambda scene: has_moves(3)(scene) and scene["player"] != last)
    tablet.choices.first.dispatch_event("click", {"detail": 1})
    yield tablet, "move"
    lesson.teacher_does("pause")
    tablet.shows("paused")
    yield tablet, "paused"
    lesson.teacher_does("resume")
    reach(lambda scene: has_moves(2)(scene) and scene["player"] == last)
    yield tablet, "a friend's move"
    reach(lambda scene: must_give(scene) and scene["player"] != last)
    yield tablet, "a forced gift"
    reach(phase("over"))
    yield tablet, "celebration"
    tablet.main.press("Enter")
    yield tablet, "question"
    lesson.teacher_does("finish")
    tablet.shows("finished")
    yield tablet, "finished"
