"""The Windows package's whole life, under Wine."""

import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.conf import settings
from pypdf import PdfReader

from debloc_site.data.backups import is_backup
from debloc_site.demo.browser import Browser
from debloc_site.demo.lesson import Scenario, hold
from tests.packages.wine import Wine
from tests.screen import Screen
from tests.services import free_port, listens, program, wait_until
from tests.site.processes import PASSWORD
from tests.site.released import RELEASES

RUNNING = "bloc is running"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"
STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/debloc"
PATIENCE = 120


@pytest.fixture
def laptop(tmp_path):
    program("makensis", "nsis")
    with Screen() as screen, Wine(tmp_path, screen) as wine:
        build = [sys.executable, "-m", "scripts.installers", "--only=windows", "--quick"]
        subprocess.run([*build, "--out", wine.disk / "dist"], cwd=settings.BASE_DIR, check=True)
        yield Laptop(wine, screen)
    shutil.rmtree(tmp_path / "wine")  # A gigabyte, which pytest would keep.


def test_she_installs_it_teaches_upgrades_and_uninstalls(laptop):
    laptop.install()
    laptop.use_the_commands()
    teacher = laptop.start_for_the_first_time()
    laptop.teach(teacher)
    laptop.double_click_again()
    laptop.stop_during_a_lesson(teacher)
    marie = laptop.start_on_the_first_releases_data()
    laptop.install_again_while_it_runs(marie)
    laptop.uninstall_while_it_runs()
    laptop.back_up_with_the_zip()
    laptop.uninstall_with_the_data()


class Laptop:
    def __init__(self, wine, screen):
        self.wine, self.screen, self.port = wine, screen, free_port()
        self.site = f"http://localhost:{self.port}"
        (self.installer,) = wine.disk.glob("dist/*-setup.exe")

    def opens(self, action):
        """The address that this brings up in her browser."""
        before = len(self.wine.opened())
        action()
        return wait_until(lambda: self.wine.opened()[before:], PATIENCE)[0]

    def program_files(self):
        return set(self.wine.installed.rglob("*"))

    def install(self):
        self.wine.run(self.installer, "/S")
        assert all(icon.exists() for icon in self.wine.icons)
        assert "uninstall.exe" in self.wine.output("reg", "query", rf"{ENTRY}\Debloc")
        licences = (self.wine.installed / "Licences.txt").read_text(encoding="utf-8-sig")
        assert all(name in licences for name in ("PYTHON SOFTWARE", "Django", "OPEN FONT LICENSE"))
        self.as_installed = self.program_files()

    def use_the_commands(self):
        shutil.copy(Path(__file__).with_name("inside_windows.py"), self.wine.disk)
        checks = "import runpy; runpy.run_path('C:/inside_windows.py')"
        python = self.wine.installed / "debloc-files" / "python.exe"
        assert "all well" in self.wine.output(python, "-m", "debloc_site", "shell", "-c", checks)

    def start_for_the_first_time(self):
        self.wine.data.mkdir(exist_ok=True)
        (self.wine.data / "port").write_text(str(self.port))
        link = self.opens(lambda: self.wine.double_click(self.wine.icons[0]))
        assert link.startswith(f"{self.site}/account/welcome/")
        assert self.screen.window(RUNNING)
        teacher = Browser(self.site)
        teacher.submit(link, username="Zoé", password1=PASSWORD, password2=PASSWORD)
        return teacher

    def teach(self, teacher):
        scenario = Scenario(
            [["Ana", "Élio", "محمد"]], level="discovery", language="en", seed="wine"
        )
        site = SimpleNamespace(url=self.site, first_teacher=lambda: teacher)
        downloads = dict(hold(scenario, site, built=lambda: None))
        pages = PdfReader(BytesIO(downloads["report.pdf"])).pages
        assert "Élio" in "".join(page.extract_text() for page in pages)
        assert "Traceback" not in (self.wine.data / "debloc.log").read_text(encoding="utf-8")
        assert self.program_files() == self.as_installed  # Nothing was built or fetched.

    def double_click_again(self):
        assert self.opens(lambda: self.wine.double_click(self.wine.icons[0])) == f"{self.site}/"
        wait_until(lambda: len(self.screen.windows("bloc is")) == 1, PATIENCE)

    def stop_during_a_lesson(self, teacher):
        assert teacher.get("/sessions/1/console/").status == 200
        # Open makes the window look at the site, and it has by the time it is asked again.
        for _ in range(2):
            self.opens(lambda: self.screen.press(RUNNING, "space"))
        self.screen.press(RUNNING, "Tab", "space")
        assert self.screen.window("Stop during the lesson")
        assert listens(self.port)
        self.screen.press("Stop during the lesson", "Tab", "space")
        wait_until(lambda: not self.screen.windows("bloc is|Stop during"), PATIENCE)
        assert not listens(self.port)

    def start_on_the_first_releases_data(self):
        """Where the Microsoft Store's Python kept it, and with the port of her printed codes."""
        shutil.rmtree(self.wine.data)
        earlier = RELEASES[0].unpack(self.wine.data.parent / STORE)
        (earlier / "address").write_text(self.site)
        assert self.opens(lambda: self.wine.double_click(self.wine.icons[1])) == f"{self.site}/"
        home = (marie := Browser(self.site)).submit("/", username="Marie", password=PASSWORD)
        assert home.path == "/"
        assert "/classes/1/" in home.text
        assert list(self.wine.data.glob("backups/before-upgrade-*.zip"))
        return marie

    def install_again_while_it_runs(self, teacher):
        (left_over := self.wine.installed / "debloc-files" / "Lib" / "older.py").touch()
        assert self.opens(lambda: self.wine.run(self.installer, "/S")) == f"{self.site}/"
        assert not left_over.exists()
        assert self.program_files() == self.as_installed
        assert "/classes/1/" in teacher.get("/").text

    def uninstall_while_it_runs(self):
        (self.wine.disk / "again").mkdir()
        shutil.copy(self.wine.installed / "uninstall.exe", self.wine.disk / "again")
        self.wine.run(self.wine.installed / "uninstall.exe", "/S")
        wait_until(lambda: not self.wine.installed.exists(), PATIENCE)
        wait_until(lambda: "Debloc" not in self.wine.output("reg", "query", ENTRY), PATIENCE)
        assert not listens(self.port)
        assert not any(icon.exists() for icon in self.wine.icons)
        assert (self.wine.data / "debloc.sqlite3").exists()

    def back_up_with_the_zip(self):
        (zipped,) = self.wine.disk.glob("dist/*.zip")
        with zipfile.ZipFile(zipped) as archive:
            archive.extractall(stick := self.wine.disk / "clé USB")
        assert {file.relative_to(stick / "Dé-bloc") for file in stick.glob("*/**/*")} == {
            file.relative_to(self.wine.installed) for file in self.as_installed
        } - {Path("uninstall.exe")}
        debloc = ["cmd", "/c", self.wine.path(stick / "Dé-bloc" / "debloc.cmd")]
        assert self.wine.output(*debloc, "--version").strip() == version("debloc")
        self.wine.output(*debloc, "backup", r"C:\kept.zip")
        assert is_backup(self.wine.disk / "kept.zip")

    def uninstall_with_the_data(self):
        self.wine.run(self.wine.disk / "again" / "uninstall.exe", "/S", "/DELETEDATA")
        wait_until(lambda: not self.wine.data.exists(), PATIENCE)
