"""The two servers that the site is measured beside, and tables that play on them."""

import asyncio
import html
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import venv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.rigs.speed import school
from benchmarks.rigs.speed.sockets import PATIENCE_SECONDS, Failed, Progress, Sockets
from debloc_site.demo.browser import Browser
from debloc_site.demo.site import HOST
from games.engine.fields import Json

TABLETS = 4
OTREE_PROJECT = Path(__file__).with_name("otree_project")
OTREE_ENVIRONMENT = Path(__file__).with_name(".venv")


@dataclass(frozen=True)
class Peer:
    url: str
    pid: int
    tables: list[list[str]]  # The path of each tablet's socket.

    async def enter(self, sockets: Sockets) -> list["PlainTable"]:
        tables = [PlainTable() for _ in self.tables]
        for table, paths in zip(tables, self.tables, strict=True):
            for tablet, path in enumerate(paths):
                table.tablets.append(
                    await sockets.open(self.url, path, partial(table.hear, tablet))
                )
        await asyncio.sleep(1)  # oTree accepts a socket before it subscribes it.
        return tables


class PlainTable:
    """Its tablets take turns to send a number, and wait until all four have it back."""

    numbers = count(1)

    def __init__(self) -> None:
        self.tablets: list[ClientConnection] = []
        self.progress = Progress(TABLETS)

    async def command(self) -> float:
        self.tablets.append(sender := self.tablets.pop(0))
        return await self.progress.time(sender, {"number": next(self.numbers)})

    def hear(self, tablet: int, message: Json) -> None:
        self.progress.note(tablet, message.get("live_method_payload", message)["number"])


@contextmanager
def floor(folder: Path, tables: int) -> Iterator[Peer]:
    with school.filling(folder):
        pass
    command = [sys.executable, "-m", "benchmarks.rigs.speed.floor", "{port}"]
    with _serving(command, folder, DEBLOC_DATA=str(folder)) as (url, pid):
        yield Peer(url, pid, [[f"/{table}"] * TABLETS for table in range(1, tables + 1)])


@contextmanager
def otree(folder: Path, tables: int) -> Iterator[Peer]:
    """Its production server, on its default database, which is SQLite."""
    programs = _install_otree()
    shutil.copytree(OTREE_PROJECT, folder)
    (folder / "_static").mkdir()
    command = [str(programs / "otree"), "prodserver1of2", HOST + ":{port}"]
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    settings = {"OTREE_PRODUCTION": "1", "DATABASE_URL": "sqlite:///db.sqlite3"}
    with _serving(command, folder, PATH=path, **settings) as (url, pid):
        paths = _otree_sockets(Browser(url), tables * TABLETS)
        yield Peer(url, pid, [paths[n : n + TABLETS] for n in range(0, len(paths), TABLETS)])


def _install_otree() -> Path:
    programs = OTREE_ENVIRONMENT / "bin"
    if not (programs / "pip").exists():
        venv.create(OTREE_ENVIRONMENT, with_pip=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "-r", "requirements.txt"]
    if subprocess.call([programs / "pip", *install], cwd=OTREE_PROJECT, stdout=sys.stderr):
        raise Failed("oTree could not be installed: check the connection to the internet.")
    return programs


def _otree_sockets(browser: Browser, participants: int) -> list[str]:
    """Make a session, and take each participant to the live page."""
    order = {"session_config_name": "live_page", "num_participants": participants}
    code = json.loads(browser.post("/api/sessions", json.dumps(order)).body)["code"]
    session = json.loads(browser.post(f"/api/get_session/{code}", "{}").body)
    paths = []
    for participant in sorted(session["participants"], key=lambda one: one["id_in_session"]):
        page = browser.get(f"/InitializeParticipant/{participant['code']}").text
        paths += re.findall(r'"(/live\?[^"]+)"', html.unescape(page))
    return paths


@contextmanager
def _serving(command: Sequence[str], folder: Path, **settings: str) -> Iterator[tuple[str, int]]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    log = folder / "output.txt"
    with log.open("wb") as output:
        process = psutil.Popen(
            [word.replace("{port}", str(port)) for word in command],
            cwd=folder,
            env=os.environ | settings,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise Failed(f"A server did not start:\n{log.read_text(encoding='utf-8')}")
            time.sleep(0.05)
        yield f"http://{HOST}:{port}", process.pid
    finally:
        with suppress(psutil.NoSuchProcess):
            for one in [*process.children(recursive=True), process]:
                one.kill()
        process.wait()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
