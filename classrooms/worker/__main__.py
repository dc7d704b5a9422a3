"""The worker process: it reads jobs from its input until the site closes it."""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress

import django
from django.utils import timezone, translation
from django.utils.module_loading import import_string

from classrooms.worker.process import JobFailed, Refused

# So long after a job, it leaves, and gives back its memory with the names that are in it.
IDLE_SECONDS = 600


def main() -> None:
    # Ctrl-C is for the site. Once that has gone, so has our input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # Below the site, yet not starved by whatever else the computer does.
    jobs, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    # A long report keeps many small objects alive, which the collector would keep going over.
    gc.set_threshold(50_000)
    django.setup()
    for call in sys.argv[1:]:
        import_string(call)()
    gc.freeze()
    with suppress(EOFError, BrokenPipeError):
        job = pickle.load(jobs)
        while True:
            pickle.dump(_run(job), results)
            results.flush()
            gc.collect()  # While nobody waits: a job's leftovers would pile up under the next.
            idle = threading.Timer(IDLE_SECONDS, os._exit, [0])
            idle.daemon = True
            idle.start()
            job = pickle.load(jobs)
            idle.cancel()


def _run(job: bytes) -> object:
    try:
        function, args, kwargs, language, zone = pickle.loads(job)
        with translation.override(language), timezone.override(zone):
            return function(*args, **kwargs)
    except Refused as refusal:
        return refusal
    except Exception as error:
        where = "".join(traceback.format_tb(error.__traceback__))
        failure = JobFailed(where + type(error).__name__)
        failure.add_note(str(error))
        return failure


if __name__ == "__main__":
    main()
