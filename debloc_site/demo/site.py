"""`debloc serve` as a child process, on loopback and on data of its own."""

import os
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from debloc_site.demo.browser import PATIENCE_SECONDS, Browser

HOST = "127.0.0.1"


class SiteFailed(Exception):
    pass


class ThrowAwaySite:
    def __init__(self, folder: Path, seed: str = "") -> None:
        with socket.create_server((HOST, 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"
        self.data, self._output = folder / "data", folder / "output.txt"
        # It must never reach the user's real data, whatever their settings say.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("DEBLOC_")}
        self.environment = inherited | {"DEBLOC_DATA": str(self.data), "DEBLOC_GAME_SEED": seed}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        return self._output.read_text(encoding="utf-8")

    def start(self) -> None:
        serve = ["serve", "--host", HOST, "--port", str(self.port), "--no-browser"]
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "debloc_site", *serve],
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                if Browser(self.url).get("/healthz").status == 200:
                    return
            time.sleep(0.05)
        self.kill()
        raise SiteFailed(self.output.strip().rpartition("\n")[2])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def first_teacher(self, through: str = "") -> Browser:
        """Follow the one-time link, and come back signed in. `through` is a proxy's address."""
        link = re.search(r"/account/welcome/\S+", self.output)
        assert link is not None
        browser, password = Browser(through or self.url), secrets.token_urlsafe()
        browser.submit(link[0], username="Demo", password1=password, password2=password)
        return browser
