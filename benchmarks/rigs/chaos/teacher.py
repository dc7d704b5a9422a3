"""A teacher who sets each table up differently, and then meddles and takes notes."""

import json
import time
from contextlib import suppress
from http.client import HTTPException
from random import Random

from benchmarks.rigs.chaos.repeater import PATIENCE_SECONDS, Repeater
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import RETRY_SECONDS
from debloc_site.demo.site import SiteFailed
from debloc_site.demo.teacher import open_session
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL, FIRST_STEPS, LEVELS

SET_UPS: list[Json] = [
    {},
    {"secret_cards": "on"},
    {"secret_cards": "on", "goal": 2},
    {"goal": 1},
    {"mode": "mission"},
    {"mode": "real_blocks"},
]
SIGNS, HELP = ("proposes", "helps"), ("alone", "helped", "")  # Few, so that boxes change.


class Teacher:
    def __init__(self, browser: Browser, chance: Random) -> None:
        self.browser, self.chance = browser, chance
        page = open_session(browser, len(SET_UPS), 4, DEFAULT_LEVEL, "en")
        self.console = Repeater(browser, page, chance)
        self.console.refresh()
        for table, set_up in zip(self.console.tables, SET_UPS, strict=True):
            levels = [level for level in LEVELS if level != FIRST_STEPS or not set_up]
            usual = {"mode": "cooperative", "level": chance.choice(levels), "players": 4}
            form = usual | {"mission": chance.randint(1, 6)} | set_up
            if browser.submit(f"/tables/{table}/set-up/", **form).path.endswith("/set-up/"):
                raise SiteFailed(f"The set-up {form} was refused.")
        self._grid = page.replace("console/", "observe/taps/")
        self._day = self._tap([])["day"]
        self.taps: list[Json] = []  # Oldest first.

    def meddle(self) -> None:
        console = self.console
        console.refresh()
        pk, table = self.chance.choice(list(console.tables.items()))
        staff, at = console.staff[pk], {"table": pk, **console.seen(pk)}
        if table["talk"]["calls"]:
            console.do("answer-call", table=pk)
        elif staff["questions"]:
            asked = staff["questions"][0]
            answers = {asked["question"]: "yes"}
            console.do("answers", pupil=asked["person"]["id"], answers=answers, **at)
        elif table["state"] == "playing":
            match self.chance.choice(["undo", "act", "pause", "allow"]):
                case "undo":
                    console.do("undo", **at)
                case "act":
                    if own := [one for one in staff["actions"] if one["do"] in ("skip", "build")]:
                        console.do("act", action=self.chance.choice(own), **at)
                case "pause":
                    console.do("pause", table=pk)
                    console.do("resume", table=pk)
                case "allow":
                    console.do("allow", table=pk, challenge=not table["challenge"])
        self._observe(self.chance.choice(staff["places"])["pupil"])

    def _observe(self, pupil: int) -> None:
        """An earlier tap may come again behind the new one."""
        box = {"day": self._day, "pupil": pupil, "row": self.chance.choice(SIGNS)}
        self.taps.append(tap := box | {"help": self.chance.choice(HELP), "at": time.time()})
        self._tap([tap, self.chance.choice(self.taps)])

    def _tap(self, taps: list[Json]) -> Json:
        """Again and again until answered, as her phone does. Returns the grid."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException, ValueError):
                grid: Json = json.loads(self.browser.post(self._grid, json.dumps(taps)).body)[
                    "grid"
                ]
                return grid
            time.sleep(RETRY_SECONDS)
        raise TimeoutError("Her taps were never answered.")
