"""A live screen without its page: it keeps the latest views, and repeats unanswered commands."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from typing import Self
from urllib.parse import urljoin

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from debloc_site.demo.browser import PATIENCE_SECONDS, Browser
from games.engine.fields import Json

HEARTBEAT_SECONDS = 1
RETRY_SECONDS = 0.2
SILENCE_SECONDS = 10


class LiveScreen:
    """Used by one thread at a time. Without `sockets` it polls, as behind a school's proxy."""

    def __init__(self, browser: Browser, page: str, sockets: bool = True) -> None:
        self.browser, self.sockets = browser, sockets
        self.url = urljoin(urljoin(browser.site, page), "live")
        self.socket: ClientConnection | None = None
        self.tables: dict[int, Json] = {}
        self.staff: dict[int, Json] = {}
        self.mine: Json = {}
        self.session: Json = {}
        self.pulse: Json = {}
        self.left = False
        self._answers: dict[str, Json] = {}
        self._unanswered: Json | None = None
        self._heard_at = self._beaten_at = 0.0
        self._pulses_owed = self._pulses_outdated = 0

    def __enter__(self) -> Self:
        self.refresh()
        return self

    def __exit__(self, *error: object) -> None:
        self.hang_up()

    @property
    def table(self) -> Json:
        """A tablet's one table."""
        (table,) = self.tables.values()
        return table

    def command(self, do: str, **fields: object) -> Json:
        return {"type": "command", "id": secrets.token_hex(8), "do": do, **fields}

    def send(self, command: Json) -> Json:
        """The server's "done" or "refused"; or "leave" if this screen's access has ended."""
        self._unanswered = command
        self._say(command)
        self.wait(lambda: command["id"] in self._answers or self.left)
        self._unanswered = None
        return self._answers.pop(command["id"], {"type": "leave"})

    def do(self, do: str, **fields: object) -> Json:
        return self.send(self.command(do, **fields))

    def seen(self, table: int | None = None) -> Json:
        """The `game` and `version` that a command carries."""
        game = (self.tables[table] if table else self.table)["game"]
        return {"game": game["id"], "version": game["version"]}

    def refresh(self) -> None:
        """Catch up with everything that is committed by now."""
        self.pulse, self._beaten_at, self._pulses_outdated = {}, 0, self._pulses_owed
        self.wait(lambda: bool(self.pulse) or self.left)

    def reach(self, revision: int) -> None:
        self.wait(lambda: self.table["revision"] >= revision)

    def wait(self, until: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        while not until():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Nothing came of waiting on {self.url}")
            if time.monotonic() - self._beaten_at > (HEARTBEAT_SECONDS if self.socket else 0):
                self._beat()
            if not until():
                self._listen()

    def hang_up(self) -> None:
        if self.socket:
            self.socket.close()
            self.socket = None
        self._pulses_owed = self._pulses_outdated = 0

    def _beat(self) -> None:
        self._beaten_at = time.monotonic()
        seen = {str(pk): table["revision"] for pk, table in self.tables.items()}
        if self.session:
            seen["session"] = self.session["revision"]
        resend = self.socket is None
        self._say({"type": "heartbeat", "seen": seen})
        if resend and self._unanswered:
            self._say(self._unanswered)

    def _say(self, message: Json) -> None:
        if self.sockets and self.socket is None:
            self._dial()
        try:
            if self.socket:
                self.socket.send(json.dumps(message))
                self._pulses_owed += message["type"] == "heartbeat"
            elif (page := self.browser.post(self.url, json.dumps(message))).status == 200:
                for reply in json.loads(page.body):
                    self._hear(reply)
        except (OSError, HTTPException, WebSocketException):
            self.hang_up()

    def _dial(self) -> None:
        cookies = "; ".join(f"{name}={value}" for name, value in self.browser.cookies.items())
        with suppress(OSError, WebSocketException):
            self.socket = connect(
                self.url.replace("http", "ws", 1),
                ssl=self.browser.tls,
                origin=Origin(self.browser.site),
                additional_headers={"Cookie": cookies},
                proxy=None,
                ping_interval=None,  # A browser sends none.
                close_timeout=1,
                max_queue=None,
                legacy=True,  # It outlives any `with` block: `hang_up` closes it.
            )
            self._heard_at = time.monotonic()

    def _listen(self) -> None:
        if self.socket is None:
            time.sleep(RETRY_SECONDS)
            return
        try:
            self._hear(json.loads(self.socket.recv(timeout=RETRY_SECONDS)))
        except TimeoutError:
            if time.monotonic() - self._heard_at > SILENCE_SECONDS:
                self.hang_up()
        except (OSError, WebSocketException):
            self.hang_up()

    def _hear(self, message: Json) -> None:
        self._heard_at = time.monotonic()
        match message["type"]:
            case "table":
                self._show(message)
            case "session" if message["session"]["revision"] >= self.session.get("revision", 0):
                self.session = message["session"]
            case "pulse":
                self.pulse = {} if self._pulses_outdated else message
                self._pulses_owed = max(self._pulses_owed - 1, 0)
                self._pulses_outdated = max(self._pulses_outdated - 1, 0)
            case "refused" if message["id"] is None:  # A heartbeat, whose pulse will never come.
                self.hang_up()
            case "done" | "refused":
                self._answers[message["id"]] = message
            case "later":
                self.hang_up()  # The command goes again with the next connection.
                time.sleep(RETRY_SECONDS)
            case "leave":
                self.left = True

    def _show(self, message: Json) -> None:
        table = message["table"]
        if table["revision"] >= self.tables.get(table["id"], {}).get("revision", 0):
            self.tables[table["id"]] = table
            self.staff[table["id"]] = message.get("staff", {})
            self.mine = message.get("mine", {})
