"""The one thread on which sockets use the database: more would only wait for each other.

On SQLite, jobs that have queued up share one commit, so the busier the site is, the less it waits
for the disk. No job is answered before that commit. If it fails, each job is done again alone.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from django.db import connection, transaction

T = TypeVar("T")

# The first of them waits for the last.
MOST_JOBS_IN_A_COMMIT = 16


@dataclass
class Job:
    work: Callable[[], Any]
    answer: asyncio.Future[Any]
    done: bool = False

    def finish(self, result: object) -> None:
        self.done = True
        with suppress(RuntimeError):  # The server has stopped meanwhile.
            self.answer.get_loop().call_soon_threadsafe(self._settle, result)

    def _settle(self, result: object) -> None:
        if self.answer.cancelled():
            return
        if isinstance(result, Exception):
            self.answer.set_exception(result)
        else:
            self.answer.set_result(result)


executor = ThreadPoolExecutor(1, "database")
_queue: deque[Job] = deque()


def in_database_thread(work: Callable[..., T], *arguments: object) -> Awaitable[T]:
    """Work may be done twice: its side effects go `on_commit`. It closes a failed connection."""
    answer = asyncio.get_running_loop().create_future()
    _queue.append(Job(partial(work, *arguments), answer))
    if len(_queue) == 1:  # Otherwise the thread has yet to come for an earlier one.
        executor.submit(_work_off)
    return answer


def _work_off() -> None:
    # PostgreSQL groups commits itself, and workers that held several tables could deadlock.
    most = MOST_JOBS_IN_A_COMMIT if connection.vendor == "sqlite" else 1
    while _queue:
        taken = [_queue.popleft() for _ in range(min(most, len(_queue)))]
        jobs = [job for job in taken if not job.answer.cancelled()]
        if len(jobs) > 1:
            _together(jobs)
        for job in jobs:
            if not job.done:
                _alone(job)


def _together(jobs: list[Job]) -> None:
    with suppress(Exception), transaction.atomic():
        for job in jobs:
            transaction.on_commit(partial(job.finish, job.work()))


def _alone(job: Job) -> None:
    try:
        job.finish(job.work())
    except Exception as error:
        job.finish(error)
