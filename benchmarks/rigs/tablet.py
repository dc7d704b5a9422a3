"""How long a pupil's first visit takes, and how soon a slow tablet answers a tap."""

import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path
from urllib.parse import urlsplit

import django
from playwright.sync_api import Page, sync_playwright

from benchmarks.rigs.bad_wifi import SlowWifi
from debloc_site.demo.screen import LiveScreen
from debloc_site.demo.site import ThrowAwaySite
from debloc_site.demo.teacher import open_session
from games.engine.fields import Json

TARGETS = {"first_visit_s": 3, "first_visit_kb": 250, "feedback_p95_ms": 100, "result_p95_ms": 120}
BITS_A_SECOND, ROUND_TRIP_SECONDS, SLOWDOWN = 1_500_000, 0.15, 6
NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
SECOND_TAP_MS = 600
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")

# From the finger landing to the end of the first frame drawn after the screen has changed. Any
# change is feedback; the result is the first that is more than the ring around the finger.
STOPWATCH = """() => {
  const time = (counts) => {
    const delays = [];
    let landed = null;
    addEventListener("pointerdown", ({ timeStamp }) => (landed = timeStamp), true);
    new MutationObserver((changes) => {
      const from = landed;
      if (from === null || !changes.some(counts)) return;
      landed = null;
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(performance.now() - from);
        port2.postMessage(null);
      });
    }).observe(document.body, { attributes: true, childList: true, subtree: true });
    return delays;
  };
  const ring = document.querySelector(".ripple");
  window.delays = { feedback: time(() => true), result: time(({ target }) => target !== ring) };
}"""
# Where a child taps next: the main button if there is one, else the likeliest square or friend.
NEXT_TAP = """() => {
  const { dataset } = document.querySelector(".tablet");
  if (dataset.screen === "over") return [];
  if (!dataset.acting || "sent" in dataset || "playback" in dataset) return null;
  const choice = document.querySelector("[data-likely]") ?? document.querySelector(".choice");
  const target = document.querySelector(".main")
    ?? document.querySelector(`[data-spot="${choice.dataset.square}"]`) ?? choice;
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def join(page: Page, link: str, name: str) -> None:
    page.goto(f"{link}?add=1")
    page.fill("#name", name)
    page.keyboard.press("Enter")
    page.wait_for_selector(".tablet[data-screen]")


def spread(name: str, delays: list[float]) -> Json:
    ordered = sorted(delays)
    return {
        f"{name}_median_ms": round(statistics.median(ordered)),
        f"{name}_p95_ms": round(ordered[int(len(ordered) * 0.95)]),
        f"{name}_slowest_ms": round(ordered[-1]),
    }


def time_taps(page: Page, taps: int) -> Json:
    page.evaluate(STOPWATCH)
    for tap in range(taps):
        point = page.wait_for_function(NEXT_TAP, polling=200).json_value()
        if not point:
            break
        page.touchscreen.tap(*point)
        # Asking the page anything sooner would take the very processor that is being timed.
        page.wait_for_timeout(SECOND_TAP_MS)
        page.wait_for_function("(count) => delays.result.length > count", arg=tap, polling=200)
    delays = page.evaluate("delays")
    feedback, result = (spread(name, delays[name]) for name in ("feedback", "result"))
    return {"taps": len(delays["result"])} | feedback | result


def first_visit(page: Page, port: int, code: str) -> Json:
    """From a table's code to its lobby, for a child who takes no time at all to give a name."""
    with SlowWifi(port, BITS_A_SECOND, ROUND_TRIP_SECONDS) as wifi:
        start = time.monotonic()
        join(page, f"{wifi.url}/j/{code}", NAMES[0])
        seconds = time.monotonic() - start
        page.wait_for_load_state("networkidle")
        return {
            "first_visit_s": round(seconds, 2),
            "first_visit_kb": round(wifi.bytes / 1000, 1),
            "requests": wifi.requests,
        }


def measure(site: ThrowAwaySite, page: Page, taps: int) -> Json:
    teacher = site.first_teacher()
    # French has a catalogue to fetch, and six players make the fullest screen.
    with LiveScreen(teacher, open_session(teacher, 1, len(NAMES), "discovery", "fr")) as console:
        (staff,) = console.staff.values()
        visit = first_visit(page, urlsplit(site.url).port or 0, staff["code"])
        for name in NAMES[1:]:
            join(page, f"{site.url}/j/{staff['code']}", name)
        console.do("start")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return visit | time_taps(page, taps)


def main() -> int:
    parser = ArgumentParser(prog="benchmarks/tablet", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--taps", type=int, default=80)
    parser.add_argument("--still", action="store_true", help="ask for reduced motion")
    options = parser.parse_args()
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        sys.exit("This needs Chromium on the PATH: apt install chromium-headless-shell")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="debloc_site.settings", DEBLOC_DATA=folder)
        django.setup()
        with ThrowAwaySite(Path(folder), "tablet") as site, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program)
            page = browser.new_page(viewport={"width": 1024, "height": 768}, has_touch=True)
            page.emulate_media(reduced_motion="reduce" if options.still else "no-preference")
            figures = measure(site, page, options.taps)
    lines = (f"{name}: {figure}" for name, figure in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    return int(any(figures[name] > most for name, most in TARGETS.items()))


if __name__ == "__main__":
    sys.exit(main())
