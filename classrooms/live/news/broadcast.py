"""Sending news to the screens that watch. Any may be lost: the next heartbeat makes up for it."""

import asyncio
import logging
from collections.abc import Sequence

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

from classrooms.live.news.sessions import SessionNews
from classrooms.live.news.tables import TableNews

logger = logging.getLogger(__name__)

News = TableNews | SessionNews

_sockets_loop: asyncio.AbstractEventLoop | None = None
_sending: set[asyncio.Task[None]] = set()  # A loop holds its tasks only weakly.


def table_group(table: int | str) -> str:
    return f"table.{table}"


def session_group(session: int) -> str:
    return f"session.{session}"


def use_running_loop() -> None:
    """Sockets name their loop, so that a change can hand its news over without waiting."""
    global _sockets_loop
    _sockets_loop = asyncio.get_running_loop()


def broadcast(session: int, news: Sequence[News]) -> None:
    if _sockets_loop and _sockets_loop.is_running():
        _sockets_loop.call_soon_threadsafe(_start_sending, session, news)
    elif settings.REDIS_URL:  # No socket here yet, but other workers may have some.
        async_to_sync(_send)(session, news)


def _start_sending(session: int, news: Sequence[News]) -> None:
    _sending.add(task := asyncio.create_task(_send(session, news)))
    task.add_done_callback(_sending.discard)


async def _send(session: int, news: Sequence[News]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        for item in news:
            if item["about"] != "session":
                await layer.group_send(table_group(item["about"]), dict(item))
            await layer.group_send(session_group(session), dict(item))
    except Exception:
        logger.warning("News could not be sent.")
