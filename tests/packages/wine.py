"""A new Windows computer, played by Wine, whose user has an accent and a space in her name."""

import os
import subprocess
from pathlib import PureWindowsPath

from tests.services import program

USER = "Zoé Roy"
# Python would abort in a WMI query, and a crash would hang in the debugger.
LEFT_OUT = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox="
NOTE_ADDRESS = "import sys; open('C:/opened', 'ab', 0).write(sys.argv[1].encode() + b' ')"


class Wine:
    def __init__(self, folder, screen):
        self.wine, self.server = program("wine", "wine wine64"), program("wineserver", "wine")
        self.disk = folder / "wine" / "drive_c"
        self.home = self.disk / "users" / USER
        self.data = self.home / "AppData/Local/debloc"
        self.installed = self.home / "AppData/Local/Programs/Dé-bloc"
        self.icons = [
            self.home / "Desktop/Dé-bloc.lnk",
            self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Dé-bloc.lnk",
        ]
        python = PureWindowsPath(self.path(self.installed / "debloc-files/pythonw.exe"))
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "DISPLAY": screen.display,
            "LC_CTYPE": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": LEFT_OUT,
            "DEBLOC_LISTEN_HOST": "127.0.0.1",
            "BROWSER": f'"{python.as_posix()}" C:/browser.py %s',
            # Another Python's, which ours must ignore.
            "PYTHONHOME": "C:\\Python27",
        }

    def __enter__(self):
        self.disk.mkdir(parents=True, exist_ok=True)
        (self.disk / "browser.py").write_text(NOTE_ADDRESS)
        (self.disk / "opened").write_text("")
        # Kept running, or Windows would start up again for each program.
        subprocess.run([self.server, "--persistent"], env=self.env, check=True, timeout=60)
        try:
            self.run("winecfg", "-v", "win10")
            self.add_random_numbers()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for option in "--kill", "--wait":
            subprocess.run([self.server, option], env=self.env, timeout=60)

    def add_random_numbers(self):
        """Rust's libraries need a call that Windows 10 has, and Wine 8 only by an older name."""
        if not (library := self.disk / "windows/system32/bcryptprimitives.dll").exists():
            exports = self.disk / "exports.def"
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            link = [program("ld", "binutils"), "-m", "i386pep", "--dll", "--entry=0"]
            subprocess.run([*link, "-o", library, exports], check=True)

    def path(self, file):
        return str(PureWindowsPath("C:/", file.relative_to(self.disk)))

    def run(self, *command):
        """Without a pipe, which would stay open in whatever it starts."""
        nothing = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run([self.wine, *command], env=self.env, timeout=300, check=True, **nothing)

    def output(self, *command):
        done = subprocess.run(
            [self.wine, *command], env=self.env, timeout=300, input=b"", capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return done.stdout.decode(errors="replace")

    def double_click(self, file):
        self.run("start", self.path(file))

    def opened(self):
        """The addresses that her browser was given."""
        return (self.disk / "opened").read_text().split()
