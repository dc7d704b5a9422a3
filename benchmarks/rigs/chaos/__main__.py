"""The command line of benchmarks/chaos."""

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
from benchmarks.rigs.chaos import pupils
from benchmarks.rigs.chaos.repeater import Repeater
from benchmarks.rigs.chaos.teacher import Teacher
from debloc_site.demo.browser import Browser
from debloc_site.demo.pupils import join
from debloc_site.demo.site import ThrowAwaySite

# The fourth seat of each table is a robot's, and the first tablet of one table has no sockets.
TABLETS = (["Ana", "Bo"], ["Cy"])
# Counted in commands, so that every kill falls in the thick of play, however slow the machine.
COMMANDS_IN_A_LIFE = (1, 40)
GLANCE_SECONDS, MEDDLING_SECONDS = 0.02, 0.2
FAILURES = (
    "lost",
    "doubled",
    "wrong_replays",
    "wrong_screens",
    "withdrawn_views",
    "wrong_observations",
    "server_errors",
)


class Chaos:
    def __init__(self, site: ThrowAwaySite, wifi: BadWifi, chance: Random) -> None:
        self.site, self.wifi, self.chance = site, wifi, chance
        self.browser = site.first_teacher(through=wifi.url)
        self.totals: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()

    def lesson(self, kills: int) -> None:
        from benchmarks.rigs.chaos.audit import audit  # It needs Django set up.

        teacher = Teacher(self.browser, self._own_chance())
        tablets = self._seat_a_class(teacher.console)
        screens = [teacher.console, *tablets]
        self.wifi.faulty = True
        with ThreadPoolExecutor(len(screens)) as pool:
            playing = [
                pool.submit(pupils.play, tablet, leads=n % len(TABLETS) == 0)
                for n, tablet in enumerate(tablets)
            ]
            meddling = pool.submit(_meddle, teacher, playing)
            while self.totals["kills"] < kills and self._lives_a_while(screens, playing):
                self.site.kill()
                self.site.start()
                self.totals["kills"] += 1
        self.wifi.faulty = False
        for player in (meddling, *playing):
            player.result()

        self.totals.update(audit(screens, teacher.taps))
        self.totals.update(lessons=1, repeats=sum(screen.repeats for screen in screens))
        for screen in screens:
            self.kinds.update(one.get("action", one)["do"] for one in screen.acknowledged)
            screen.hang_up()

    def _lives_a_while(self, screens: list[Repeater], playing: list[Future[None]]) -> bool:
        """False if the lesson ends first."""

        def acknowledged() -> int:
            return sum(len(screen.acknowledged) for screen in screens)

        enough = acknowledged() + self.chance.randint(*COMMANDS_IN_A_LIFE)
        while wait(playing, GLANCE_SECONDS).not_done:
            if acknowledged() >= enough:
                return True
        return False

    def _seat_a_class(self, console: Repeater) -> list[Repeater]:
        tablets: list[Repeater] = []
        for staff in console.staff.values():
            for names in TABLETS:
                browser = Browser(self.wifi.url)
                *_, page = (join(browser, f"/j/{staff['code']}", name=name) for name in names)
                tablets.append(Repeater(browser, page, self._own_chance(), sockets=bool(tablets)))
        console.do("start")
        return tablets

    def _own_chance(self) -> Random:
        return Random(self.chance.random())


def _meddle(teacher: Teacher, playing: list[Future[None]]) -> None:
    while wait(playing, MEDDLING_SECONDS).not_done:
        teacher.meddle()


def main() -> None:
    parser = ArgumentParser(prog="benchmarks/chaos", description="See docs/performance.md.")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--commands", type=int, default=20_000)
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    chance, began = Random(options.seed), time.monotonic()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would compile the site.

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
        if chaos.totals["server_errors"]:
            print(site.output[site.output.index("Traceback") :][:5000], file=sys.stderr)

    spent = {"seconds": round(time.monotonic() - began), "cpu_seconds": round(sum(os.times()[:4]))}
    print(json.dumps({**chaos.totals, **wifi.faults, **spent, "kinds": dict(chaos.kinds)}))
    sys.exit(any(chaos.totals[failure] for failure in FAILURES))


if __name__ == "__main__":
    main()
