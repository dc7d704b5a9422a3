"""What is read off the screens on one day, and compared on another."""

import re


def position_on(tablet):
    """What is asked of whom, and where each block stands."""
    tablet.wait_for("state.acting && !('playback' in state)")
    places = "(all) => all.map((one) => `${one.classList} ${one.getAttribute('transform')}`).sort()"
    return tablet.prompt.inner_text(), tablet.page.locator(".board .block").evaluate_all(places)


def towers_built(day):
    """Five tables built all theirs, and one did so twice."""
    slow_tables = re.search(r"(\d) of 4 towers", day.console.card(day.slow).inner_text())
    return 4 + 4 + 4 + 4 + 5 + 4 + int(slow_tables[1])
