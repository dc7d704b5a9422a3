"""A laptop that nobody touches goes to sleep, with the projector and every table's game."""

import os
import subprocess
import sys
from datetime import timedelta

from django.utils import timezone

from classrooms.live import presence
from classrooms.models import Device, Session
from classrooms.models.sessions import GOODBYE, OPEN_FOR

ES_CONTINUOUS, ES_SYSTEM_REQUIRED, ES_DISPLAY_REQUIRED = 0x80000000, 1, 2
# With real blocks, or while the class talks, a lesson goes on and no tablet is heard.
LONG_LESSON = timedelta(minutes=90)


def lesson_in_progress() -> bool:
    """From the console's opening to the debrief. One left unfinished ends with its tablets."""
    now = timezone.now()
    today = Session.objects.filter(trial=False, opened_at__gt=now - OPEN_FOR)
    today = today.exclude(finished_at__lt=now - GOODBYE)
    if today.filter(opened_at__gt=now - LONG_LESSON, tables__game__isnull=False).exists():
        return True
    devices = Device.objects.filter(session__in=today).values_list("pk", flat=True)
    return presence.any_heard_lately([presence.A_CONSOLE, *devices])


class Awake:
    """Windows ties the request to a thread, and both systems forget it when we end."""

    def __init__(self, system: str = sys.platform) -> None:
        self.system = system
        self.caffeinate: subprocess.Popen[bytes] | None = None

    def keep(self, wanted: bool) -> None:
        if sys.platform == "win32":
            import ctypes

            needs = ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED if wanted else 0
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(ES_CONTINUOUS | needs))
        elif self.system == "darwin" and wanted and not self.caffeinate:
            self.caffeinate = subprocess.Popen(["caffeinate", "-d", "-i", "-w", str(os.getpid())])
        elif self.caffeinate and not wanted:
            self.caffeinate.terminate()
            self.caffeinate.wait()
            self.caffeinate = None

    def close(self) -> None:
        self.keep(False)
