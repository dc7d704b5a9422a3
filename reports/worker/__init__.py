"""Reports and PDFs are made in another process: even on a thread, they would hold up moves."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, cast

from django.conf import settings
from django.utils import timezone, translation

PATIENCE_SECONDS = 300


class JobFailed(Exception):
    pass


class Worker:
    """One process, started on first use and replaced if it dies.

    A plain child process on pipes, unlike a multiprocessing pool, doesn't import the site's
    entry point again, and ends by itself when the site is killed.
    """

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.turn = threading.Lock()

    def run(self, function: str, *arguments: object) -> bytes:
        """Call a function on plain data, in the present language and time zone.

        It is named by its dotted path, so that the site need not load what draws.
        """
        zone = timezone.get_current_timezone()
        job = pickle.dumps((function, arguments, translation.get_language(), zone))
        with self.turn:
            # Twice, since a process that has left for want of work is noticed only now.
            result = self._ask(job) or self._ask(job) or "The worker stopped twice."
        if isinstance(result, str):
            raise JobFailed(result)
        return result

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:
                process.kill()

    def _ask(self, job: bytes) -> bytes | str | None:
        """The result, or a traceback, or nothing if the process is gone."""
        process = self.process = self.process or _start()
        jobs, results = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            return cast(bytes | str, pickle.load(results))
        except (EOFError, OSError, pickle.UnpicklingError):
            self.stop()
            return None
        finally:
            watchdog.cancel()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "reports.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "DEBLOC_BUILD": settings.BUILD},
        # Windows sets the priority here; elsewhere the worker lowers its own.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


worker = Worker()
atexit.register(worker.stop)
