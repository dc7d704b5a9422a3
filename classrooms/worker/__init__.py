"""Long work is done in another process: even on a thread, it would hold up moves.

A job is a module's function, called on plain data: `SHORT.run(read, data)`.
"""

import threading
from collections.abc import Callable
from contextvars import ContextVar
from typing import ParamSpec, TypeVar, cast

from django.http import Http404
from django.utils import timezone, translation

from classrooms.worker.process import JobFailed, Refused, TimedOut, Worker

__all__ = ["LONG", "SHORT", "JobFailed", "Refused", "TimedOut", "Worker", "asker_left"]

P = ParamSpec("P")
T = TypeVar("T")

asker_left = ContextVar[threading.Event]("asker_left")
"""Its event is set when the browser stops waiting for the present request."""


class Lane:
    """Jobs wait only for those of their own lane. Idle processes serve either."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self.turns, self.seconds = threading.Semaphore(at_once), seconds

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call it in the present language and time zone."""
        order = (job, args, kwargs, translation.get_language(), timezone.get_current_timezone())
        left = asker_left.get(threading.Event())
        with self.turns:
            # Twice, since a process may be leaving for want of work just now.
            for _ in range(2):
                if not left.is_set() and (answer := Worker.idle().ask(order, self.seconds, left)):
                    if isinstance(answer[0], Exception):
                        raise answer[0]
                    return cast(T, answer[0])
        raise Http404("Nobody is waiting.") if left.is_set() else JobFailed("It stopped twice.")


SHORT = Lane(at_once=2, seconds=30)
LONG = Lane(at_once=1, seconds=300)
