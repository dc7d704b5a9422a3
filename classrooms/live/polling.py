"""The same messages over plain HTTP, for networks that block WebSockets."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classrooms import limits
from classrooms.joining.throttle import Throttle
from classrooms.live.screen import NoAccess, Screen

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
