"""The data folder holds children's names, so its owner alone may read what is in it."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "debloc.sqlite3"
KEY_FILE = "secret-key"
PORT_FILE = "port"
POINTER_FILE = "data-is-in"


def usual_folder() -> Path:
    return user_data_path("debloc", appauthor=False)


def data_folder() -> Path:
    """The usual folder may point at one that an earlier installation chose."""
    if chosen := os.environ.get("DEBLOC_DATA"):
        return Path(chosen).expanduser().absolute()
    with suppress(OSError):
        if named := (usual_folder() / POINTER_FILE).read_text(encoding="utf-8-sig").strip():
            return Path(named)
    return usual_folder()


def make_private_folder(folder: Path) -> None:
    """Raises OSError unless files can be written there."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A folder that already holds other things, the desktop say, is not ours to close.
    if not any(folder.iterdir()):
        with suppress(PermissionError):
            folder.chmod(0o700)
    tempfile.TemporaryFile(dir=folder).close()
