"""The one thread on which sockets use the database: more would only wait for each other.

On SQLite, jobs that have queued up share one commit, so the busier the site is, the less it waits
for the disk. No job is answered before that commit. If it fails, each job is done again alone.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from django.db import connection, transaction

T = TypeVar("T")

# The first of them waits for the last.
MOST_JOBS_IN_A_COMMIT = 16


@dataclass
class Job:
    work: Callable[[], Any]
    answer: Future[Any] = field(default_factory=Future)


executor = ThreadPoolExecutor(1, "database")
_queue: deque[Job] = deque()


def in_database_thread(work: Callable[..., T], *arguments: object) -> Awaitable[T]:
    """Work may be done twice: its side effects go `on_commit`. It closes a failed connection."""
    job = Job(partial(work, *arguments))
    _queue.append(job)
    executor.submit(_work_off)
    return asyncio.wrap_future(job.answer)


def _work_off() -> None:
    # PostgreSQL groups commits itself, and workers that held several tables could deadlock.
    most = MOST_JOBS_IN_A_COMMIT if connection.vendor == "sqlite" else 1
    taken = [_queue.popleft() for _ in range(min(most, len(_queue)))]
    jobs = [job for job in taken if job.answer.set_running_or_notify_cancel()]
    if len(jobs) > 1:
        _together(jobs)
    for job in jobs:
        if not job.answer.done():
            _alone(job)


def _together(jobs: list[Job]) -> None:
    with suppress(Exception), transaction.atomic():
        for job in jobs:
            transaction.on_commit(partial(job.answer.set_result, job.work()))


def _alone(job: Job) -> None:
    try:
        job.answer.set_result(job.work())
    except Exception as error:
        job.answer.set_exception(error)
