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
        "certificates": session.pk,
        "session": session.pk,
    }
    for report, pk in reports.items():
        page.goto(address + reverse(f"reports:{report}", args=[pk]))
        assert (report, violations(page), scrolls_sideways(page)) == (report, [], False)
    for board in page.get_by_role("img", name="The board at the last move").all():
        expect(board.locator(".block").first).to_be_visible()
    assert page.locator(".final").count() == 2
