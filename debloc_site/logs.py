"""Logs that hold up no move and give away no name or token."""

import logging
import queue
import sys
import threading
import traceback
from contextlib import suppress
from time import monotonic

from django.db import OperationalError

from classrooms.worker import JobFailed

BACKLOG = 200
REPEAT_SECONDS = 60


class NoRepeats(logging.Filter):
    """While Redis or the database is down, every heartbeat has the same thing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.said: set[tuple[str, object]] = set()
        self.since = monotonic()

    def filter(self, record: logging.LogRecord) -> bool:
        if monotonic() - self.since > REPEAT_SECONDS:
            self.said, self.since = set(), monotonic()
        line = f"{record.msg} {record.args}", record.exc_info and record.exc_info[0]
        new = line not in self.said
        self.said.add(line)
        return new


class BackgroundHandler(logging.Handler):
    """Writes from a thread of its own, and drops what doesn't fit while nobody reads.

    One click in a Windows console blocks every write to it. The standard QueueListener would
    wait for that write for ever when the program ends.
    """

    def __init__(self) -> None:
        super().__init__()
        self.lines: queue.Queue[str | None] = queue.Queue(BACKLOG)
        self.writer = threading.Thread(target=self.write_lines, name="logs", daemon=True)

    def emit(self, record: logging.LogRecord) -> None:
        if self.writer.ident is None:
            self.writer.start()
        try:
            self.lines.put_nowait(self.format(record))
        except queue.Full:
            pass
        except Exception:
            self.handleError(record)

    def write_lines(self) -> None:
        while (line := self.lines.get()) is not None:
            with suppress(OSError, ValueError):
                print(line, file=sys.stderr, flush=True)

    def close(self) -> None:
        if self.writer.is_alive():
            with suppress(queue.Full):
                self.lines.put(None, timeout=1)
                self.writer.join(timeout=1)
            # Django closes every handler when it is set up again, and may go on using this one.
            self.writer = threading.Thread(target=self.write_lines, name="logs", daemon=True)
        super().close()


class DiscreetFormatter(logging.Formatter):
    """Says where a failure happened, but not with what data.

    A path may hold a code or a link's token, so its route stands in for it. An exception's
    message may quote a name, so it is kept only where it speaks of the disk or the connection.
    """

    def __init__(self, tell_all: bool = False) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.tell_all = tell_all

    def format(self, record: logging.LogRecord) -> str:
        if self.tell_all:
            return super().format(record)
        discreet = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        if request := getattr(record, "request", None):
            route = getattr(getattr(request, "resolver_match", None), "route", "?")
            discreet.msg, discreet.args = f"{getattr(record, 'status_code', '')} at /{route}", ()
        if record.exc_info and (error := record.exc_info[1]):
            discreet.exc_text = "".join(traceback.format_tb(error.__traceback__))
            discreet.exc_text += type(error).__qualname__
            if isinstance(error, OperationalError):
                discreet.exc_text += f": {error}"
            elif isinstance(error, OSError):
                discreet.exc_text += f": {error.strerror}"
            elif isinstance(error, JobFailed):
                discreet.exc_text += f", in the worker:\n{error}"
        return super().format(discreet)
