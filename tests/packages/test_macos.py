"""macOS can't run here, so these read the apps as its loader would."""

import os
import plistlib
import subprocess
import zipfile
from pathlib import Path

import pytest
from macholib.mach_o import CPU_TYPE_NAMES
from macholib.MachO import MachO

from scripts.installers import contents, macos

MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return contents.build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module", params=macos.PROCESSORS)
def system(request):
    return request.param


@pytest.fixture(scope="module")
def app(system, wheel, tmp_path_factory):
    return macos.lay_out(system, wheel, tmp_path_factory.mktemp("Mes apps")) / "Contents"


@pytest.fixture(scope="module")
def binaries(app):
    files = (file for file in app.rglob("*") if file.is_file() and not file.is_symlink())
    return [file for file in files if file.read_bytes()[:4] in MACH_O]


def test_every_binary_is_for_this_processor_and_finds_its_libraries(app, system, binaries):
    processor = macos.PROCESSORS[system][2]
    assert {"python", "_tkinter", "_sqlite3"} <= {file.name.split(".")[0] for file in binaries}
    for file in binaries:
        slices = {CPU_TYPE_NAMES[one.header.cputype].lower(): one for one in MachO(file).headers}
        assert processor in slices, file
        paths = [
            data.rstrip(b"\0").decode()
            for command, _, data in slices[processor].commands
            if command.get_cmd_name() == "LC_RPATH"
        ]
        for *_, library in slices[processor].walkRelocatables():
            if not library.startswith(("/usr/lib/", "/System/")):
                tried = [library, *(library.replace("@rpath", path) for path in paths)]
                found = [Path(one.replace("@loader_path", str(file.parent))) for one in tried]
                assert any(one.is_relative_to(app) and one.exists() for one in found), library


def test_pythons_binaries_are_unchanged_so_their_signatures_hold(system, binaries):
    packages = contents.pinned(macos.PROCESSORS[system][0]).values()
    published = [file for one in packages for file in one.rglob("*") if file.is_file()]
    for file in binaries:
        if "site-packages" not in file.parts:
            alike = (
                one for one in published if one.name in (file.name, f"python{contents.PYTHON}")
            )
            assert file.read_bytes() in map(Path.read_bytes, alike), file


def test_the_app_names_its_program_and_its_picture_and_carries_its_licences(app):
    about = plistlib.loads((app / "Info.plist").read_bytes())
    assert os.access(app / "MacOS" / about["CFBundleExecutable"], os.X_OK)
    assert (app / "Resources" / about["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    licences = (app / "Resources" / "Licences.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("PYTHON SOFTWARE", "uvloop", "OPEN FONT LICENSE"))
    modules = app / "lib" / f"python{contents.PYTHON}"
    assert (modules / "os.py").exists()  # By which Python finds its home.
    assert (modules / "site-packages/tzdata/zoneinfo/Europe/Paris").exists()
    assert (app / "lib/tcl8.6/init.tcl").exists()
    names = [str(file).casefold() for file in app.rglob("*")]
    assert len(set(names)) == len(names)  # A Mac's disk ignores case.


def test_the_apps_scripts_start_its_own_python_wherever_it_is(tmp_path):
    programs = tmp_path / "l'école" / "Dé-bloc.app" / "Contents" / "MacOS"
    contents.copy(contents.HERE / "macos_files", programs)
    (programs / "python").write_text('#!/bin/sh\nprintf "%s\\n" "$TCL_LIBRARY" "$@"')
    (programs / "python").chmod(0o755)
    started = subprocess.check_output([programs / "start"], encoding="utf-8").splitlines()
    assert started == [str(programs.parent / "lib/tcl8.6"), "-I", "-m", "debloc_site.desktop"]
    command = subprocess.check_output([programs / "debloc", "backup", "a b"], encoding="utf-8")
    assert command.splitlines()[-3:] == ["debloc_site", "backup", "a b"]


def test_the_zip_keeps_links_and_the_right_to_run(tmp_path):
    (app := tmp_path / "Dé-bloc.app").mkdir()
    (app / "start").touch(0o700)
    (app / "link").symlink_to("start")
    with zipfile.ZipFile(contents.write_zip(app, tmp_path / "app.zip")) as archive:
        modes = {one.filename: one.external_attr >> 16 for one in archive.infolist()}
        assert modes == {"Dé-bloc.app/start": 0o100700, "Dé-bloc.app/link": 0o120777}
        assert archive.read("Dé-bloc.app/link") == b"start"
