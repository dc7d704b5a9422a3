"""An app whose `Contents` is Python's own prefix. No binary is changed, so signatures hold."""

import plistlib
import shutil
from pathlib import Path

from PIL import Image

from . import contents
from .contents import HERE, PYTHON, VERSION, copy, remove

# What conda-forge, uv and Apple each call it.
PROCESSORS = {
    "mac-apple-silicon": ("osx-arm64", "aarch64-apple-darwin", "arm64"),
    "mac-intel": ("osx-64", "x86_64-apple-darwin", "x86_64"),
}
LOCAL_NETWORK = {
    "en": "Your pupils’ tablets connect to this computer to play.",
    "fr": "Les tablettes de vos élèves se connectent à cet ordinateur pour jouer.",
}


def build(system: str, wheel: Path, work: Path, out: Path) -> Path:
    app = lay_out(system, wheel, work)
    contents.compile_modules(app / "Contents" / "lib" / f"python{PYTHON}")
    return contents.write_zip(app, out / f"Debloc-{VERSION}-{system}.zip")


def lay_out(system: str, wheel: Path, work: Path) -> Path:
    conda_platform, wheel_platform, processor = PROCESSORS[system]
    app = work / "Dé-bloc.app"
    programs, lib, resources = (app / "Contents" / name for name in ("MacOS", "lib", "Resources"))
    packages, modules = contents.pinned(conda_platform), lib / f"python{PYTHON}"
    copy(HERE / "macos_files", programs)
    # In this folder, macOS takes Python for the app itself, and shows our name and picture.
    shutil.copy(packages["python"] / "bin" / f"python{PYTHON}", programs / "python")
    copy(packages["python"] / "lib" / modules.name, modules)
    for name in "tcl8", "tcl8.6", "tk8.6":
        copy(packages["tk"] / "lib" / name, lib / name)
    for name in packages.keys() - {"python"}:
        for library in packages[name].glob("lib/*.dylib"):
            shutil.copy(library, lib, follow_symlinks=False)
    remove(modules, [*contents.UNUSED_MODULES, "config-*"])
    remove(modules / "lib-dynload", contents.UNUSED_EXTENSIONS)
    remove(lib, contents.UNUSED_TCL)
    contents.install_site(wheel, wheel_platform, modules / "site-packages")

    resources.mkdir()
    licences = contents.licences(conda_platform, modules / "site-packages")
    (resources / "Licences.txt").write_text(licences, encoding="utf-8")
    with Image.open(HERE / "icon.png") as icon:
        icon.save(resources / "icon.icns")
    for language, sentence in LOCAL_NETWORK.items():
        (resources / f"{language}.lproj").mkdir()
        strings = f'NSLocalNetworkUsageDescription = "{sentence}";\n'
        (resources / f"{language}.lproj" / "InfoPlist.strings").write_text(strings, "utf-16")
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps(description(processor)))
    return app


def description(processor: str) -> dict[str, object]:
    return {
        "CFBundleName": "Dé-bloc",
        "CFBundleIdentifier": "debloc.classroom",
        "CFBundlePackageType": "APPL",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleDevelopmentRegion": "en",
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon.icns",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "LSMinimumSystemVersion": contents.OLDEST_MACOS,
        # A script has no processor of its own: without this, macOS would ask for Rosetta.
        "LSArchitecturePriority": [processor],
        # The window is hidden behind the browser all lesson, and must not be made to nap.
        "NSAppSleepDisabled": True,
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": LOCAL_NETWORK["en"],
    }
