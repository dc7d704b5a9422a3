"""The channel layer of a site that is one process. It uses private parts of Channels."""

import asyncio
from contextlib import suppress
from time import monotonic, time
from typing import Any

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 10


class OneProcessLayer(InMemoryChannelLayer):
    """Channels' own, less two habits that a thousand sockets can't afford."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        """Channels looks through every socket at every message."""
        if monotonic() - self._swept_at > SWEEP_SECONDS:
            self._swept_at = monotonic()
            super()._clean_expired()  # type: ignore[misc]  # Private, so not in the stubs.

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """Channels makes a task and a deep copy for each socket. Ours only read their news."""
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            with suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait((time() + self.expiry, message))
