"""The load generator's end of a socket. One loop holds a thousand of them."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from games.engine.fields import Json

PATIENCE_SECONDS = 60


class Failed(Exception):
    """The run is not what it claims to be, so it gives no figure."""


class Sockets:
    """Opens sockets, and runs their chores. If one fails, the whole measurement does."""

    def __init__(self, tasks: asyncio.TaskGroup) -> None:
        self._tasks = tasks
        self.chores: list[asyncio.Task[None]] = []
        self.connections: list[ClientConnection] = []

    async def open(
        self, site: str, path: str, hear: Callable[[Json], None], cookies: str = ""
    ) -> ClientConnection:
        connection = await connect(
            site.replace("http", "ws", 1) + path,
            origin=Origin(site),
            additional_headers={"Cookie": cookies},
            proxy=None,
            compression=None,
            ping_interval=None,  # Browsers send none.
        )
        self.connections.append(connection)
        self.keep(_listen(connection, hear))
        return connection

    def keep(self, chore: Coroutine[Any, Any, None]) -> None:
        self.chores.append(self._tasks.create_task(chore))


@asynccontextmanager
async def opening_sockets() -> AsyncIterator[Sockets]:
    async with asyncio.TaskGroup() as tasks:
        sockets = Sockets(tasks)
        try:
            yield sockets
        finally:
            for chore in sockets.chores:
                chore.cancel()
            for connection in sockets.connections:
                connection.transport.abort()


class Progress:
    """How far each of a table's tablets has got. This is the stopwatch for all three servers."""

    def __init__(self, tablets: int) -> None:
        self.reached: list[tuple[int, ...]] = [()] * tablets
        self._moved = asyncio.Event()

    def note(self, tablet: int, *position: int) -> None:
        self.reached[tablet] = position
        if min(self.reached) == position:
            self._moved.set()

    async def passes(self, position: tuple[int, ...]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while min(self.reached) <= position:
                self._moved.clear()
                await self._moved.wait()

    async def time(self, sender: ClientConnection, command: Json) -> float:
        before, text, sent_at = min(self.reached), json.dumps(command), perf_counter()
        await sender.send(text)
        await self.passes(before)
        return perf_counter() - sent_at


async def _listen(connection: ClientConnection, hear: Callable[[Json], None]) -> None:
    async for text in connection:
        hear(json.loads(text))
    raise Failed("The server closed a socket.")
