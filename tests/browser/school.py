"""What whole lessons need: a teacher who only clicks, and a room full of tablets."""

import csv
from contextlib import suppress
from http.client import HTTPException
from io import StringIO
from random import Random
from threading import Event, Thread
from urllib.parse import urlsplit

from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from tests.browser.pupils import MOST_GOES, Tablet
from tests.site.processes import PASSWORD

FIRST_NAMES = """Adam Basile Chloé Dounia Elias Fatou Gaspard Hana Inès Jade Kenzo Louise Malo
    Nour Oscar Paloma Quentin Romy Sacha Timéo Ulysse Victoire Wassim Ximena Yanis Zoé"""
CLASS = FIRST_NAMES.split()
HEARTBEAT_SECONDS = 2
FETCH = "async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]"


def follow(page, name, role="link", within=None):
    with page.expect_navigation():
        (within or page).get_by_role(role, name=name).first.click()


def submit(page, name):
    follow(page, name, "button")


def new_free_session(page):
    """As far as its form, with every option on show."""
    follow(page, "New session")
    page.get_by_label("Lesson", exact=True).select_option(label="Free play")
    page.get_by_text("Level, game and other options").click()


def type_her_password(page, username):
    page.locator("[name=username]").fill(username)
    page.locator("[name=password]").fill(PASSWORD)
    submit(page, "Sign in")


def new_tab(control):
    with control.page.context.expect_page() as opened:
        control.click()
    return opened.value


def downloaded(link):
    with link.page.expect_download() as download:
        link.click()
    return download.value.path().read_bytes()


def printed(control):
    """The PDF that opens in a new tab. Chromium's viewer keeps its bytes, so ask for them again."""
    page = control.page
    with page.context.expect_event(
        "request", lambda asked: asked.is_navigation_request()
    ) as opened:
        control.click()
    return bytes(page.evaluate(FETCH, opened.value.url))


def rows_of(spreadsheet):
    return list(csv.DictReader(StringIO(spreadsheet.decode("utf-8-sig"))))


def tap_names(page, *names):
    """From the table's page of faces: the first child, then each friend on the same tablet."""
    for name in names:
        if name != names[0]:
            follow(page, "Add a friend")
        submit(page, name)
    return Tablet(page)


def whose_go(tablets):
    """Once the tablets of one table show the same position: the one that is awaited, if any is."""
    version = max(int(tablet.state["version"]) for tablet in tablets)
    for tablet in tablets:
        tablet.wait_for(f"state.version >= {version} && !('playback' in state)")
    acting = [tablet for tablet in tablets if tablet.state.get("acting")]
    return next((one for one in acting if "wait for" not in one.prompt.inner_text()), None)


def screen(name, saying=""):
    return lambda tablet: tablet.state["screen"] == name and saying in tablet.prompt.inner_text()


def play_by_touch(tablets, until):
    """Until the tablet whose go it is passes the test."""
    for _ in range(MOST_GOES):
        tablet = whose_go(tablets) or tablets[0]
        if until(tablet):
            return
        tablet.take_a_go(tablet.go_by_touch)
    raise AssertionError("The game went on for ever.")


class Room:
    """Tablets that are socket clients. Like real ones, they stay in touch while nobody plays."""

    def __init__(self, site):
        self.site, self.tables, self.chance = site, {}, Random(0)
        self.has_wifi = True
        self._closed = Event()
        self._heartbeats = Thread(target=self._stay_in_touch)
        self._heartbeats.start()

    @property
    def tablets(self):
        return [tablet for table in list(self.tables.values()) for tablet in table]

    def close(self):
        self._closed.set()
        self._heartbeats.join()
        for tablet in self.tablets:
            tablet.hang_up()

    def join(self, link, *names, tablet=None):
        """These pupils tap their names, on a new tablet unless one is given."""
        browser, path = tablet.browser if tablet else Browser(self.site), urlsplit(link).path
        for name in names:
            faces = browser.get(f"{path}?add=1").text.split('name="pupil" value="')[1:]
            (face,) = [face for face in faces if f">{name}</bdi>" in face]
            page = pupils.join(browser, path, pupil=face.partition('"')[0])
        if tablet is None:
            tablet = LiveScreen(browser, page)
            tablet.refresh()
            self.tables.setdefault(tablet.table["number"], []).append(tablet)

    def view(self, number):
        tablet = self.tables[number][0]
        tablet.refresh()
        return tablet.table

    def play(self, number, until):
        """Returns the first scene to pass the test, after at least one go."""
        for view in pupils.play_together(self.tables[number], self.chance):
            if until(view["game"]):
                return view["game"]
        raise AssertionError(f"Table {number} came to a stop.")

    def _stay_in_touch(self):
        # A screen is for one thread at a time, so this one uses a second tab of each tablet.
        while not self._closed.wait(HEARTBEAT_SECONDS):
            for tablet in self.tablets if self.has_wifi else []:
                with suppress(OSError, HTTPException):
                    tablet.browser.post(tablet.url, '{"type": "heartbeat", "seen": {}}')
