"""Each screen has one path, which takes a socket or, where sockets are blocked, a POST."""

from typing import Any

from channels.routing import URLRouter
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.http import require_POST

from classrooms import limits
from classrooms.joining.throttle import Throttle
from classrooms.live.console import Console
from classrooms.live.consumer import ScreenConsumer
from classrooms.live.projector import Projector
from classrooms.live.screen import NoAccess, Screen
from classrooms.live.tablet import Tablet

SCREENS: dict[str, tuple[str, type[Screen]]] = {
    "tablet": ("play/<int:pk>/live", Tablet),
    "console": ("sessions/<int:pk>/console/live", Console),
    "projector": ("sessions/<int:pk>/projector/live", Projector),
}
MESSAGES = Throttle("messages", limits.MESSAGES_PER_10_SECONDS, 10)


@login_not_required
@require_POST
def poll(request: HttpRequest, pk: int, kind: type[Screen]) -> HttpResponse:
    screen = kind(request, pk)
    try:
        screen.admit()
    except NoAccess:
        replies = [screen.leave()]
    else:
        text = request.body.decode(errors="replace")
        replies = screen.receive(text, too_fast=not MESSAGES.count(screen.who))
    return HttpResponse(f"[{','.join(replies)}]", content_type="application/json")


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


routes: list[Any] = [
    path(route, ScreenConsumer.as_asgi(kind=kind))  # type: ignore[arg-type]
    for route, kind in SCREENS.values()
]
application = URLRouter([*routes, re_path("", refuse)])  # type: ignore[arg-type, list-item]
