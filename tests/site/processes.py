"""The `debloc` command as a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPException

import psutil

from debloc_site.demo.browser import Browser
from tests.services import free_port, wait_until

DEBLOC = [sys.executable, "-m", "debloc_site"]
PASSWORD = "three towers by noon"


def environment(data, **variables):
    """An English computer without a screen."""
    plain = {"DEBLOC_DATA": str(data), "LANGUAGE": "en", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    return os.environ | plain | {"SSH_CONNECTION": "none"} | variables


def debloc(*arguments, data, **variables):
    return subprocess.run(
        [*DEBLOC, *map(str, arguments)],
        env=environment(data, **variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def refusal(result):
    """The one sentence with which a command gave up."""
    assert result.returncode != 0
    (sentence,) = result.stderr.splitlines()
    return sentence


class Visitor(Browser):
    """A browser that sends headers of its own."""

    def __init__(self, site, **headers):
        super().__init__(site)
        self._opener.addheaders += [(k.replace("_", "-"), value) for k, value in headers.items()]


class Server:
    """`debloc serve` on loopback."""

    def __init__(self, data, *arguments, command=DEBLOC, port=None, **variables):
        self.data, self.port = data, port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self.command += arguments
        self.env = environment(data, **variables)
        self.log = data.parent / f"serve-{self.port}.log"

    def __enter__(self):
        with self.log.open("wb") as log:
            self.process = psutil.Popen(
                self.command, env=self.env, cwd=self.data.parent, stdout=log, stderr=log
            )
        try:
            wait_until(lambda: self.process.poll() is not None or self.health() == 200)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        with suppress(psutil.NoSuchProcess):
            family = [self.process, *self.process.children(recursive=True)]
            self.process.terminate()
            with suppress(psutil.TimeoutExpired):
                self.process.wait(timeout=10)
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def welcome_link(self):
        return re.search(r"\S+/account/welcome/\S+", self.output)[0]

    def health(self):
        with suppress(OSError, HTTPException):
            return Browser(self.url).get("/healthz").status

    def create_owner(self):
        owner = Browser(self.url)
        owner.submit(self.welcome_link, username="Marie", password1=PASSWORD, password2=PASSWORD)
        return owner
