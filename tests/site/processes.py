"""The `debloc` command as a process of its own, and a browser without a screen."""

import os
import re
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
from contextlib import suppress

import psutil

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


class Visitor:
    def __init__(self, tls=None, **headers):
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPSHandler(context=tls),
            urllib.request.HTTPCookieProcessor(),
        )
        self.opener.addheaders += [(name.replace("_", "-"), text) for name, text in headers.items()]

    def open(self, request):
        try:
            response = self.opener.open(request, timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            response.text = response.read().decode(errors="replace")
        return response

    def submit(self, url, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.open(url).text)[1]
        body = urllib.parse.urlencode(fields | {"csrfmiddlewaretoken": token}).encode()
        return self.open(urllib.request.Request(url, body, {"Referer": url}))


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
            for process in [*self.process.children(recursive=True), self.process][::-1]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def welcome_link(self):
        return re.search(r"\S+/account/welcome/\S+", self.output)[0]

    def health(self):
        with suppress(OSError):
            return Visitor().open(f"{self.url}/healthz").status

    def create_owner(self, tls=None):
        owner = Visitor(tls)
        owner.submit(self.welcome_link, username="Marie", password1=PASSWORD, password2=PASSWORD)
        return owner
