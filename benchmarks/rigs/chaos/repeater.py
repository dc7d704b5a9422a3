"""A screen that sends some commands more than once, and remembers what it was told."""

from collections.abc import Callable
from random import Random

import msgspec

from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from games.engine.fields import Json

REPEAT, ECHO = 0.05, 0.03  # Chances of sending a command twice at once, and again much later.
# These may rightly leave no event: they only change the table, or are dropped when they come late.
MAY_LEAVE_NO_EVENT = ("allow", "have-a-plan", "play-on", "thank")
PATIENCE_SECONDS = 300  # The server is down for most of that time.


class Repeater(LiveScreen):
    def __init__(self, browser: Browser, page: str, chance: Random, sockets: bool = True) -> None:
        super().__init__(browser, page, sockets)
        self.chance = chance
        self.acknowledged: list[Json] = []
        self.views: list[tuple[int, int, int]] = []  # Table, revision and a hash of the view.
        self.repeats = 0

    def send(self, command: Json) -> Json:
        answer = super().send(command)
        if answer["type"] == "done":
            self.acknowledged.append(command)
            if self.chance.random() < REPEAT:
                self._repeat(command)
            if self.chance.random() < ECHO:
                self._repeat(self.chance.choice(self.acknowledged))
        return answer

    def wait(self, until: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
        super().wait(until, seconds)

    def _repeat(self, command: Json) -> None:
        self.repeats += 1
        answer = super().send(command)
        if answer["type"] != "done" and command["do"] not in MAY_LEAVE_NO_EVENT:
            raise AssertionError(f"A repeat of {command} was answered with {answer}")

    def _show(self, message: Json) -> None:
        table = message["table"]
        content = hash(msgspec.json.encode(table, order="sorted"))
        self.views.append((table["id"], table["revision"], content))
        super()._show(message)
