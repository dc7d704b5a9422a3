import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from django.utils import timezone, translation

from reports.pdf.download import DrawingFailed, Press, options_for
from reports.pdf.options import Options
from tests.services import wait_until


def surroundings():
    return f"{translation.get_language()} {timezone.get_current_timezone_name()}".encode()


def chatter(text):
    print("A library says something.")
    return text.encode()


@pytest.fixture(scope="module")
def press():
    press = Press()
    yield press
    press.stop()


def test_a_pdf_is_drawn_in_the_teacher_s_language_and_time_zone(press):
    with translation.override("fr"), timezone.override("Europe/Paris"):
        assert press.draw(f"{__name__}.surroundings") == b"fr Europe/Paris"


def test_drawing_gives_way_to_the_game(press):
    press.draw(f"{__name__}.surroundings")
    priority = psutil.Process(press.worker.pid).nice()
    assert priority == getattr(
        psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(psutil.Process().nice() + 5, 19)
    )


def test_teachers_who_print_at_once_each_get_their_own(press):
    texts = [str(number) * 100_000 for number in range(6)]
    with ThreadPoolExecutor(6) as teachers:
        results = teachers.map(lambda text: press.draw(f"{__name__}.chatter", text), texts)
    assert list(results) == [text.encode() for text in texts]


def test_a_drawing_that_fails_says_why_and_spoils_no_other(press):
    with pytest.raises(DrawingFailed, match="AttributeError"):
        press.draw(f"{__name__}.chatter", 7)
    assert press.draw(f"{__name__}.chatter", "next") == b"next"


def test_a_dead_worker_is_replaced(press):
    press.draw(f"{__name__}.surroundings")
    press.worker.kill()
    assert press.draw(f"{__name__}.chatter", "again") == b"again"


def test_a_drawing_that_kills_every_worker_is_given_up(press):
    with pytest.raises(DrawingFailed, match="stopped twice"):
        press.draw("os._exit", 1)


def test_the_site_never_loads_reportlab_and_leaves_no_worker_when_it_is_killed():
    site = """
import os, sys, django
django.setup()
import debloc_site.urls
from reports.kit.orders import Order
from reports.pdf.download import Options, press
pdf = press.draw("reports.kit.documents.draw", Order("board"), Options())
print(pdf[:4].decode(), "reportlab" in sys.modules, press.worker.pid, flush=True)
os._exit(1)
"""
    said = subprocess.run([sys.executable, "-c", site], stdout=subprocess.PIPE, env=os.environ)
    kind, loaded, worker = said.stdout.split()
    assert (kind, loaded) == (b"%PDF", b"False")

    def gone():
        try:
            return psutil.Process(int(worker)).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(gone)


@pytest.mark.parametrize(
    ("query", "browser", "zone", "expected"),
    [
        ("", "en-US,en", "America/Chicago", Options("letter")),
        ("", "fr-CA", "America/Toronto", Options("letter")),
        ("", "en-US,en", "Europe/Paris", Options("a4")),
        ("", "fr-FR", "America/Martinique", Options("a4")),
        ("paper=a3&mono=on", "en-US", "America/Chicago", Options("a3", mono=True)),
        ("paper=papyrus&mono=0", "", "UTC", Options("a4")),
    ],
)
def test_the_paper_is_what_she_asks_for_or_is_likely_to_have(rf, query, browser, zone, expected):
    with timezone.override(zone):
        assert options_for(rf.get(f"/?{query}", headers={"Accept-Language": browser})) == expected
