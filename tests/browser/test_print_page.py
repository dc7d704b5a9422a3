from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models import SchoolClass
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.reports.paper import reader


def test_a_teacher_prints_a_large_board_from_her_phone(site, new_page, client, teacher):
    SchoolClass.objects.create(teacher=teacher, name="Owls")
    page = new_page(viewport=PHONE)
    sign_in(page, client, teacher, over_wifi(site))
    page.goto(over_wifi(site) + reverse("reports:kit"))
    page.get_by_label("Tables").fill("3")
    expect(page.locator("#sheets")).to_contain_text("35 sheets")
    page.get_by_text("Paper, language and printer").click()
    page.get_by_label("Paper", exact=True).select_option("a3")
    assert violations(page) == []
    assert not scrolls_sideways(page)

    with page.context.expect_event("response", lambda answer: "part=" in answer.url) as opened:
        page.get_by_role("button", name="The board").click()
    assert opened.value.header_value("Content-Type") == "application/pdf"
    # Chromium's viewer keeps the file to itself.
    assert len(reader(client.get(opened.value.url).content).pages) == 1 + 3 * 4
