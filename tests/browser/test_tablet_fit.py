"""The pupil's screen fits every size, with nothing cut or too small."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import TABLET, violations
from tests.browser.phases import MISFITS, SIX, SIZES, every_phase
from tests.browser.pupils import has_moves
from tests.lessons import TRIO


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
