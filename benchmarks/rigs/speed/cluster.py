"""A throw-away site on the PostgreSQL and Redis that `python -m tests.services` starts."""

import os
import subprocess
import sys

import psutil

from benchmarks.rigs.speed.sockets import Failed
from debloc_site.demo.site import ThrowAwaySite


def move(site: ThrowAwaySite) -> None:
    """With the commands that a technician would use."""
    if "DEBLOC_TEST_DATABASE_URL" not in os.environ:
        raise Failed("Run it as: .venv/bin/python -m tests.services benchmarks/speed worker")
    backup = str(site.data.with_suffix(".zip"))
    _debloc(site, "backup", backup)
    for name in ("DATABASE_URL", "REDIS_URL"):
        site.environment[f"DEBLOC_{name}"] = os.environ[f"DEBLOC_TEST_{name}"]
    _debloc(site, "move_to_postgresql", backup)


def cpu_seconds(site_pid: int) -> dict[str, float]:
    """The processor time so far of the site, and of the two servers that our parent started."""
    started = psutil.Process(os.getppid()).children(recursive=True)
    processes = {
        "site": [psutil.Process(site_pid)],
        "postgresql": [one for one in started if one.name() == "postgres"],
        "redis": [one for one in started if one.name() == "redis-server"],
    }
    # The first four are user and system time, its own and that of its ended children.
    return {name: sum(sum(one.cpu_times()[:4]) for one in processes[name]) for name in processes}


def _debloc(site: ThrowAwaySite, *arguments: str) -> None:
    command = [sys.executable, "-m", "debloc_site", *arguments]
    subprocess.run(command, env=site.environment, stdout=subprocess.DEVNULL, check=True)
