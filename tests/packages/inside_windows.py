"""Run in the package's `debloc shell`, for what can only be seen from inside."""

import asyncio
import ctypes
import importlib
import importlib.metadata
import sqlite3
import zoneinfo

from debloc_site.desktop.awake import Awake
from debloc_site.desktop.windows_loop import new_loop

for library in importlib.metadata.packages_distributions():
    if library.isidentifier() and not library.startswith("_"):
        importlib.import_module(library)
assert sqlite3.sqlite_version_info > (3, 51, 2)
assert zoneinfo.ZoneInfo("Europe/Paris")

# Windows answers with what had been asked before. 3 is the system and the display.
for wanted, asked in (True, 3), (False, 0):
    Awake().keep(wanted)
    assert ctypes.windll.kernel32.SetThreadExecutionState(0) & 3 == asked


async def greeting():
    """After an accept that fails as a client's reset makes it."""
    real, errors = asyncio.IocpProactor.accept, [OSError(22, "Name deleted", None, 64)]

    async def reset():
        raise errors.pop()

    asyncio.IocpProactor.accept = lambda *given: reset() if errors else real(*given)
    server = await asyncio.start_server(lambda _, writer: writer.write(b"hello"), "127.0.0.1", 0)
    reader, _ = await asyncio.open_connection(*server.sockets[0].getsockname())
    return await reader.readexactly(5)


assert asyncio.run(asyncio.wait_for(greeting(), 60), loop_factory=new_loop) == b"hello"
print("all well")
