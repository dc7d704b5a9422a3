"""The channel layer of a site that is one process.

Channels' own looks through every socket at every message, and gives each a deep copy, a task and a
new queue. Our screens only read their news, and each leaves its one group when its socket closes.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer


class OneProcessLayer(BaseChannelLayer):
    def __init__(self, capacity: int = 100) -> None:
        super().__init__(capacity=capacity)
        self.groups: defaultdict[str, set[str]] = defaultdict(set)
        self.channels: defaultdict[str, asyncio.Queue[dict[str, Any]]] = defaultdict(
            lambda: asyncio.Queue(capacity)
        )

    async def new_channel(self) -> str:
        return uuid4().hex

    async def receive(self, channel: str) -> dict[str, Any]:
        return await self.channels[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups[group].add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self.channels.pop(channel, None)
        self.groups[group].discard(channel)
        if not self.groups[group]:
            del self.groups[group]

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            with suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait(message)
