import asyncio
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from logging import makeLogRecord
from pathlib import Path

import psutil
import pytest
from django.http import HttpResponse
from django.urls import include, path
from django.utils import timezone, translation

from classrooms.rosters.files import read
from classrooms.rosters.refusals import RosterError
from classrooms.worker import LONG, SHORT, JobFailed
from debloc_site.asgi import application
from debloc_site.logs import DiscreetFormatter
from tests.services import wait_until


def surroundings():
    return f"{translation.get_language()} {timezone.get_current_timezone_name()}"


def chatter(text):
    print("A library says something.")
    return text.encode()


def until_removed(file):
    Path(file).write_text(str(os.getpid()))
    while Path(file).exists():
        threading.Event().wait(0.05)


asked, answered = [], []


def slow_page(request):
    asked.append(request)
    try:
        return HttpResponse(LONG.run(until_removed, request.GET["file"]))
    finally:
        answered.append(request)


slow_page.login_required = False
urlpatterns = [path("slow", slow_page), path("", include("debloc_site.urls"))]
handler500 = "debloc_site.views.server_error"


def gone(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_pdf_is_drawn_in_the_teacher_s_language_and_time_zone():
    with translation.override("fr"), timezone.override("Europe/Paris"):
        assert LONG.run(surroundings) == "fr Europe/Paris"


def test_drawing_gives_way_to_the_game():
    assert psutil.Process(LONG.run(os.getpid)).nice() == getattr(
        psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(psutil.Process().nice() + 5, 19)
    )


def test_teachers_who_print_at_once_each_get_their_own():
    texts = [str(number) * 100_000 for number in range(6)]
    with ThreadPoolExecutor(6) as teachers:
        results = teachers.map(lambda text: SHORT.run(chatter, text), texts)
    assert list(results) == [text.encode() for text in texts]


def test_a_drawing_that_fails_says_why_and_spoils_no_other():
    with pytest.raises(JobFailed, match="AttributeError"):
        LONG.run(chatter, 7)
    assert LONG.run(chatter, text="next") == b"next"


def test_the_log_says_where_a_job_failed_and_not_on_whose_name():
    name = "Léa"
    with pytest.raises(JobFailed) as failure:
        LONG.run(int, name)
    with pytest.raises(JobFailed) as deeper:
        LONG.run(chatter, 7)
    on_a_name, in_our_code = (
        DiscreetFormatter().format(makeLogRecord({"exc_info": (JobFailed, one.value, None)}))
        for one in (failure, deeper)
    )
    assert "in chatter" in in_our_code
    assert "ValueError" in on_a_name
    assert name not in on_a_name


def test_a_dead_worker_is_replaced():
    psutil.Process(LONG.run(os.getpid)).kill()
    assert LONG.run(chatter, "again") == b"again"


def test_a_drawing_that_kills_every_worker_is_given_up():
    with pytest.raises(JobFailed, match="stopped twice"):
        LONG.run(os._exit, 1)


def test_a_short_job_does_not_wait_for_a_long_one(tmp_path):
    file = tmp_path / "drawing"
    with ThreadPoolExecutor(1) as teacher:
        drawing = teacher.submit(LONG.run, until_removed, file)
        wait_until(file.exists)
        assert SHORT.run(chatter, "debrief") == b"debrief"
        assert not drawing.done()
        file.unlink()


@pytest.mark.urls(__name__)
@pytest.mark.django_db(transaction=True)
def test_jobs_that_nobody_waits_for_are_stopped_or_never_begun(tmp_path):
    running, queued, leave = tmp_path / "running", tmp_path / "queued", threading.Event()
    asked.clear()
    answered.clear()

    async def ask(file):
        messages = [{"type": "http.request"}]

        async def receive():
            if messages:
                return messages.pop()
            await asyncio.to_thread(leave.wait)
            return {"type": "http.disconnect"}

        scope = {"type": "http", "method": "GET", "path": "/slow", "headers": []}
        scope |= {"query_string": f"file={file}".encode(), "server": ("localhost", 80)}
        await application(scope, receive, lambda message: asyncio.sleep(0))

    with ThreadPoolExecutor(2) as browsers:
        try:
            browsers.submit(asyncio.run, ask(running))
            wait_until(lambda: running.exists() and running.read_text())
            browsers.submit(asyncio.run, ask(queued))
            wait_until(lambda: len(asked) == 2)
        finally:
            leave.set()
        wait_until(lambda: len(answered) == 2)
    assert gone(running.read_text())
    assert not queued.exists()


@pytest.mark.urls(__name__)
@pytest.mark.django_db
def test_a_time_out_says_so(client, tmp_path, monkeypatch):
    monkeypatch.setattr(LONG, "seconds", 0)
    monkeypatch.setattr(SHORT, "seconds", 0)
    client.raise_request_exception = False
    page = client.get("/slow", {"file": tmp_path / "drawing"})
    assert page.status_code == 504
    assert "This took too long" in page.text
    with pytest.raises(RosterError, match="took too long"):
        read(b"Adam\n" * 5000)


def test_a_site_without_a_console_prints_never_loads_reportlab_and_leaves_no_worker():
    site = """
import os, sys, django
sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = None
django.setup()
import debloc_site.urls
from classrooms.worker import LONG
from reports import jobs
pdf = LONG.run(jobs.kit, jobs.Order("board"), jobs.Options())
os.write(1, f"{pdf[:4].decode()} {'reportlab' in sys.modules} {LONG.run(os.getpid)}".encode())
os._exit(1)
"""
    said = subprocess.run([sys.executable, "-c", site], stdout=subprocess.PIPE, env=os.environ)
    kind, loaded, pid = said.stdout.split()
    assert (kind, loaded) == (b"%PDF", b"False")
    wait_until(lambda: gone(pid))
