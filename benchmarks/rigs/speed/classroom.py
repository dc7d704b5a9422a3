"""Classes that play Dé-bloc over sockets: tablets, a console and a projector, with heartbeats."""

import asyncio
import json
import secrets
from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random

from benchmarks.rigs.speed.school import Lesson, Pass
from benchmarks.rigs.speed.sockets import Failed, Progress, Sockets
from games.engine.fields import Json
from games.robots.childlike import pick

HEARTBEAT_SECONDS = 3

Manner = Callable[[Json, Collection[str], Random], Json]


def dawdle(scene: Json, colours: Collection[str], chance: Random) -> Json:
    """Pupils who keep away from the towers, so that their game goes on and on."""
    idle = [option for option in scene["options"] if "effect" not in option]
    if scene["phase"] == "move" and idle:
        scene = scene | {"options": idle}
    return pick(scene, colours, chance)


class Screen:
    def __init__(self, show: Callable[[Json], None] = lambda table: None) -> None:
        self.show = show
        self.seen: dict[str, int] = {}

    async def open(self, sockets: Sockets, site: str, entry: Pass) -> None:
        self.socket = await sockets.open(site, entry.path, self._hear, entry.cookies)
        sockets.keep(self._beat(Random(repr(entry))))

    async def _beat(self, chance: Random) -> None:
        pause = chance.uniform(0, HEARTBEAT_SECONDS)  # Screens are not switched on in step.
        while True:
            await self.socket.send(json.dumps({"type": "heartbeat", "seen": self.seen}))
            await asyncio.sleep(pause)
            pause = HEARTBEAT_SECONDS

    def _hear(self, message: Json) -> None:
        match message["type"]:
            case "table":
                self.seen[str(message["table"]["id"])] = message["table"]["revision"]
                self.show(message["table"])
            case "session":
                self.seen["session"] = message["session"]["revision"]
            case "refused" | "later" | "leave":
                raise Failed(f"The server answered {message}.")


class GameTable:
    """When its game is over, its next command is the teacher's, for another round."""

    def __init__(self, colours: Collection[str], console: Screen, seed: int) -> None:
        self.console, self.chance = console, Random(seed)
        self.manner: Manner = pick
        self.progress = Progress(len(colours))
        self.tablets = {one: Screen(partial(self._show, n)) for n, one in enumerate(colours)}

    @property
    def moves(self) -> int:
        return int(self.view["game"]["version"])

    async def command(self) -> float:
        scene = self.view["game"]
        command = {"type": "command", "id": secrets.token_hex(8), "game": scene["id"]}
        if scene["phase"] == "over":
            sender = self.console
            command |= {"do": "next-round", "table": self.view["id"]}
            command |= {"mode": self.view["mode"], "level": "discovery"}
        else:
            action = self.manner(scene, self.tablets, self.chance)
            sender = self.tablets[action["by"]]
            command |= {"do": "act", "version": scene["version"], "action": action}
        return await self.progress.time(sender.socket, command)

    def _show(self, tablet: int, view: Json) -> None:
        position = view["game"]["id"], view["game"]["version"]
        if position > max(self.progress.reached):
            self.view = view
        self.progress.note(tablet, *position)


async def enter(sockets: Sockets, site: str, lessons: Sequence[Lesson]) -> list[GameTable]:
    """Open every screen of these lessons, and wait until each tablet shows its board."""
    tables: list[GameTable] = []
    for lesson in lessons:
        console = Screen()
        await console.open(sockets, site, lesson.console)
        await Screen().open(sockets, site, lesson.projector)
        for passes in lesson.tables:
            table = GameTable(passes, console, seed=len(tables))
            for colour, tablet in table.tablets.items():
                await tablet.open(sockets, site, passes[colour])
            await table.progress.passes(())
            tables.append(table)
    return tables
