"""What every package holds: Python, our wheel with what it needs, and their licences."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.utils import canonicalize_name
from platformdirs import user_cache_path
from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CACHE = user_cache_path("debloc-packages")
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
PYTHON = "3.13"
OLDEST_MACOS = "11.0"

UNUSED_MODULES = ["test", "idlelib", "ensurepip", "venv", "turtledemo", "pydoc_data", "curses"]
UNUSED_EXTENSIONS = ["_test*", "_ctypes_test*", "xx*", "_xx*", "_curses*", "readline*"]
UNUSED_TCL = ["tcl8.6/tzdata", "tcl8.6/msgs", "tk8.6/demos", "tk8.6/images"]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|^OFL", re.IGNORECASE)
NOT_TEXT = {".py", ".pyc", ".html", ".js", ".docx", ".rtf"}
PUBLIC_DOMAIN = {"libsqlite"}


class BuildFailed(Exception):
    pass


def pinned(platform: str) -> dict[str, Path]:
    """Each of a platform's conda packages, by name, unpacked as it is.

    Installing one would rewrite paths inside its binaries, which breaks their macOS signatures.
    """
    lines = (HERE / "python.lock").read_text(encoding="utf-8").splitlines()
    pins = [line.split() for line in lines if line.startswith(f"{platform}/")]
    return {Path(file).name.rsplit("-", 2)[0]: fetch(file, digest) for file, digest in pins}


def fetch(file: str, digest: str) -> Path:
    if not (folder := CACHE / digest).exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as drafts:
            url, draft = Channel("conda-forge").base_url + file, Path(drafts, "package")
            try:
                found, _ = asyncio.run(download_and_extract(Client(), url, draft))
            except Exception as error:
                raise BuildFailed(f"{file} could not be fetched: {error}") from error
            if found.hex() != digest:
                raise BuildFailed(f"{file} is not the file that python.lock pins.")
            draft.rename(folder)
    return folder


def copy(source: Path, target: Path) -> None:
    unwanted = shutil.ignore_patterns("__pycache__", "*.pdb", "*.a")
    shutil.copytree(source, target, symlinks=True, ignore=unwanted, dirs_exist_ok=True)


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def build_wheel(folder: Path) -> Path:
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory"]
    subprocess.run([*build, folder], cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def compiler() -> Path:
    return pinned("linux-64")["python"] / "bin" / f"python{PYTHON}"


def install_site(wheel: Path, platform: str, packages: Path) -> None:
    """pip would choose the dependencies for Linux, whatever platform it was given."""
    pins = ROOT / "requirements.txt"
    command: list[str | Path] = [sys.executable, "-m", "uv", "pip", "install", "--quiet"]
    command += ["--python", sys.executable, "--python-version", PYTHON]
    command += ["--python-platform", platform]
    command += ["--only-binary", ":all:", "--link-mode", "copy", "--constraints", pins.name]
    # This Python knows no time zones of its own, on macOS either.
    command += ["--target", packages, wheel, "tzdata"]
    oldest = {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    subprocess.run(command, cwd=ROOT, env=os.environ | oldest, check=True)

    names = re.findall(r"^([\w.-]+)==", pins.read_text(encoding="utf-8"), re.MULTILINE)
    installed = {canonicalize_name(each.name) for each in distributions(path=[str(packages)])}
    if loose := installed - {"debloc", *map(canonicalize_name, names)}:
        raise BuildFailed(f"Pin these in requirements.txt: {', '.join(sorted(loose))}.")

    remove(packages, ["bin", ".lock", "django/contrib/gis"])
    remove(packages, ["*.dist-info/direct_url.json", "*.dist-info/uv_cache.json"])
    spoken = {"en", *(folder.name for folder in (packages / "debloc_site/locale").iterdir())}
    spoken |= {name.partition("_")[0] for name in spoken}
    for catalogue in list(packages.glob("**/locale/*/LC_MESSAGES")):
        if catalogue.parent.name not in spoken:
            shutil.rmtree(catalogue.parent)


def compile_modules(folder: Path) -> None:
    """Her first start builds nothing. Installers change dates, so these don't go by date."""
    options = ["-q", "--invalidation-mode", "unchecked-hash", "-s", str(folder)]
    subprocess.run([compiler(), "-I", "-m", "compileall", *options, folder], check=True)


def licences(platform: str, packages: Path) -> str:
    parts = [*_conda_licences(platform)]
    for one in sorted(distributions(path=[str(packages)]), key=lambda one: one.name.lower()):
        parts.append(_section(one.name, one.version, _declared(one), _licence_files(one), packages))
    return "Dé-bloc comes with the following, each under its own licence.\n" + "".join(parts)


def _conda_licences(platform: str) -> Iterator[str]:
    for name, folder in pinned(platform).items():
        about = json.loads((folder / "info" / "index.json").read_bytes())
        texts = folder / "info" / "licenses"
        yield _section(name, about["version"], about["license"], texts.rglob("*"), texts)


def _declared(one: Distribution) -> str:
    fields = one.metadata.get_all("License-Expression") or one.metadata.get_all("License") or [""]
    return str(fields[0]).partition("\n")[0]


def _licence_files(one: Distribution) -> list[Path]:
    """Those of the fonts and libraries inside it too."""
    found = [f for f in one.files or [] if LICENCE_FILE.search(f.name) or "licenses" in f.parts]
    return [Path(str(file.locate())) for file in found]


def _section(name: str, version: str, licence: str, files: Iterable[Path], root: Path) -> str:
    texts = [
        f"\n--- {file.relative_to(root)}\n\n{file.read_text(encoding='utf-8', errors='replace')}"
        for file in sorted(files)
        if file.is_file() and file.suffix.lower() not in NOT_TEXT
    ]
    if not texts and name not in PUBLIC_DOMAIN:
        raise BuildFailed(f"{name} comes without the text of its licence.")
    return f"\n\n{'=' * 78}\n{name} {version}  {licence}\n{'=' * 78}\n" + "".join(texts)


def write_zip(folder: Path, file: Path, quick: bool = False) -> Path:
    """With the links and permissions that an app needs."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = str(path.relative_to(folder.parent))
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = path.lstat().st_mode << 16
                archive.writestr(link, str(path.readlink()))
            else:
                archive.write(path, name, compresslevel=0 if quick else None)
    return file
