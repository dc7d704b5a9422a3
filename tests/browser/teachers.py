"""The teacher's live screens, as a test opens and taps them."""

from io import BytesIO

from django.test import Client
from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import over_wifi, sign_in
from tests.reports.paper import scan

LAPTOP = {"width": 1366, "height": 768}


def open_as_teacher(page, lesson, route, *arguments):
    site = over_wifi(lesson.site)
    sign_in(page, Client(), lesson.teacher, site)
    page.goto(site + reverse(route, args=arguments or [lesson.session.pk]))
    return page


def scanned(picture):
    """What a camera reads in a QR code of the page."""
    return scan(Image.open(BytesIO(picture.screenshot())))


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).click()


class Console:
    def __init__(self, page, lesson=None):
        """Without a lesson, the page is one that she has brought to the console herself."""
        self.page = page
        self.cards = page.get_by_role("article")
        self.panel = page.get_by_role("dialog")
        if lesson:
            open_as_teacher(page, lesson, "classrooms:console")
            expect(self.cards).to_have_count(lesson.session.tables.count())

    def card(self, number=1):
        return self.page.get_by_role("article", name=f"Table {number}", exact=True)

    def seat(self, name):
        return self.cards.get_by_role("button", name=f"{name} (")

    def more(self, number=1):
        """One tap: the table's panel."""
        tap(self.card(number), "More")
        return self.panel

    def about(self, name):
        """One tap: the panel of a pupil's seat."""
        self.seat(name).click()
        return self.panel

    def close(self):
        tap(self.panel, "Close")
