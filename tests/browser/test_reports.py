from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.lessons import make_session
from tests.reports.script import Script, stopped_clock


def test_every_report_reads_well_on_a_phone(site, new_page, teacher):
    with stopped_clock() as clock:
        session = make_session(teacher, ["Ana", "W" * 60, "محمد"], ["Di", "Ed"])
        session.tables.filter(number=2).update(mode="competitive")
        table = Script(session, clock)
        table.build_a_tower()
        Script(session, clock, 2).chase()
        table.finish()
        table.assess("Ana", listened="yes")
    pupil = table.pupil("W" * 60)
    session.notes.create(pupil=pupil, text="Counted aloud.", prints=True)
    page, address = new_page(viewport=PHONE), over_wifi(site)
    sign_in(page, Client(), teacher, address)
    reports = {
        "class": session.school_class_id,
        "pupil": pupil.pk,
        "sentences": session.school_class_id,
        "certificates": session.pk,
        "session": session.pk,
    }
    for report, pk in reports.items():
        page.goto(address + reverse(f"reports:{report}", args=[pk]))
        assert (report, violations(page), scrolls_sideways(page)) == (report, [], False)
    for board in page.get_by_role("img", name="The board at the last move").all():
        expect(board.locator(".block").first).to_be_visible()
    assert page.locator(".final").count() == 2

    page.locator(".advice summary").wait_for()
    page.emulate_media(media="print")
    expect(page.locator(".advice")).to_be_hidden()
    page.emulate_media(media="screen")

    page.locator("#table-1-1").get_by_role("link", name="Ana").first.click()
    page.get_by_role("link", name="Sentence", exact=True).click()
    ana, di = (page.get_by_role("textbox", name=name) for name in ("Ana", "Di"))
    ana.fill("Ana listens.")
    page.locator("section:target").get_by_role("button", name="Copy").click()
    di.press("ControlOrMeta+v")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Your sentences are saved.")).to_be_visible()
    expect(di).to_have_value("Ana listens.")
