"""The observation grid on her phone."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models import Attempt, Observation, Pupil
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.lessons import make_session
from tests.services import wait_until

FIRST_TABLE = ["Ana", "Bo", "Cy", "Jean-Baptiste", "محمد", "<b>"]


@pytest.fixture
def phone(site, teacher, client, new_page):
    session = make_session(teacher, FIRST_TABLE, ["Di", "Ed", "Flo"])
    Pupil.objects.get(first_name="Di").goals.create(text="Waits for her turn")
    page, address = new_page(viewport=PHONE, has_touch=True), over_wifi(site)
    sign_in(page, client, teacher, address)
    page.goto(address + reverse("classrooms:console", args=[session.pk]))
    page.get_by_role("link", name="Observe").first.tap()
    return page


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def stored():
    return list(Observation.objects.values_list("pupil__first_name", "sign", "help"))


def test_a_sign_is_one_tap_and_taking_it_back_is_one_more(phone):
    expect(phone.get_by_text("9 not watched yet")).to_be_visible()
    tap(phone, "Bo Gives a reason")
    tap(phone, "Cy Asks for help")
    expect(phone.get_by_text("7 not watched yet")).to_be_visible()
    # Tall enough that no row is half scrolled under the bar at the bottom.
    phone.set_viewport_size(PHONE | {"height": 1100})
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)
    tap(phone, "Bo Gives a reason")
    tap(phone, "Table 2, 3 not watched yet")
    tap(phone, "With help")
    tap(phone, "Ed Encourages")
    tap(phone, "Occasional help")
    wait_until(Attempt.objects.exists)
    wait_until(lambda: stored() == [("Cy", "asks", "alone"), ("Ed", "encourages", "helped")])
    phone.reload()
    expect(phone.get_by_role("button", name="Ed Encourages", pressed=True)).to_be_visible()
    phone.get_by_role("link", name="Di", exact=True).tap()
    expect(phone.get_by_text("Occasional help")).to_be_visible()
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)


def test_taps_made_while_the_wi_fi_is_down_arrive_once(phone):
    expect(phone.get_by_text("9 not watched yet")).to_be_visible()
    phone.route("**/taps/*", lambda route: route.abort())
    for name in ("Ana Proposes", "Bo Proposes", "Cy Proposes", "Bo Proposes"):
        tap(phone, name)
    expect(phone.get_by_role("status")).to_contain_text("3 taps are kept")
    assert "Ana" not in phone.evaluate("JSON.stringify(localStorage)")
    phone.reload()
    expect(phone.get_by_role("button", name="Proposes", pressed=True)).to_have_count(2)
    assert stored() == []

    # She leaves the grid, and the console sends them. A second tab may well send them again.
    kept = phone.evaluate("({...localStorage})")
    phone.get_by_role("link", name="Console").tap()
    phone.unroute("**/taps/*")
    for _time in range(2):
        phone.evaluate("(kept) => { Object.assign(localStorage, kept) }", kept)
        phone.reload()
        wait_until(lambda: phone.evaluate("localStorage.length") == 0)
        assert sorted(stored()) == [("Ana", "proposes", "alone"), ("Cy", "proposes", "alone")]
