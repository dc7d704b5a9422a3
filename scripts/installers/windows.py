"""A folder that runs as it is, in a zip file and in an installer."""

import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from . import contents
from .contents import HERE, PYTHON, VERSION, copy, remove

FILES = HERE / "windows_files"
LARGEST_INSTALLER = 50_000_000
# Windows 10 has the rest of the C runtime.
C_RUNTIME = ["vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll"]
NSIS_NOTICE = """

Dé-bloc.exe and the installer are made with NSIS (https://nsis.sourceforge.io), which is under the
zlib/libpng licence. Its LZMA module is under the Common Public License 1.0, with an exception
for linking.
"""


def build(wheel: Path, work: Path, out: Path, quick: bool) -> list[Path]:
    folder = work / "Dé-bloc"
    program = folder / "debloc-files"
    lay_out_python(program)
    packages = program / "Lib" / "site-packages"
    contents.install_site(wheel, "x86_64-pc-windows-msvc", packages)
    contents.compile_modules(program / "Lib")
    licences = contents.licences("win-64", packages) + NSIS_NOTICE
    (folder / "Licences.txt").write_text(licences, encoding="utf-8-sig", newline="\r\n")
    command = (FILES / "debloc.cmd").read_text(encoding="ascii")
    (folder / "debloc.cmd").write_text(command, encoding="ascii", newline="\r\n")

    draw_pictures(work)
    makensis("start.nsi", work, folder / "Dé-bloc.exe")
    installer = out / f"Debloc-{VERSION}-windows-setup.exe"
    makensis("setup.nsi", work, installer, *(["-DQUICK"] if quick else []))
    if not quick and installer.stat().st_size > LARGEST_INSTALLER:
        raise contents.BuildFailed(f"{installer} is too large for a school's connection.")
    return [installer, contents.write_zip(folder, out / f"Debloc-{VERSION}-windows.zip", quick)]


def lay_out_python(program: Path) -> None:
    """As python.org lays it out. Beside the program, our libraries come before any on the PATH."""
    packages = contents.pinned("win-64")
    python, runtime = packages.pop("python"), packages.pop("vc14_runtime")
    for name in "Lib", "DLLs":
        copy(python / name, program / name)
    for name in "tcl8", "tcl8.6", "tk8.6":
        copy(packages["tk"] / "Library" / "lib" / name, program / "tcl" / name)
    binaries = [*python.glob("*.exe"), *python.glob("*.dll"), *map(runtime.joinpath, C_RUNTIME)]
    binaries += [dll for one in packages.values() for dll in one.glob("Library/bin/*.dll")]
    for binary in binaries:
        shutil.copy(binary, program)
    remove(program / "Lib", contents.UNUSED_MODULES)
    remove(program / "DLLs", contents.UNUSED_EXTENSIONS)
    remove(program / "tcl", contents.UNUSED_TCL)
    # With this file, Python ignores the variables and the registry of any other Python.
    paths = program / f"python{PYTHON.replace('.', '')}._pth"
    paths.write_text("Lib\nDLLs\nLib\\site-packages\n", encoding="ascii")


def draw_pictures(work: Path) -> None:
    with Image.open(HERE / "icon.png") as icon:
        icon.save(work / "icon.ico", sizes=[(size, size) for size in (16, 24, 32, 48, 64, 256)])
        # Twice the size that NSIS asks for, to stay sharp on a fine screen.
        side, logo = Image.new("RGB", (328, 628), "#fbebc8"), icon.resize((240, 240))
        side.paste(logo, (44, 150), logo)
        side.save(work / "side.bmp")


def makensis(script: str, work: Path, out: Path, *options: str) -> None:
    names = [f"-DWORK={work}", f"-DOUT={out}", f"-DVERSION={VERSION}"]
    command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *names, *options, script]
    subprocess.run(command, cwd=FILES, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)
