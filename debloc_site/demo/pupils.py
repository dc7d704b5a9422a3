"""Simulated pupils, who use a running site from outside, as their tablets would."""

from collections.abc import Iterator, Sequence
from random import Random

from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from games.engine.fields import Json
from games.robots.childlike import EAGERNESS, effort, open_options, pick

TALKATIVENESS = 0.35


def join(browser: Browser, link: str, **form: object) -> str:
    """Follow a QR link and give a `name`, or tap a `pupil`. Returns the page that it leads to."""
    return browser.submit(f"{link}?add=1", **form).path


def play(tablet: LiveScreen, chance: Random) -> None:
    """Play this tablet's seats until the game is over, then answer the questions."""
    while True:
        tablet.wait(lambda: _has_a_go(tablet) or tablet.table["state"] in ("over", "finished"))
        if not _has_a_go(tablet):
            break
        take_a_go(tablet, chance)
    answer_questions(tablet, chance)


def play_together(tablets: Sequence[LiveScreen], chance: Random) -> Iterator[Json]:
    """A table's tablets take their goes one at a time, so that a seed gives one game.

    Yields the table's view after each go, until the game is over.
    """
    for tablet in tablets:
        tablet.refresh()
    while ready := [tablet for tablet in tablets if _has_a_go(tablet)]:
        mover = chance.choice(ready)
        advice = _advice(mover, [tablet for tablet in tablets if tablet is not mover], chance)
        if advice and chance.random() < EAGERNESS:
            mover.do("act", action=advice, **mover.seen())
        else:
            take_a_go(mover, chance)
        for tablet in tablets:
            tablet.reach(mover.table["revision"])
        yield mover.table


def answer_questions(tablet: LiveScreen, chance: Random) -> None:
    while tablet.mine["questions"]:
        asked = tablet.mine["questions"][0]
        answer = chance.choice(["yes", "yes", "yes", "partly", "no"])
        tablet.do("answer", pupil=asked["person"]["id"], question=asked["question"], answer=answer)


def take_a_go(tablet: LiveScreen, chance: Random) -> Json:
    action = pick(tablet.table["game"], held_seats(tablet), chance)
    return tablet.do("act", action=action, **tablet.seen())


def held_seats(tablet: LiveScreen) -> list[str]:
    seats = tablet.table["seats"]
    return [s["colour"] for s in seats if s["colour"] in tablet.mine["seats"] and not s["robot"]]


def _advice(mover: LiveScreen, others: Sequence[LiveScreen], chance: Random) -> Json | None:
    """Now and then a teammate asks for the roll or suggests a landing. Returns what they urge."""
    if mover.table["game"]["phase"] != "move" or chance.random() > TALKATIVENESS:
        return None
    best = min(mover.table["game"]["options"], key=lambda option: effort(option, generous=True))
    action: Json = best["action"]
    for tablet in chance.sample(others, len(others)):
        for by in held_seats(tablet):
            if action["do"] == "move":
                landing = {"from": action["from"], "to": action["to"]}
                tablet.do("suggest", by=by, **landing, **tablet.seen())
                return action
            if action["to"] == by and best.get("effect"):
                tablet.do("ask", by=by, **tablet.seen())
                return action
    return None


def _has_a_go(tablet: LiveScreen) -> bool:
    table = tablet.table
    return table["state"] == "playing" and bool(open_options(table["game"], held_seats(tablet)))
