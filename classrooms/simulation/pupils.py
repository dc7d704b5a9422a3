"""Simulated pupils, who go by what their tablet shows, and not always by the best of it."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from classrooms.simulation.browser import Browser
from classrooms.simulation.screen import LiveScreen
from games.engine.fields import Json

ATTENTION = 0.85
GENEROSITY = 0.6
TALKATIVENESS = 0.35
EAGERNESS = 0.7  # To take up what a teammate has proposed.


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


def open_options(scene: Json, colours: Collection[str]) -> list[Json]:
    """What these colours are awaited for. In a trio that differs, the first colour stands firm."""

    def awaited(action: Json) -> bool:
        if action["do"] != "choose":
            return True
        card = scene["cards"][action["card"]]
        chosen = [card["choices"][one] for one in card["colours"] if one in card["choices"]]
        own = card["choices"].get(action["by"])
        return own is None or own != chosen[0] == action["square"]

    options = scene["options"]
    return [one for one in options if one["action"]["by"] in colours and awaited(one["action"])]


def pick(scene: Json, colours: Collection[str], chance: Random) -> Json:
    options = open_options(scene, colours)
    if scene["phase"] == "agree":
        proposed = [one for one in options if _is_proposed(scene, one["action"])]
        if proposed and chance.random() < EAGERNESS:
            options = proposed
    elif chance.random() < ATTENTION:
        generous = chance.random() < GENEROSITY
        options = [min(options, key=lambda option: _effort(option, generous))]
    action: Json = chance.choice(options)["action"]
    return action


def _advice(mover: LiveScreen, others: Sequence[LiveScreen], chance: Random) -> Json | None:
    """Now and then a teammate asks for the roll or suggests a landing. Returns what they urge."""
    if mover.table["game"]["phase"] != "move" or chance.random() > TALKATIVENESS:
        return None
    best = min(mover.table["game"]["options"], key=lambda option: _effort(option, generous=True))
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


def _is_proposed(scene: Json, choice: Json) -> bool:
    return choice["square"] in scene["cards"][choice["card"]]["choices"].values()


def _effort(option: Json, generous: bool) -> float:
    do, effect = option["action"]["do"], option.get("effect")
    if do == "give":
        return 0.5 if effect and generous else 100
    return 0 if effect in ("joins", "captures", "home") or do == "roll" else option.get("steps", 50)


def _has_a_go(tablet: LiveScreen) -> bool:
    table = tablet.table
    return table["state"] == "playing" and bool(open_options(table["game"], held_seats(tablet)))
