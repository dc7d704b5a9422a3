"""Relays on loopback that do to a connection what a school's Wi-Fi does."""

import asyncio
import threading
from collections import Counter
from contextlib import suppress
from random import Random
from typing import Self

HOST = "127.0.0.1"
# Chances for each piece of data, in either direction.
CUT, STALL, DELAY = 0.003, 0.0005, 0.02
LONGEST_STALL, LONGEST_DELAY = 3.0, 0.1
BURST_BYTES = 4096


class Relay:
    def __init__(self, server_port: int) -> None:
        self.server_port = server_port
        self._loop = asyncio.new_event_loop()

    def __enter__(self) -> Self:
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        opening = asyncio.start_server(self._connect, HOST, 0)
        self._server = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        self.url = f"http://{HOST}:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *error: object) -> None:
        self._loop.call_soon_threadsafe(self._server.close)

    async def _connect(self, hear: asyncio.StreamReader, tell: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection(HOST, self.server_port)
            await asyncio.gather(self._carry(hear, to_server), self._carry(from_server, tell))
        tell.close()

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        raise NotImplementedError


class SlowWifi(Relay):
    """One channel for all connections and both directions. Opening one takes a round trip."""

    def __init__(self, server_port: int, bits_a_second: float, round_trip: float) -> None:
        super().__init__(server_port)
        self.bits_a_second, self.round_trip = bits_a_second, round_trip
        self.bytes = self.requests = 0
        self._channel = asyncio.Lock()

    async def _connect(self, hear: asyncio.StreamReader, tell: asyncio.StreamWriter) -> None:
        await asyncio.sleep(self.round_trip)
        await super()._connect(hear, tell)

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(BURST_BYTES):
                async with self._channel:
                    await asyncio.sleep(len(data) * 8 / self.bits_a_second)
                self.bytes += len(data)
                self.requests += data.startswith((b"GET /", b"POST /"))
                self._loop.call_later(self.round_trip / 2, _deliver, sink, data)
        self._loop.call_later(self.round_trip / 2, sink.close)


def _deliver(sink: asyncio.StreamWriter, data: bytes) -> None:
    if not sink.is_closing():
        sink.write(data)


class BadWifi(Relay):
    """Delays, stalls and cuts connections, by chance."""

    def __init__(self, server_port: int, chance: Random) -> None:
        super().__init__(server_port)
        self.chance, self.faulty = chance, False
        self.faults: Counter[str] = Counter()

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(65536):
                if self._strikes("cuts", CUT):
                    break
                if self._strikes("stalls", STALL):
                    await asyncio.sleep(self.chance.uniform(1, LONGEST_STALL))
                elif self._strikes("delays", DELAY):
                    await asyncio.sleep(self.chance.uniform(0, LONGEST_DELAY))
                sink.write(data)
                await sink.drain()
        sink.close()

    def _strikes(self, fault: str, odds: float) -> bool:
        struck = self.faulty and self.chance.random() < odds
        self.faults[fault] += struck
        return struck
