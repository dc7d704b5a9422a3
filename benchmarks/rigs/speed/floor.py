"""The floor: a bare consumer that commits one row and broadcasts 2 KB.

It has the site's database settings, channel layer and server options, and no rules, access checks,
heartbeats, console or projector. Run as `python -m benchmarks.rigs.speed.floor PORT`.
"""

import json
import sys
from typing import Any

import django
import uvicorn
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

django.setup()

from debloc_site import server  # noqa: E402 (these two need the apps loaded)
from games.models import Event, Game  # noqa: E402


class Floor(AsyncWebsocketConsumer):
    async def dispatch(self, message: dict[str, Any]) -> None:
        """The site's consumer too spares each piece of news a visit to the database thread."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.table = self.scope["path"].strip("/")
        await Game.objects.aget_or_create(pk=self.table, defaults={"setup": {}, "state": {}})
        await self.channel_layer.group_add(self.table, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.table, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        command = json.loads(text_data or "")
        commit = database_sync_to_async(Event.objects.create)
        await commit(game_id=self.table, number=command["number"], action=command)
        text = json.dumps({"number": command["number"], "view": "x" * 2048})
        await self.channel_layer.group_send(self.table, {"type": "news", "text": text})

    async def news(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


if __name__ == "__main__":
    server.load_application()  # For its tuning of the process.
    config = uvicorn.Config(Floor.as_asgi(), **server.OPTIONS)
    uvicorn.Server(config).run([server.listen("127.0.0.1", int(sys.argv[1]))])
