"""A plain child process on pipes. Unlike a multiprocessing pool, it doesn't import the site's
entry point again, and it ends by itself when the site is killed."""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO, ClassVar, cast

from django.conf import settings

# Letting an abandoned job run this long costs less than starting another process.
GRACE_SECONDS = 1
# On Windows: CREATE_NO_WINDOW, BELOW_NORMAL_PRIORITY_CLASS. Elsewhere it lowers its own priority.
FLAGS = 0x08000000 | 0x4000 if sys.platform == "win32" else 0


class Refused(Exception):
    """A job's own no, which reaches its caller as it was raised."""


class JobFailed(Exception):
    """Its message says where, and is logged. What the error said may hold a name: it is a note."""


class TimedOut(Exception):
    pass


class Worker(subprocess.Popen[bytes]):
    resting: ClassVar[list["Worker"]] = []

    @classmethod
    def idle(cls) -> "Worker":
        with suppress(IndexError):
            while (worker := cls.resting.pop()).poll() is not None:
                worker.communicate()  # Closes its pipes.
            return worker
        return cls._start()

    @classmethod
    def stand_by(cls) -> None:
        """Have one get ready while she reads a page. It stays until it has had a job."""
        if all(worker.poll() is not None for worker in list(cls.resting)):
            cls.resting.append(cls._start(settings.WORKER_WARM_UP))

    @classmethod
    def _start(cls, *first_calls: str) -> "Worker":
        handed = {"PYTHONPATH": os.pathsep.join(sys.path), "DEBLOC_BUILD": settings.BUILD}
        return cls(
            [sys.executable, "-P", "-m", "classrooms.worker", *first_calls],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.__stderr__ else subprocess.DEVNULL,  # pythonw.exe has none.
            env=os.environ | handed,
            creationflags=FLAGS,
        )

    def ask(self, order: object, seconds: float, left: threading.Event) -> list[object]:
        """Its one answer, or none if it died or the asker left."""
        answer: list[object] = []
        talk = threading.Thread(target=self._talk, args=(pickle.dumps(order), answer), daemon=True)
        talk.start()
        start, waited = time.monotonic(), 0.0
        while talk.is_alive() and waited < (GRACE_SECONDS if left.is_set() else seconds):
            talk.join(0.1)
            waited = time.monotonic() - start
        if answer:
            self.resting.append(self)
            return answer
        with suppress(OSError), self:
            self.kill()
            talk.join()
        if waited >= seconds:
            raise TimedOut
        return []

    def _talk(self, order: bytes, answer: list[object]) -> None:
        orders, answers = cast(IO[bytes], self.stdin), cast(IO[bytes], self.stdout)
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            pickle.dump(order, orders)
            orders.flush()
            answer.append(pickle.load(answers))
