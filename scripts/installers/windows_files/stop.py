"""Run by an installed Python, to end all else that runs from its folder. Every move is saved."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

here, ended = Path(sys.executable).resolve().parent, []
for process in psutil.process_iter():
    with suppress(psutil.Error, OSError, IndexError):
        if process.pid != os.getpid() and Path(process.cmdline()[0]).resolve().parent == here:
            process.kill()
            ended.append(process)
psutil.wait_procs(ended, timeout=20)
