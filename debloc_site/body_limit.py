"""Django stores a whole request before it asks who sent it, so a stranger could fill the disk."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[..., Awaitable[None]]

# Room for a backup, the largest upload. Each form has its own, lower limit and a kinder refusal.
MAX_BYTES = 100 * 1024 * 1024


def limit_body(application: Application) -> Application:
    async def limited(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        announced = int(dict(scope["headers"]).get(b"content-length", 0))
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if max(announced, received) <= MAX_BYTES:
                message = await receive()
                received += len(message.get("body", b""))
                return message
            headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
            await send({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": b"The limit is 100 MB.\n"})
            return {"type": "http.disconnect"}

        await application(scope, receive_within_limit, send)

    return limited
