"""PDFs are drawn in another process: even on a thread of its own, reportlab holds up moves."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header

from .options import PAPERS, Options

PATIENCE_SECONDS = 300
LETTER_COUNTRIES = ("-US", "-CA", "-MX")


class DrawingFailed(Exception):
    pass


class Press:
    """One worker, started on first use and replaced if it dies.

    A plain child process on pipes, unlike a multiprocessing pool, doesn't import the site's
    entry point again, and ends by itself when the site is killed.
    """

    def __init__(self) -> None:
        self.worker: subprocess.Popen[bytes] | None = None
        self.turn = threading.Lock()

    def draw(self, drawer: str, *arguments: object) -> bytes:
        """Call the function at this dotted path, in the present language and time zone."""
        zone = timezone.get_current_timezone()
        job = pickle.dumps((drawer, arguments, translation.get_language(), zone))
        with self.turn:
            result = self._ask(job) or self._ask(job) or "The PDF worker stopped twice."
        if isinstance(result, str):
            raise DrawingFailed(result)
        return result

    def stop(self) -> None:
        if worker := self.worker:
            self.worker = None
            with suppress(OSError), worker:
                worker.kill()

    def _ask(self, job: bytes) -> bytes | str | None:
        worker = self.worker = self.worker or _start_worker()
        jobs, results = cast(IO[bytes], worker.stdin), cast(IO[bytes], worker.stdout)
        watchdog = threading.Timer(PATIENCE_SECONDS, worker.kill)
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


def _start_worker() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "reports.pdf.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "DEBLOC_BUILD": settings.BUILD},
        # Windows sets the priority here; elsewhere the worker lowers its own.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


press = Press()
atexit.register(press.stop)


def download(filename: str, drawer: str, *arguments: object) -> HttpResponse:
    """A response with the PDF that `drawer` makes of these arguments, which are plain data."""
    response = HttpResponse(press.draw(drawer, *arguments), content_type="application/pdf")
    response["Content-Disposition"] = content_disposition_header(False, filename) or "inline"
    add_never_cache_headers(response)
    return response


def options_for(request: HttpRequest) -> Options:
    """What `?paper=` and `?mono=` ask for, or else the paper that she is likely to have."""
    paper = request.GET.get("paper", "")
    if paper not in PAPERS:
        # Browsers say en-US all over the world, so the clock has to agree.
        locale = request.headers.get("Accept-Language", "").partition(",")[0].upper()
        american = timezone.get_current_timezone_name().startswith(("America/", "US/", "Canada/"))
        paper = "letter" if american and locale.endswith(LETTER_COUNTRIES) else "a4"
    return Options(paper, mono=request.GET.get("mono", "") not in ("", "0"))
