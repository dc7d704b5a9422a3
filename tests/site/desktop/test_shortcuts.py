import configparser
import os
import plistlib
import shlex
import subprocess
import sys

import psutil
import pytest

from debloc_site.desktop import computer, shortcuts
from tests.services import free_port, listens, wait_until
from tests.site.processes import debloc

needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_BE.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "br:fr:en"}, "fr"),
    ],
)
def test_commands_speak_the_computers_language(monkeypatch, variables, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert computer.system_locale() == language


def test_started_from_the_finder_it_speaks_the_macs_language(monkeypatch, tmp_path):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert computer.system_locale() == "en"
    (file := tmp_path / computer.MACOS_PREFERENCES).parent.mkdir(parents=True)
    wanted = {"AppleLanguages": ["br-FR", "fr-CA", "en-GB"]}
    file.write_bytes(plistlib.dumps(wanted, fmt=plistlib.FMT_BINARY))
    assert computer.gettext("Sign in") == "Se connecter"


@needs_sh
def test_the_macos_icon_passes_awkward_paths_on_unchanged(tmp_path):
    awkward = '/Users/Zoé/l\'école "$HOME" 100%'
    command = [sys.executable, "-c", "import os; print(os.environ['DEBLOC_DATA'])"]
    icon = shortcuts.make_shortcut("darwin", tmp_path, command, {"DEBLOC_DATA": awkward})
    assert subprocess.check_output([icon], encoding="utf-8") == f"{awkward}\n"


def test_the_windows_icon_is_a_batch_file_that_stays_open_on_a_failure(tmp_path):
    command = [r"C:\Users\Zoé Roy\python.exe", "serve"]
    icon = shortcuts.make_shortcut("win32", tmp_path, command, {"DEBLOC_DATA": r"D:\100% & co"})
    assert icon.read_bytes().decode().split("\r\n")[-3:] == [
        r'set "DEBLOC_DATA=D:\100%% & co"',
        r'"C:\Users\Zoé Roy\python.exe" "serve" || pause',
        "",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="makes a Linux desktop's icon")
def test_the_linux_icon_starts_the_site_on_her_data(tmp_path):
    data, port = tmp_path / "mes données", free_port()
    home = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    assert debloc("shortcut", "--host=127.0.0.1", "--port", port, data=data, **home).returncode == 0
    entry = configparser.ConfigParser()
    entry.read(tmp_path / "Desktop" / "debloc.desktop", encoding="utf-8")
    assert os.access(entry["Desktop Entry"]["Icon"], os.R_OK)

    with psutil.Popen(shlex.split(entry["Desktop Entry"]["Exec"]), env={}) as window:
        try:
            wait_until(lambda: listens(port))
        finally:
            for process in *window.children(), window:
                process.kill()
    assert (data / "debloc.sqlite3").exists()
