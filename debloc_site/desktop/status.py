"""What passes between the window and the site's thread."""

from dataclasses import dataclass
from typing import Literal

Order = Literal["open", "password", "stop"]
Remedy = Literal["backup", "restore"]  # The names of commands.


@dataclass(frozen=True)
class Status:
    stage: Literal["starting", "running", "stopping", "stopped", "failed"]
    address: str = ""  # For tablets. There is none without a network.
    in_lesson: bool = False
    sentence: str = ""
    remedy: Remedy | None = None


class Trouble(Exception):
    """Why the site is not running, in words for someone who has no terminal."""

    def __init__(self, sentence: str, remedy: Remedy | None = None) -> None:
        super().__init__(sentence)
        self.status = Status("failed", sentence=sentence, remedy=remedy)
