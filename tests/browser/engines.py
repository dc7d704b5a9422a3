"""WebKitGTK and Firefox as Debian ships them. Playwright drives only its own builds of these."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from scripts.installers.contents import fetch
from tests.browser.pages import HOST, TABLET

# Debian has no package of it, so it comes from conda-forge.
GECKODRIVER = (
    "linux-64/geckodriver-0.37.1-hbf1d777_0.conda",
    "60cf809fd1aedcfe98ca558f032f756a03f0ab176e7960543c2f064645e8025a",
)
# WebKit can't be told what a name stands for. It doesn't know this for loopback, so won't trust it.
LOOPBACK_AS_IPV6 = "[::ffff:7f00:1]"

# Put before each of the site's scripts, since WebKit's driver reports no error.
LISTENER = """
if (!window.sockets) {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); sockets.push(this); }
  };
  const note = (error) => (localStorage.errors = `${localStorage.errors ?? ""}${error}\\n`);
  console.error = note;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  if (location.hash === "#fail") setTimeout(() => { throw new Error("on purpose"); });
}
"""


def needs(program, package):
    return shutil.which(program) or pytest.skip(f"Needs {program}: apt install {package}")


@contextmanager
def x_screen():
    command = [needs("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    program = needs("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with x_screen() as display:
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=env | {"no_proxy": "*"})
        with webdriver.WebKitGTK(options, service) as driver:
            yield Engine(driver, LOOPBACK_AS_IPV6)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("firefox-esr", "firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.dns.localDomains", HOST)
    options.set_preference("network.proxy.type", 0)
    # Fetching runs an event loop, and Playwright may have its own in this thread.
    with ThreadPoolExecutor() as aside:
        program = str(aside.submit(fetch, *GECKODRIVER).result() / "bin" / "geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(program)) as driver:
        yield Engine(driver, HOST)


class Engine:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host
        driver.set_window_size(**TABLET)

    def open(self, url):
        self.driver.get(url.replace("127.0.0.1", self.host))

    def keep_cookies(self, cookies):
        """Through the page, since WebKit's driver sets none for an IPv6 address."""
        for name, value in cookies.items():
            self.value(f"document.cookie = '{name}={value}; path=/'")

    def value(self, expression):
        """JavaScript, in which `$` finds an element and `state` is the tablet's data attributes."""
        return self.driver.execute_script(
            "const $ = (it) => document.querySelector(it), state = $('.tablet')?.dataset ?? {};"
            f"return {expression}"
        )

    def wait_for(self, expression):
        try:
            return WebDriverWait(self.driver, 30, 0.1).until(lambda _: self.value(expression))
        except TimeoutException:
            page = self.value("[{...state}, document.body.innerText, localStorage.errors]")
            pytest.fail(f"Waited in vain for {expression}, on {page}")

    def click(self, element, across=0.5):
        """By its place on the screen: WebKit's driver won't click a square of the board."""
        box = self.wait_for(f"({element})?.getBoundingClientRect().toJSON()")
        actions = ActionBuilder(self.driver, duration=0)
        x, y = box["x"] + box["width"] * across, box["y"] + box["height"] / 2
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def errors(self):
        return self.value("localStorage.errors ?? ''").splitlines()
