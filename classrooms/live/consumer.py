"""A screen's socket. It only carries messages: the screen decides everything.

`__call__` and `_listen` replace Channels' own loop, and use private parts of Channels.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from math import inf
from time import monotonic
from typing import Any, cast

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.db import connection

from classrooms import limits
from classrooms.live.database_thread import in_database_thread
from classrooms.live.news import broadcast
from classrooms.live.screen import NoAccess, Screen, pulse

logger = logging.getLogger(__name__)

# A socket that sends no heartbeat is dead, or else would get news with its access unchecked.
SILENT_SECONDS = 20
# A channel layer forgets a membership after a day, or when it restarts.
REJOIN_SECONDS = 600

Source = Callable[[], Awaitable[dict[str, Any]]]

open_sockets: Counter[str] = Counter()


class ScreenConsumer(AsyncWebsocketConsumer):
    def __init__(self, kind: type[Screen]) -> None:
        super().__init__()
        self.kind = kind
        self.joined_at = self.counting_since = -inf
        self.heard_at = monotonic()
        self.messages = 0
        self.answering = False
        self.waiting: list[broadcast.News] = []  # What arrives meanwhile.
        self.latest: dict[str, broadcast.News] = {}  # By what it is about.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        self.request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
        self.screen = self.kind(self.request, scope["url_route"]["kwargs"]["pk"])
        who = self.screen.who
        open_sockets[who] += 1
        try:
            with suppress(StopConsumer):
                await self._listen(receive)
        finally:  # `disconnect` is not called when the peer leaves in the middle of a reply.
            open_sockets[who] -= 1
            if not open_sockets[who]:
                del open_sockets[who]
            with suppress(Exception):
                await self.channel_layer.group_discard(self.screen.group, self.channel_name)

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        await super().close(code, reason)
        raise StopConsumer  # News may still be queued, and must not be sent.

    async def connect(self) -> None:
        if not self._same_origin() or open_sockets[self.screen.who] > limits.SOCKETS_PER_DEVICE:
            await self.close()
        elif await in_database_thread(self._admit):
            broadcast.use_running_loop()
            self.heard_at = monotonic()
            await self.accept()
            await self._join_group()
        else:
            await self.close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.heard_at = now = monotonic()
        if now - self.counting_since > 10:
            self.counting_since, self.messages = now, 0
        self.messages += 1
        too_fast = self.messages > limits.MESSAGES_PER_10_SECONDS
        if self.messages > 2 * limits.MESSAGES_PER_10_SECONDS:
            await self.close(4008)
        if now - self.joined_at > REJOIN_SECONDS:
            await self._join_group()
        if not too_fast and self.screen.has_nothing_to_learn(text_data or ""):
            await self.send(pulse())
            return
        self.answering = True
        await self._reply(await in_database_thread(self._answer, text_data or "", too_fast))
        self.answering = False
        await self._relay()

    async def news(self, message: dict[str, Any]) -> None:
        self.latest[message["about"]] = news = cast(broadcast.News, message)
        self.waiting.append(news)
        if not self.answering:
            await self._relay()

    async def _listen(self, receive: Source) -> None:
        """To the socket and to the news, with one lasting task for each.

        Channels' own loop makes a task, and visits the database thread, for every message.
        """

        async def handle(source: Source) -> None:
            while True:
                message = await source()
                await getattr(self, get_handler_name(message))(message)

        layer = get_channel_layer()
        assert layer is not None
        self.channel_layer, self.channel_name = layer, await layer.new_channel()
        news = partial(layer.receive, self.channel_name)
        chores = handle(receive), handle(news), self._until_silent()
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _until_silent(self) -> None:
        """It sends no goodbye, which could wait for ever behind what a dead tablet has not read."""
        while (left := self.heard_at + SILENT_SECONDS - monotonic()) > 0:
            await asyncio.sleep(left)

    async def _relay(self) -> None:
        news, self.waiting = self.waiting, []
        await self._reply(self.screen.relay(news))

    def _answer(self, text: str, too_fast: bool) -> list[str]:
        return self.screen.receive(text, too_fast, list(self.latest.values()))

    async def _reply(self, messages: list[str]) -> None:
        for message in messages:
            await self.send(message)
        if self.screen.ended:
            await self.close()

    async def _join_group(self) -> None:
        try:
            await self.channel_layer.group_add(self.screen.group, self.channel_name)
            self.joined_at = monotonic()
        except Exception:  # Heartbeats carry the game meanwhile, and each tries again.
            logger.warning("A socket can't subscribe to its news.")

    def _admit(self) -> bool:
        try:
            self.screen.admit()
        except NoAccess:
            return False
        except DatabaseError:
            connection.close()
            return False
        return True

    def _same_origin(self) -> bool:
        """Any host is allowed on a laptop, so compare: another site's page must not connect."""
        try:
            return (
                self.request.headers.get("Origin", "").partition("://")[2]
                == self.request.get_host()
            )
        except DisallowedHost:
            return False
