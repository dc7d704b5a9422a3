"""The real window, used from the keyboard. The Windows package's test stops it during a lesson."""

import subprocess
import sys

import pytest

from debloc_site.demo.browser import Browser
from tests.screen import Screen
from tests.services import free_port, wait_until
from tests.site.processes import PASSWORD, environment
from tests.site.released import RELEASES

pytest.importorskip("tkinter", reason="needs Tk: on Debian, apt install python3-tk")

# The dialog is the system's own.
CHOOSING_A_FILE = """
import runpy, sys, tkinter.filedialog
tkinter.filedialog.askopenfilename = lambda **options: sys.argv[1]
runpy.run_module("debloc_site.desktop", run_name="__main__")
"""


def test_she_mends_damaged_data_from_the_window(tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "debloc.sqlite3").write_bytes(b"scratched" * 1000)
    (data / "port").write_text(str(port := free_port()))
    with Screen() as screen:
        env = environment(data, DISPLAY=screen.display, DEBLOC_LISTEN_HOST="127.0.0.1")
        command = [sys.executable, "-c", CHOOSING_A_FILE, RELEASES[0].backup]
        window = subprocess.Popen(command, env=env | {"BROWSER": "true"})
        try:
            screen.press("bloc is not running", "Return")
            wait_until(lambda: "is damaged" in (data / "debloc.log").read_text())
            screen.window("bloc is running")
            marie = Browser(f"http://127.0.0.1:{port}")
            assert marie.submit("/", username="Marie", password=PASSWORD).path == "/"
            screen.press("bloc is running", "Tab", "Return")
            assert window.wait(timeout=60) == 0
        finally:
            window.kill()
            window.wait()
