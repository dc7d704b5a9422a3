"""Whole lessons against a real server that is killed at random, over a network that fails."""

import json
import os
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from random import Random

import django

from benchmarks.rigs.bad_wifi import BadWifi
from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from debloc_site.demo.site import ThrowAwaySite
from debloc_site.demo.teacher import open_session
from games.engine.fields import Json
from games.engine.levels import LEVELS

TABLES = 6
# The fourth seat of each table is a robot's, and the first tablet of one table has no sockets.
TABLETS = (["Ana", "Bo"], ["Cy"])
REPEAT, ECHO = 0.05, 0.03  # Chances of sending a command twice at once, and again much later.
UP_SECONDS = (0.5, 4.0)
MEDDLING_SECONDS = 0.4


class Repeater(LiveScreen):
    """Sends some commands more than once, and remembers which were acknowledged."""

    def __init__(self, browser: Browser, page: str, chance: Random, sockets: bool = True) -> None:
        super().__init__(browser, page, sockets)
        self.chance = chance
        self.acknowledged: list[Json] = []
        self.repeats = 0

    def send(self, command: Json) -> Json:
        answer = super().send(command)
        if answer["type"] == "done":
            self.acknowledged.append(command)
            if self.chance.random() < REPEAT:
                self._repeat(command)
            if self.chance.random() < ECHO:
                self._repeat(self.chance.choice(self.acknowledged))
        return answer

    def _repeat(self, command: Json) -> None:
        self.repeats += 1
        if (answer := super().send(command))["type"] != "done":
            raise AssertionError(f"A repeat of {command} was answered with {answer}")


class Chaos:
    def __init__(self, site: ThrowAwaySite, wifi: BadWifi, chance: Random) -> None:
        self.site, self.wifi, self.chance = site, wifi, chance
        self.teacher = site.first_teacher(through=wifi.url)
        self.totals: Counter[str] = Counter()

    def lesson(self, kills: int) -> None:
        from benchmarks.rigs.audit import audit  # It needs Django set up.

        console, tablets = self._seat_a_class()
        self.wifi.faulty = True
        with ThreadPoolExecutor(len(tablets) + 1) as pool:
            playing = [pool.submit(self._play, tablet) for tablet in tablets]
            meddling = pool.submit(self._meddle, console, playing)
            while wait(playing, self.chance.uniform(*UP_SECONDS)).not_done:
                if self.totals["kills"] < kills:
                    self.site.kill()
                    self.site.start()
                    self.totals["kills"] += 1
        self.wifi.faulty = False
        for player in (*playing, meddling):
            player.result()

        screens = [console, *tablets]
        acknowledged = [command["id"] for screen in screens for command in screen.acknowledged]
        self.totals.update(audit(acknowledged, screens))
        self.totals.update(lessons=1, repeats=sum(screen.repeats for screen in screens))
        for screen in screens:
            screen.hang_up()

    def _seat_a_class(self) -> tuple[Repeater, list[Repeater]]:
        page = open_session(self.teacher, TABLES, 4, self.chance.choice(list(LEVELS)), "en")
        console = Repeater(self.teacher, page, self._own_chance())
        console.refresh()
        tablets: list[Repeater] = []
        for staff in console.staff.values():
            for names in TABLETS:
                browser = Browser(self.wifi.url)
                *_, page = (pupils.join(browser, f"/j/{staff['code']}", name=n) for n in names)
                tablets.append(Repeater(browser, page, self._own_chance(), sockets=bool(tablets)))
        console.do("start")
        return console, tablets

    def _own_chance(self) -> Random:
        return Random(self.chance.random())

    def _play(self, tablet: Repeater) -> None:
        tablet.refresh()
        pupils.play(tablet, tablet.chance)

    def _meddle(self, console: Repeater, playing: list[Future[None]]) -> None:
        """The teacher undoes, skips and pauses, racing with the pupils."""
        while wait(playing, MEDDLING_SECONDS).not_done:
            console.refresh()
            pk, table = console.chance.choice(list(console.tables.items()))
            if table["state"] != "playing":
                continue
            match console.chance.randrange(3):
                case 0:
                    console.do("undo", table=pk, **console.seen(pk))
                case 1:
                    skip = {"do": "skip", "by": "master"}
                    console.do("act", table=pk, action=skip, **console.seen(pk))
                case _:
                    console.do("pause", table=pk)
                    console.do("resume", table=pk)


def main() -> None:
    parser = ArgumentParser(prog="benchmarks/chaos", description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--commands", type=int, default=20_000)
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    chance, began = Random(options.seed), time.monotonic()

    with (
        tempfile.TemporaryDirectory() as folder,
        ThrowAwaySite(Path(folder)) as site,
        BadWifi(site.port, Random(chance.random())) as wifi,
    ):
        os.environ.clear()
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="debloc_site.settings")
        django.setup()
        chaos = Chaos(site, wifi, chance)
        while chaos.totals["kills"] < options.kills or chaos.totals["commands"] < options.commands:
            chaos.lesson(options.kills)
            print(dict(chaos.totals), file=sys.stderr)
        chaos.totals["server_errors"] = site.output.count("Traceback")

    print(json.dumps({**chaos.totals, **wifi.faults, "seconds": round(time.monotonic() - began)}))
    failures = ("lost", "doubled", "wrong_replays", "wrong_screens", "server_errors")
    sys.exit(any(chaos.totals[failure] for failure in failures))


if __name__ == "__main__":
    main()
