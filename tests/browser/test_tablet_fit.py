"""The pupil's screen fits every size, with nothing cut or too small."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, TABLET, violations
from tests.browser.phases import MISFITS, SIX, SIZES, every_phase
from tests.browser.pupils import has_moves
from tests.lessons import TRIO, phase

CUT = """(names) => names
  .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 4)
  .map((it) => it.textContent)"""


@pytest.mark.parametrize("names", [TRIO, SIX], ids=len)
def test_every_phase_fits_every_screen_passes_axe_and_has_clear_tips(lessons, new_page, names):
    faults = []
    for tablet, name in every_phase(lessons, new_page, names):
        found = []
        if names == TRIO:  # More players change only what has to fit.
            tablet.page.set_viewport_size(TABLET)
            found += violations(tablet.page)
            if not tablet.page.get_by_role("dialog").count():
                found += tablet.unclear_tips()
        for size in SIZES:
            tablet.page.set_viewport_size(size)
            found += tablet.page.evaluate(MISFITS)
        faults += [f"{name}: {fault}" for fault in found]

    assert faults == []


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


def test_six_names_are_shown_whole(table):
    _, tablet = table(["Anaïs", "Sacha", "Manon", "Aminata", "Mohamed", "Ethan"])
    names = tablet.page.locator(".players bdi")
    expect(names).to_have_count(6)

    for size in SIZES[:3]:
        tablet.page.set_viewport_size(size)
        assert names.evaluate_all(CUT) == []


def test_six_cards_stay_readable_beside_a_long_list_of_choices(table):
    _, tablet = table(SIX, aids={"buttons": True}, level="classic")
    tablet.reach(has_moves(8))

    cards = tablet.page.locator(".hand .paper")
    expect(cards).to_have_count(6)

    for size in [TABLET, PHONE, {"width": 844, "height": 390}]:
        tablet.page.set_viewport_size(size)
        assert min(card.bounding_box()["width"] for card in cards.all()) >= 48, size


def test_with_large_text_all_eight_squares_to_agree_on_are_in_sight(table):
    _, tablet = table(SIX, aids={"large": True, "buttons": True, "messages": True})
    tablet.reach(phase("agree"))
    expect(tablet.choices).to_have_count(8)

    for size in SIZES:
        tablet.page.set_viewport_size(size)
        assert tablet.page.evaluate(MISFITS) == []
        expect(tablet.choices.last).to_be_in_viewport(ratio=0.99)


def test_captured_blocks_do_not_push_a_name_out_of_the_score(table):
    _, tablet = table(["Malo", "Nour", "Romy", "Hana"], mode="competitive", aids={"large": True})

    def laden(scene):
        carriers = [one["blocks"][-1] for one in scene["pieces"] if len(set(one["blocks"])) > 1]
        return any(len(scene["prisoners"].get(colour, [])) > 1 for colour in carriers)

    tablet.reach(laden)

    for size in SIZES[:3]:
        tablet.page.set_viewport_size(size)
        assert tablet.page.locator(".camps bdi").evaluate_all(CUT) == []


def test_a_name_keeps_its_comma_at_any_width(table):
    _, tablet = table(["Anne-Charlotte", "Marie-Victoire", "Pierre-Antoine"])
    parted = """(prompt) => Array.from({ length: 40 }, (_, n) => 100 + 5 * n).filter((width) => {
      prompt.style.flex = `0 0 ${width}px`;
      const [name, comma] = [prompt.querySelector("bdi"), new Range()];
      comma.selectNode(name.nextSibling);
      return comma.getClientRects()[0].top > name.getBoundingClientRect().bottom - 12;
    })"""

    assert tablet.prompt.evaluate(parted) == []
