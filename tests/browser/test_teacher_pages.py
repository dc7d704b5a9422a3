"""The evening before a lesson, on a phone: every page is usable, and accessible."""

from playwright.sync_api import expect

from classrooms.models import Pupil, Session
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.classrooms.rosters.test_reading import SAMPLES


def unfold(page):
    page.evaluate("() => document.querySelectorAll('details').forEach((one) => (one.open = true))")


def inspect(page):
    unfold(page)
    assert violations(page) == []
    assert not scrolls_sideways(page)


def go(page, name, role="link", then=inspect):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()
    then(page)


def press(page, name, then=inspect):
    go(page, name, "button", then)


def test_she_imports_her_class_and_prepares_its_tables(site, new_page, client, teacher):
    page = new_page(viewport=PHONE)
    sign_in(page, client, teacher, over_wifi(site))
    page.goto(over_wifi(site))

    go(page, "Add a class")
    page.get_by_label("Or choose a file").set_input_files(SAMPLES / "onde.csv")
    press(page, "See the preview")
    page.get_by_label("All of them together").check()
    press(page, "Show the pupils")
    press(page, "Save the class", then=unfold)
    page.get_by_label("First name").fill("Wolfeschlegelsteinhausen" * 3)
    press(page, "Add", then=unfold)
    page.get_by_label("This pupil").select_option(label="Léa Bri.")
    page.get_by_label("And this one").select_option(label="Léa Bru.")
    press(page, "Remember this")
    go(page, "Timéo")
    page.get_by_label("Easy landing").check()
    press(page, "Save", then=unfold)
    assert Pupil.objects.get(easy_landing=True).name == "Timéo"

    go(page, "New session")
    press(page, "Form the tables", then=unfold)
    tables = page.get_by_role("region", name="Table")
    lea = page.get_by_role("checkbox", name="Léa Bri.")
    expect(page.get_by_role("button", name="Move here")).to_have_count(0)
    lea.press("Space")
    tables.filter(has_text="Léa Bru.").get_by_role("button", name="Move here").press("Enter")
    expect(page.get_by_text("These tables don’t meet all your wishes")).to_be_visible()
    lea.check()
    inspect(page)
    press(page, "Mark absent", then=unfold)
    assert Session.objects.get().places.get(status="absent").pupil.name == "Léa Bri."

    go(page, "Discovery")
    page.get_by_label("Competitive").check()
    expect(page.get_by_label("Goal")).to_be_hidden()
    page.get_by_role("radio", name="Cooperative The table").check()
    press(page, "Compose the deck", then=unfold)
    for floor in ("Top", "Middle"):
        page.get_by_label(floor).first.select_option("red")
    expect(page.locator(".tally.error").first).to_be_visible()
    press(page, "Check and save")
    expect(page.get_by_role("alert")).to_contain_text("Card 1 needs three different colours.")
    press(page, "Let the site deal instead", then=unfold)

    go(page, "Check with a tablet")
    tablet = new_page(viewport=PHONE)
    tablet.goto("http://" + page.locator(".typed").inner_text())
    inspect(tablet)
    expect(page.get_by_text("A tablet has reached the site. You")).to_be_visible()

    page.goto(page.url.replace("check", "notes"))
    page.get_by_label("Note", exact=True).fill("Put this table near the window.")
    press(page, "Save the note")
    go(page, "Dé-bloc")
    go(page, "Pupils’ data")
    go(page, "All sessions")
    go(page, "Erase")
    press(page, "Erase for good", then=unfold)
    assert not Session.objects.exists()


def test_after_back_a_form_shows_what_goes_with_her_choices(site, new_page, client, teacher):
    page = new_page()
    sign_in(page, client, teacher, site)
    page.goto(f"{site}/sessions/new/?class=")
    page.locator("[name=plays_with][value=screen]").check()
    expect(page.locator("[name=tables]")).to_be_hidden()
    go(page, "Guide", then=unfold)
    page.go_back()
    expect(page.locator("[name=plays_with][value=screen]")).to_be_checked()
    expect(page.locator("[name=tables]")).to_be_hidden()
