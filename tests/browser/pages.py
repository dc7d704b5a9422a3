"""What any test of a page may ask of it."""

from importlib.resources import files

from playwright.sync_api import expect

# Loopback is a secure context and a classroom's plain HTTP is not, so pages go by this name.
HOST = "tablet.test"
TABLET = {"width": 1024, "height": 768}
PHONE = {"width": 360, "height": 640}
AXE = files("axe_playwright_python") / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=20_000)


def over_wifi(url):
    """The same address, as a tablet in a classroom would have it."""
    return url.replace("127.0.0.1", HOST).replace("localhost", HOST)


def sign_in(page, client, teacher, url):
    client.force_login(teacher)
    page.context.add_cookies(
        [{"name": name, "value": kept.value, "url": url} for name, kept in client.cookies.items()]
    )


def violations(page):
    """What axe-core finds against WCAG 2.2 AA, in words."""
    # Code sent through the debugger is outside the page's content security policy.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
