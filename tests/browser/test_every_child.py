import re
from itertools import combinations
from math import cos, radians

import pytest
from playwright.sync_api import expect

from classrooms.models import Kind
from tests.browser.pages import PHONE, TABLET, violations
from tests.browser.pupils import Tablet, actions, has_moves, name_of, set_aids
from tests.browser.school import CLASS
from tests.lessons import TRIO, phase

SIX = ["Ana", "Bo", "Cy", "Anne-Charlotte", "Mohammed", "Łucja"]
SIZES = [
    TABLET,
    {"width": 768, "height": 1024},
    {"width": 1280, "height": 800},
    PHONE,
    {"width": 1920, "height": 1080},
]
# Buttons that are too small, cut off or on top of the board, and a page that scrolls.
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
    if (Math.min(box.width, box.height) < 47.5 || !inside || onBoard) found.push(button.outerHTML);
  }
  return found.map((what) => `${innerWidth}x${innerHeight}: ${what.slice(0, 90)}`);
}"""
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ lang: "en-GB", localService: LOCAL }],
    speak: ({ text }) => said.push(text),
  } });
"""


def test_a_table_finishes_a_game_by_touch_on_one_shared_tablet(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    page = new_page(has_touch=True, reduced_motion="no-preference")
    tablet = Tablet.join(page, lesson.site + lesson.link())
    lesson.teacher_does("start")

    tablet.play_to_the_end(tablet.go_by_touch)

    expect(tablet.prompt).to_have_text("Every tower is built. You all win!")
    expect(page.locator(".trophy .monument")).to_have_count(3)
    assert lesson.table().game.position.finished
    assert {choice["by"] for choice in actions(lesson, "choose")} == {"red", "blue", "yellow"}

    tablet.tap(tablet.main)
    for reached, answer in [(1, "Yes"), (2, "A little"), (3, "No")] * 3:
        expect(page.locator(".dots i")).to_have_count(3)
        expect(page.locator(".dots [data-reached]")).to_have_count(reached)
        asked = page.locator(".question").get_attribute("data-key")
        tablet.tap(page.locator(".answers").get_by_role("button", name=answer))
        page.locator(f".question[data-key='{asked}']").wait_for(state="detached")
    answers = lesson.table().events.filter(kind=Kind.ASSESSED)
    assert [event.data["answer"] for event in answers] == ["yes", "partly", "no"] * 3


def test_a_table_finishes_a_game_by_keyboard(table):
    lesson, tablet = table()

    tablet.play_to_the_end(lambda: tablet.go_by_key("Enter"))

    assert lesson.table().game.position.finished
    expect(tablet.button("Next")).to_be_focused()


def test_a_child_finishes_a_game_with_a_single_key(table):
    aids = {"input": "one-switch", "scan_seconds": 10, "fewer": True}
    lesson, tablet = table(aids=aids)

    tablet.play_to_the_end(lambda: tablet.go_by_key("Space"))

    assert lesson.table().game.position.finished


def test_one_switch_scans_every_choice_and_tool_and_comes_round_again(table):
    lesson, tablet = table(aids={"input": "one-switch", "scan_seconds": 0.3})
    tablet.page.evaluate(
        "window.lit = []; addEventListener('focusin', ({target}) => lit.push(target.dataset.key))"
    )

    tablet.page.wait_for_function("() => lit.filter((key) => key === 'help').length === 2")

    lit = tablet.page.evaluate("lit")
    assert lit[lit.index("help") :][:4] == ["help", "call-false", "settings", "draw-3"]
    assert actions(lesson, "draw") == []


def test_with_two_switches_space_moves_on_and_enter_chooses(table):
    lesson, tablet = table(aids={"input": "two-switches"})
    tablet.reach(has_moves(2))
    expect(tablet.page.locator(".awaiting")).to_have_text("Light up your choice, then choose it.")
    second = tablet.choices.nth(1).get_attribute("data-square")

    tablet.go_by_key("Space")
    expect(tablet.page.locator(".marker.chosen[data-kind=landing]")).to_have_attribute(
        "data-square", second
    )
    tablet.take_a_go(lambda: tablet.go_by_key("Enter"))

    assert actions(lesson, "move")[-1]["to"] == second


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


def test_axe_finds_nothing_in_any_phase(lessons, new_page):
    found = {name: violations(it.page) for it, name in every_phase(lessons, new_page, TRIO)}

    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("names", [TRIO, SIX], ids=len)
def test_every_phase_fits_every_screen_with_targets_of_48_pixels(lessons, new_page, names):
    misfits = []
    for tablet, name in every_phase(lessons, new_page, names):
        for size in SIZES:
            tablet.page.set_viewport_size(size)
            misfits += [f"{name} at {misfit}" for misfit in tablet.page.evaluate(MISFITS)]

    assert misfits == []


def test_every_tip_tells_its_sentence_in_several_pictures(lessons, new_page):
    for tablet, name in every_phase(lessons, new_page, TRIO):
        if not tablet.page.get_by_role("dialog").count():
            assert tablet.unclear_tips() == [], name


def test_large_text_and_high_contrast_still_fit(table):
    aids = {"large": True, "contrast": True, "patterns": True, "buttons": True}
    _, tablet = table(SIX, aids=aids)
    tablet.reach(has_moves(4))

    expect(tablet.page.locator("html")).to_have_css("font-size", "20px")
    expect(tablet.page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(tablet.page.locator(".board .block:not(.ghost) .pattern").first).to_be_visible()
    assert violations(tablet.page) == []
    for size in SIZES:
        tablet.page.set_viewport_size(size)
        assert tablet.page.evaluate(MISFITS) == []


def test_a_screen_reader_hears_each_event_once_and_tells_the_moves_apart(table):
    lesson, tablet = table()
    scene = tablet.reach(phase("roll"))
    name = name_of(lesson, scene["player"])

    tablet.take_a_go(tablet.go_by_touch)
    tablet.button("Call the teacher").click()  # Another view of the same position.
    expect(tablet.heard.last).to_have_text(f"{name} called the teacher.")

    face = actions(lesson, "roll")[0]["face"]
    assert tablet.heard.all_text_contents()[-4:-1] == [
        f"{name}, roll the die!",
        f"{name} rolls a {face}.",
        f"{name}, where will you go?",
    ]
    tablet.reach(has_moves(5))
    labels = [choice.get_attribute("aria-label") for choice in tablet.choices.all()]
    assert len(set(labels)) == len(labels)
    assert any(re.match(r"\d steps? (before|past) the \w+\.", label) for label in labels)
    assert all(re.search("The block starts|A block leaves your base", it) for it in labels)


@pytest.mark.parametrize(("pupils", "label"), [(5, "Adam and Elias"), (26, "Red team")])
def test_a_shared_seat_is_called_by_its_colour_beside_its_names(table, pupils, label):
    _, tablet = table(CLASS[:pupils], mode="competitive")

    tablet.reach(lambda scene: scene["phase"] == "roll" and scene["player"] == "red")

    expect(tablet.prompt).to_have_text("Red, roll the die!")
    expect(tablet.page.locator(".prompt .members bdi")).to_have_text(CLASS[:pupils:4])
    expect(tablet.page.locator(".camps > .red bdi")).to_have_text(label)
    tablet.take_a_go(tablet.go_by_touch)
    expect(tablet.heard.filter(has_text="Red rolls").first).to_be_attached()
    for size in SIZES:
        tablet.page.set_viewport_size(size)
        assert tablet.page.evaluate(MISFITS) == []


def test_moves_whose_landings_have_one_name_look_different(table):
    _, tablet = table(aids={"buttons": True})

    def has_namesakes(scene):
        names = [str(one["near"]) for one in scene["options"] if "near" in one]
        return len(set(names)) < len(names)

    tablet.reach(has_namesakes)

    faces = [words.inner_html() for words in tablet.choices.locator(".words").all()]
    assert len(set(faces)) == len(faces) > 1
    for size in [TABLET, PHONE]:
        tablet.page.set_viewport_size(size)
        expect(tablet.choices.locator("small .heading").first).to_be_visible()


def test_moves_that_part_only_at_their_last_step_have_arrows_and_names_that_part(table):
    _, tablet = table(aids={"buttons": True})

    def twins(scene):
        moves = [one for one in scene["options"] if len(one.get("path", [])) > 2]
        return [
            (one["action"], other["action"])
            for one, other in combinations(moves, 2)
            if (one["near"], one["path"][:-1]) == (other["near"], other["path"][:-1])
            and one["action"]["from"] == other["action"]["from"]
        ]

    moves = twins(tablet.reach(twins))[0]
    one, other = (
        tablet.page.locator(f"[data-key$='-{move['from']}-{move['to']}'] .heading").evaluate(
            "({ style }) => parseFloat(style.getPropertyValue('--angle'))"
        )
        for move in moves
    )

    assert cos(one - other) < cos(radians(60))
    names = [
        tablet.page.locator(f"[data-key$='-{move['from']}-{move['to']}'] .words").inner_text()
        for move in moves
    ]
    assert names[0] != names[1]


def test_six_names_are_shown_whole(table):
    _, tablet = table(["Anaïs", "Sacha", "Manon", "Aminata", "Mohamed", "Ethan"])
    cut = "(names) => names.filter((it) => it.scrollWidth > it.clientWidth).length"
    names = tablet.page.locator(".players bdi")
    expect(names).to_have_count(6)

    for size in SIZES[:3]:
        tablet.page.set_viewport_size(size)
        assert names.evaluate_all(cut) == 0


def test_six_cards_stay_readable_beside_a_long_list_of_choices(table):
    _, tablet = table(SIX, aids={"buttons": True}, level="classic")
    tablet.reach(has_moves(8))

    widths = [card.bounding_box()["width"] for card in tablet.page.locator(".hand .paper").all()]

    assert len(widths) == 6
    assert min(widths) >= 48


@pytest.mark.parametrize("local", [True, False])
def test_the_device_reads_aloud_only_with_a_voice_of_its_own(lessons, new_page, local):
    lesson, page = lessons.prepare(TRIO), new_page()
    page.add_init_script(VOICES.replace("LOCAL", str(local).lower()))
    set_aids(lesson, *TRIO, speech=True)
    tablet = Tablet.of(page, lesson)
    lesson.teacher_does("start")
    tablet.shows("draw")

    assert (tablet.prompt.text_content() in page.evaluate("said")) is local
    tablet.button("Settings").click()
    expect(tablet.button("this device has no voice")).to_have_count(0 if local else 1)


def test_fewer_choices_offers_at_most_three(table):
    _, tablet = table(aids={"fewer": True})
    tablet.reach(has_moves(6))

    assert 1 <= tablet.page.locator(".actions .choice").count() <= 3
    assert tablet.markers("landing").count() <= 3


def test_the_landings_pulse_as_one_until_one_is_picked(table):
    _, tablet = table(device={"reduced_motion": "no-preference"})
    tablet.reach(has_moves(3))
    pulses = "(markers) => markers.getAnimations({ subtree: true }).length"
    markers = tablet.page.locator(".markers")
    expect(markers.locator(".glows circle")).to_have_count(tablet.markers("landing").count())
    assert markers.evaluate(pulses) == 1

    tablet.tap_square(tablet.choices.first.get_attribute("data-square"))

    assert markers.evaluate(pulses) == 0


def test_calm_for_one_child_stills_and_silences_the_whole_tablet(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page(reduced_motion="no-preference")
    page.add_init_script("window.AudioContext = class { resume() { window.chimed = true; } }")
    tablet = Tablet.of(page, lesson)
    lesson.teacher_does("start")
    tablet.shows("draw")
    assert page.evaluate("[window.chimed, document.getAnimations().length > 0]") == [None, True]
    tablet.button("Settings").press("Enter")
    tablet.button("Sounds").press("Enter")
    tablet.button("Calm mode").press("Enter")
    expect(tablet.button("Calm mode")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    page.evaluate("window.chimed = false")

    tablet.take_a_go(lambda: tablet.go_by_key("Enter"))
    tablet.wait_for("!('playback' in state)")

    assert not lesson.pupil(name_of(lesson, tablet.state["acting"])).aids.get("calm")
    assert page.evaluate("[window.chimed, document.getAnimations().length]") == [False, 0]


def test_aids_and_language_follow_the_child_whose_go_it_is(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    words = {"%(name)s, roll the die!": "%(name)s, lance le dé !"}
    page.route("**/fr.json", lambda route: route.fulfill(json={"catalog": words}))
    tablet = Tablet.of(page, lesson)
    tablet.twin.do("aids", by="blue", aids={"large": True}, language="fr")
    lesson.teacher_does("start")

    def roll_of(colour):
        return lambda scene: scene["phase"] == "roll" and scene["player"] == colour

    tablet.reach(roll_of("blue"))
    expect(tablet.prompt).to_have_text("Bo, lance le dé !")
    expect(page.locator("html.large")).to_have_attribute("lang", "fr")
    tablet.reach(roll_of("yellow"))
    expect(tablet.prompt).to_have_text("Cy, roll the die!")
    expect(page.locator("html:not(.large)")).to_have_attribute("lang", "en")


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
        tip = hand.evaluate("({style}) => ['--x', '--y'].map((it) => style.getPropertyValue(it))")
        x, y = (float(pixels.removesuffix("px")) for pixels in tip)
        tablet.touch(x + (22 if taps % 2 else -22), y)  # Never a double tap.
        taps += 1
        assert taps <= 6

    expect(tablet.prompt).to_have_text("Well done! Now you know how to play.")
    tablet.main.tap()
    tablet.shows("waiting")
    assert lesson.table().game is None
