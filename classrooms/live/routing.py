"""Each screen has one path, which takes a socket or, where sockets are blocked, a POST."""

from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from classrooms.live.console import Console
from classrooms.live.consumer import ScreenConsumer
from classrooms.live.projector import Projector
from classrooms.live.screen import Screen
from classrooms.live.tablet import Tablet

SCREENS: dict[str, tuple[str, type[Screen]]] = {
    "tablet": ("play/<int:pk>/live", Tablet),
    "console": ("sessions/<int:pk>/console/live", Console),
    "projector": ("sessions/<int:pk>/projector/live", Projector),
}


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


routes: list[Any] = [
    path(route, ScreenConsumer.as_asgi(kind=kind))  # type: ignore[arg-type]
    for route, kind in SCREENS.values()
]
application = URLRouter([*routes, re_path("", refuse)])  # type: ignore[arg-type, list-item]
