from urllib.parse import urljoin

from debloc_site.accounts.links import welcome_path
from debloc_site.accounts.models import Teacher
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, violations
from tests.site.processes import PASSWORD


def choose_password(page):
    for field in page.locator("input[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(urljoin(page.url, "/"))


def test_on_their_phones_she_opens_the_site_and_invites_a_colleague(site, new_page, settings):
    def look(page):
        assert violations(page) == []
        assert not scrolls_sideways(page)

    settings.SITE_URL = address = over_wifi(site)
    hers = new_page(viewport=PHONE, timezone_id="Europe/Paris")
    hers.goto(address + welcome_path())
    look(hers)
    hers.get_by_label("User name").fill("Marie")
    choose_password(hers)
    for path in "/guide/", "/backups/", "/account/settings/", "/account/colleagues/":
        hers.goto(address + path)
        look(hers)
    hers.get_by_label("colleague’s user name").fill("Paul")
    hers.get_by_role("button", name="Invite").click()
    link = hers.locator("#link").inner_text()
    look(hers)

    his = new_page(viewport=PHONE, timezone_id="America/Toronto")
    for url in f"{address}/account/sign-in/", link:
        his.goto(url)
        look(his)
    choose_password(his)
    assert dict(Teacher.objects.values_list("username", "time_zone")) == {
        "Marie": "Europe/Paris",
        "Paul": "America/Toronto",
    }
