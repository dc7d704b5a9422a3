"""Private PostgreSQL, Redis and nginx servers on loopback, which a test may stop and start.

`python -m tests.services scripts/test` runs the tests on PostgreSQL and Redis.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psycopg
import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name, package):
    # Debian keeps servers off an ordinary PATH.
    folders = [*os.get_exec_path(), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return found or pytest.skip(f"needs {name}: on Debian, apt install {package}")


class Service:
    user = None

    def __init__(self):
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="debloc-service-"))
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("ab") as file:
            self.process = subprocess.Popen(
                self.command, stdout=file, stderr=file, cwd=self.folder, user=self.user
            )
        wait_until(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, log.read_text()

    def answers(self):
        return listens(self.port)

    def stop(self):
        if self.process:
            self.interrupt()
            self.process.wait()

    def interrupt(self):
        self.process.terminate()


class Redis(Service):
    def prepare(self):
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.command = [program("redis-server", "redis-server"), "--bind", "127.0.0.1"]
        self.command += ["--port", str(self.port), "--save", ""]


class PostgreSQL(Service):
    def prepare(self):
        initdb = Path(program("initdb", "postgresql"))
        password = secrets.token_hex()
        (self.folder / "password").write_text(password)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            self.user = "postgres"  # It refuses to run as root.
            for path in self.folder, self.folder / "password":
                shutil.chown(path, self.user)
        options = "-D data -U debloc -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        subprocess.run(
            [initdb, *options.split()],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )
        self.server = f"postgresql://debloc:{password}@127.0.0.1:{self.port}"
        self.command = [initdb.with_name("postgres"), "-D", "data", "-k", ""]
        self.command += ["-h", "127.0.0.1", "-p", str(self.port)]
        self.command += ["-F"]  # No test can cut the power, so none need wait for the disk.

    def answers(self):
        try:
            psycopg.connect(f"{self.server}/postgres").close()
        except psycopg.OperationalError:
            return False
        return True

    def interrupt(self):
        """As in a crash: it must recover from its journal."""
        self.process.send_signal(signal.SIGQUIT)

    def new_database(self):
        name = f"debloc_{secrets.token_hex(4)}"
        with psycopg.connect(f"{self.server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.server}/{name}"


class Nginx(Service):
    """deploy/nginx.conf, changed only in its ports, its name and its certificate."""

    def __init__(self, site_port):
        super().__init__()
        self.site_port, self.plain_port = site_port, free_port()
        self.url = f"https://127.0.0.1:{self.port}"

    def prepare(self):
        self.command = [program("nginx", "nginx"), "-p", self.folder, "-e", "stderr", "-c", "main"]
        self.folder.chmod(0o711)
        self.certificate = self.folder / "fullchain.pem"
        request = (
            "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
            "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        )
        openssl = [program("openssl", "openssl"), *request.split()]
        subprocess.run(openssl, cwd=self.folder, check=True, capture_output=True)
        site = (Path(__file__).parent.parent / "deploy" / "nginx.conf").read_text()
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{self.site_port}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "debloc.example.org": "127.0.0.1",
            "/etc/ssl/debloc": str(self.folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "main").write_text(
            f"daemon off; pid pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
        )


if __name__ == "__main__":
    with PostgreSQL() as postgresql, Redis() as redis:
        os.environ["DEBLOC_TEST_DATABASE_URL"] = postgresql.new_database()
        os.environ["DEBLOC_TEST_REDIS_URL"] = redis.url
        sys.exit(subprocess.call(sys.argv[1:]))
