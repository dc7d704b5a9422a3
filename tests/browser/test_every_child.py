import json
import re

import pytest
from playwright.sync_api import expect

from classrooms.models import Kind
from tests.browser.pupils import Tablet, actions, has_moves, name_of, set_aids
from tests.lessons import TRIO, phase

VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => LISTED,
    speak: ({ text, voice }) => { said.push(text); window.speaker = voice.voiceURI; },
  } });
"""
# As Safari lists them: all are the default, and the jokes and Canada come first.
APPLE = {
    "com.apple.speech.synthesis.voice.Albert": "en-US",
    "com.apple.speech.synthesis.voice.BadNews": "en-US",
    "com.apple.voice.compact.en-AU.Karen": "en-AU",
    "com.apple.eloquence.en-GB.Grandpa": "en-GB",
    "com.apple.voice.compact.en-GB.Daniel": "en-GB",
    "com.apple.voice.compact.en-US.Samantha": "en-US",
    "com.apple.voice.compact.fr-CA.Amelie": "fr-CA",
    "com.apple.eloquence.fr-FR.Jacques": "fr-FR",
    "com.apple.voice.compact.fr-FR.Thomas": "fr-FR",
}


def give_voices(page, local=True):
    voices = [
        {"voiceURI": address, "lang": lang, "localService": local, "default": True}
        for address, lang in APPLE.items()
    ]
    page.add_init_script(VOICES.replace("LISTED", json.dumps(voices)))


def test_a_table_finishes_a_game_by_touch_on_one_shared_tablet(lessons, new_page):
    lesson = lessons.prepare(TRIO, challenge=False)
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


def test_a_child_finishes_a_game_with_a_single_key(table):
    aids = {"input": "one-switch", "scan_seconds": 10, "fewer": True}
    lesson, tablet = table(aids=aids)

    tablet.play_to_the_end(tablet.go_by_one_switch)

    assert lesson.table().game.position.finished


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
    expect(tablet.page.locator(".log > *").nth(-2).locator("p")).to_have_count(2)
    tablet.reach(has_moves(5))
    labels = [choice.get_attribute("aria-label") for choice in tablet.choices.all()]
    assert len(set(labels)) == len(labels)
    assert any(re.match(r"\d steps? (before|past) the \w+\.", label) for label in labels)
    assert all(re.search("The block starts|A block leaves your base", it) for it in labels)


@pytest.mark.parametrize("local", [True, False])
def test_the_device_reads_aloud_only_with_a_voice_of_its_own(lessons, new_page, local):
    lesson, page = lessons.prepare(TRIO), new_page()
    give_voices(page, local)
    set_aids(lesson, *TRIO, speech=True)
    tablet = Tablet.of(page, lesson)
    lesson.teacher_does("start")
    tablet.shows("draw")

    assert (tablet.prompt.text_content() in page.evaluate("said")) is local
    tablet.button("Settings").click()
    expect(tablet.button("this device has no voice")).to_have_count(0 if local else 1)


def test_the_voice_is_of_the_tablets_region_or_the_languages_home_and_no_joke(lessons, new_page):
    lesson = lessons.prepare(TRIO)
    set_aids(lesson, *TRIO, speech=True)
    twin, heard = lesson.tablet(), {}

    for language, locale in [("en", "en-US"), ("en", "fr-FR"), ("fr", "fr-BE"), ("fr", "fr-CA")]:
        twin.do("aids", by="red", aids={}, language=language)
        give_voices(page := new_page(locale=locale))
        Tablet.twin_of(twin, page, lesson)
        page.wait_for_function("(code) => window.speaker?.includes(`.${code}-`)", arg=language)
        heard[locale] = page.evaluate("speaker").rpartition(".")[2]

    assert heard == {"en-US": "Samantha", "fr-FR": "Daniel", "fr-BE": "Thomas", "fr-CA": "Amelie"}


def test_the_spoken_log_keeps_names_from_the_translator(table):
    lesson, tablet = table(["Rose", "Roseline", "Will"])
    tablet.reach(phase("roll"))

    for colour in ["red", "blue", "yellow"]:
        tablet.twin.do("call", by=colour, calling=True)
        name = name_of(lesson, colour)
        expect(tablet.heard.last).to_have_text(f"{name} called the teacher.")
        expect(tablet.heard.last.locator("[translate=no]")).to_have_text([name])
    left = """(log) => [...log.querySelectorAll("p")].flatMap((it) => [...it.childNodes])
      .filter((it) => it instanceof Text).map((it) => it.data).join()"""
    assert not re.search("Rose|Will", tablet.page.get_by_role("log").evaluate(left))


def test_fewer_choices_offers_at_most_three(table):
    _, tablet = table(aids={"fewer": True})
    tablet.reach(has_moves(6))

    assert 1 <= tablet.page.locator(".actions .choice").count() <= 3
    assert tablet.markers("landing").count() <= 3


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


def test_by_ear_and_switch_a_mission_says_its_rolls_and_lights_what_is_hinted(lessons, new_page):
    lesson, page = lessons.prepare(TRIO, mode="mission", mission=2), new_page()
    set_aids(lesson, *TRIO, input="two-switches", speech=True)
    give_voices(page)
    tablet, lit = Tablet.of(page, lesson), page.locator(":focus")
    lesson.teacher_does("start")
    page.wait_for_function("() => said.some((it) => it.endsWith('first! Bo: a 1. Cy: a 5.'))")
    tablet.go_by_key("Enter")
    page.wait_for_function("() => said.includes('Bo, where will you go? Bo: a 1.')")

    for _ in range(2):
        tablet.button("Hint").focus()
        tablet.take_a_go(lambda: tablet.go_by_key("Enter"))
    expect(tablet.prompt).to_contain_text("This roll is for Cy.")
    expect(lit).to_have_accessible_name(re.compile("Give the roll"))
    for following in re.compile("before the tree"), re.compile("past the tree"), "Hint":
        tablet.go_by_key("Space")
        expect(lit).to_have_accessible_name(following)
