import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from django.utils import timezone, translation

from reports.worker import JobFailed, Worker
from tests.services import wait_until


def surroundings():
    return f"{translation.get_language()} {timezone.get_current_timezone_name()}".encode()


def chatter(text):
    print("A library says something.")
    return text.encode()


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def test_a_pdf_is_drawn_in_the_teacher_s_language_and_time_zone(worker):
    with translation.override("fr"), timezone.override("Europe/Paris"):
        assert worker.run(f"{__name__}.surroundings") == b"fr Europe/Paris"


def test_drawing_gives_way_to_the_game(worker):
    worker.run(f"{__name__}.surroundings")
    priority = psutil.Process(worker.process.pid).nice()
    assert priority == getattr(
        psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(psutil.Process().nice() + 5, 19)
    )


def test_teachers_who_print_at_once_each_get_their_own(worker):
    texts = [str(number) * 100_000 for number in range(6)]
    with ThreadPoolExecutor(6) as teachers:
        results = teachers.map(lambda text: worker.run(f"{__name__}.chatter", text), texts)
    assert list(results) == [text.encode() for text in texts]


def test_a_drawing_that_fails_says_why_and_spoils_no_other(worker):
    with pytest.raises(JobFailed, match="AttributeError"):
        worker.run(f"{__name__}.chatter", 7)
    assert worker.run(f"{__name__}.chatter", "next") == b"next"


def test_a_dead_worker_is_replaced(worker):
    worker.run(f"{__name__}.surroundings")
    worker.process.kill()
    assert worker.run(f"{__name__}.chatter", "again") == b"again"


def test_a_drawing_that_kills_every_worker_is_given_up(worker):
    with pytest.raises(JobFailed, match="stopped twice"):
        worker.run("os._exit", 1)


def test_the_site_never_loads_reportlab_and_leaves_no_worker_when_it_is_killed():
    site = """
import os, sys, django
django.setup()
import debloc_site.urls
from reports.kit.orders import Order
from reports.pdf.options import Options
from reports.worker import worker
pdf = worker.run("reports.kit.documents.draw", Order("board"), Options())
print(pdf[:4].decode(), "reportlab" in sys.modules, worker.process.pid, flush=True)
os._exit(1)
"""
    said = subprocess.run([sys.executable, "-c", site], stdout=subprocess.PIPE, env=os.environ)
    kind, loaded, pid = said.stdout.split()
    assert (kind, loaded) == (b"%PDF", b"False")

    def gone():
        try:
            return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(gone)
