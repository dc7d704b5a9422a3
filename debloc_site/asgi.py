import os
import threading
import warnings
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver

from classrooms.worker import asker_left
from debloc_site.body_limit import Application, Message, Receive, Send, limit_body

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "debloc_site.settings")
# WhiteNoise reads its small files in one go, which is what Django warns of.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
pages: Application = get_asgi_application()

from classrooms.live.routing import application as sockets  # noqa: E402 (needs the apps loaded)


async def http(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    """Django can't stop a view's thread, so a job is told that its browser has gone."""
    asker_left.set(left := threading.Event())

    async def receive_and_notice() -> Message:
        if (message := await receive())["type"] == "http.disconnect":
            left.set()
        return message

    await pages(scope, receive_and_notice, send)


application = ProtocolTypeRouter({"http": limit_body(http), "websocket": sockets})


@receiver(request_finished, sender=ASGIHandler)
def close_connections(**kwargs: object) -> None:
    """Lasting connections are for the sockets' thread: a request's thread ends with it."""
    connections.close_all()
