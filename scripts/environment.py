"""Makes .venv, or brings it up to date. Needs nothing but Python, and is quick when all is there.

scripts/python calls it with a purpose, run or test, and the computer's language.
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Nothing is installed yet that could read the catalogues.
WORDS = {
    "en": {
        "installing": "Installing Dé-bloc. The first time takes a minute or two.",
        "no-venv": "Python can't make an environment: on Debian, install python3-venv.",
        "failed": "The installation failed: check the connection to the internet, and try again.",
    },
    "fr": {
        "installing": "Installation de Dé-bloc. La première fois, comptez une minute ou deux.",
        "no-venv": "Python ne peut pas créer d’environnement. Sous Debian, installez python3-venv.",
        "failed": "L’installation a échoué. Vérifiez la connexion à internet, puis réessayez.",
    },
}


def fingerprint() -> str:
    """Installing also compiles the translations, so a change to them counts."""
    sources = [ROOT / "pyproject.toml", ROOT / "requirements.txt"]
    sources += sorted(ROOT.glob("debloc_site/locale/*/LC_MESSAGES/*.po"))
    return hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).hexdigest()


def main(purpose: str, language: str) -> None:
    words = WORDS[language]
    stamp = VENV / f"ready-to-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text("ascii") == fingerprint():
        return
    print(words["installing"], file=sys.stderr)
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        try:
            venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit(words["no-venv"])
    # The site alone needs none of the tools, but takes the same tested versions.
    pins = "--requirement" if purpose == "test" else "--constraint"
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, pins, "requirements.txt", "--editable", "."], cwd=ROOT):
        sys.exit(words["failed"])
    stamp.write_text(fingerprint(), "ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
