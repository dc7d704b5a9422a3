"""Makes .venv, or brings it up to date. Needs nothing but Python, and is quick when all is there.

scripts/run and scripts/test call it with the requirements that they need.
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def fingerprint() -> str:
    """Installing also compiles the translations, so a change to them counts."""
    sources = [ROOT / "pyproject.toml", ROOT / "requirements.txt"]
    sources += sorted(ROOT.glob("debloc_site/locale/*/LC_MESSAGES/*.po"))
    return hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).hexdigest()


def main(purpose: str) -> None:
    stamp = VENV / f"ready-to-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text("ascii") == fingerprint():
        return
    print("Installing into .venv. The first time takes a minute or two.", file=sys.stderr)
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        try:
            venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python can't make an environment: on Debian, install python3-venv.")
    # The site alone needs none of the tools, but takes the same tested versions.
    pins = "--requirement" if purpose == "test" else "--constraint"
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, pins, "requirements.txt", "--editable", "."], cwd=ROOT):
        sys.exit("The installation failed: check the connection to the internet, and try again.")
    stamp.write_text(fingerprint(), "ascii")


if __name__ == "__main__":
    main(sys.argv[1])
