"""How long a session's report takes, from the request to the last byte, through the real worker."""

import argparse
import json
import os
import sys
import tempfile
import time
from statistics import median

import django
import psutil
from django.core.management import call_command
from django.db import transaction
from django.test import Client
from django.urls import reverse
from tqdm import tqdm

SMALL, LARGE = 6, 60
TARGET_SECONDS, TARGET_RATIO = 1, 12
ROUTES = {"pdf": "reports:session_pdf", "page": "reports:session", "csv": "reports:turns_csv"}


def played_session(teacher, tables):
    """Tables of four play the Discovery level to the end, and answer the closing questions."""
    from tests.lessons import make_session
    from tests.reports.sample import answer_everything
    from tests.reports.script import Script, stopped_clock

    names = [[f"Pupil {4 * table + seat + 1}" for seat in range(4)] for table in range(tables)]
    with transaction.atomic(), stopped_clock() as clock:
        session = make_session(teacher, *names)
        for number in tqdm(range(1, tables + 1), f"Playing {tables} tables", disable=None):
            script = Script(session, clock, number, tablets=2)
            script.improvise(number)
            answer_everything(script, number)
    return session


def timed(client, url):
    """Seconds on the clock, then of processor in this process and in the worker."""

    def readings():
        worker = sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())
        return time.perf_counter(), time.process_time(), worker

    before = readings()
    assert client.get(url).status_code == 200
    return [late - early for early, late in zip(before, readings(), strict=True)]


def signed_in():
    from django.contrib.auth import get_user_model

    call_command("migrate", verbosity=0)
    teacher, client = get_user_model().objects.create_user("teacher"), Client()
    client.force_login(teacher)
    return teacher, client


def measure(teacher, client, repeats):
    sessions = {tables: played_session(teacher, tables) for tables in (SMALL, LARGE)}
    first = timed(client, reverse(ROUTES["pdf"], args=[sessions[SMALL].pk]))
    results = {"first_pdf": _named(first)}
    for form, route in ROUTES.items():
        for tables, session in sessions.items():
            runs = [timed(client, reverse(route, args=[session.pk])) for _ in range(repeats)]
            results[f"{form}_{tables}"] = _named(map(median, zip(*runs, strict=True)))
    return results


def _named(seconds):
    names = ("seconds", "web_cpu", "worker_cpu")
    return {name: round(value, 3) for name, value in zip(names, seconds, strict=True)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        os.environ |= {
            "DJANGO_SETTINGS_MODULE": "debloc_site.settings",
            "DEBLOC_DATA": data,
            "DEBLOC_GAME_SEED": "benchmark",
        }
        os.environ.pop("DEBLOC_DATABASE_URL", None)
        django.setup()
        results = measure(*signed_in(), options.repeats)
    small, large = (results[f"pdf_{tables}"]["seconds"] for tables in (SMALL, LARGE))
    if options.json:
        print(json.dumps(results))
    else:
        print(f"{'':10}{'seconds':>9}{'web cpu':>9}{'worker':>9}")
        for name, times in results.items():
            print(f"{name:10}" + "".join(f"{value:9.3f}" for value in times.values()))
        print(f"Six tables: {small:.2f} s (target: under {TARGET_SECONDS} s).")
        print(f"Sixty: {large / small:.1f} times that (target: at most {TARGET_RATIO}).")
    return 0 if small < TARGET_SECONDS and large <= TARGET_RATIO * small else 1


if __name__ == "__main__":
    sys.exit(main())
