"""A child can tell who plays and what to do: names, moves, tips and the tutorial."""

from itertools import combinations
from math import cos, radians

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, TABLET
from tests.browser.phases import MISFITS, SIZES
from tests.browser.pupils import Tablet, has_moves
from tests.browser.school import CLASS
from tests.lessons import TRIO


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
        tip = hand.evaluate("({style}) => ['--x', '--y'].map((it) => style.getPropertyValue(it))")
        x, y = (float(pixels.removesuffix("px")) for pixels in tip)
        tablet.touch(x + (22 if taps % 2 else -22), y)  # Never a double tap.
        taps += 1
        assert taps <= 6

    expect(tablet.prompt).to_have_text("Well done! Now you know how to play.")
    tablet.main.tap()
    tablet.shows("waiting")
    assert lesson.table().game is None
