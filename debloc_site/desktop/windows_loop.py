"""asyncio's loop for Windows closes the listening socket for good if one client resets while it
is being accepted (python/cpython#93821). The other loop there holds only 512 sockets."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from socket import socket
from typing import Any

Accepted = tuple[socket, Any]
PAUSE_SECONDS = 0.01


async def accept_patiently(
    accept: Callable[[socket], Awaitable[Accepted]], listener: socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(PAUSE_SECONDS)  # An error that lasts must not stop the games.


if sys.platform == "win32":

    class PatientProactor(asyncio.IocpProactor):
        def accept(self, listener: socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(PatientProactor())
