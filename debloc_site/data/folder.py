"""The data folder holds children's names, so its owner alone may read what is in it."""

import os
import secrets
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


def secret_key(folder: Path) -> str:
    """The site's key, made when it is first needed."""
    path = folder / KEY_FILE
    if not path.exists():
        make_private_folder(folder)
        with tempfile.TemporaryDirectory(dir=folder) as drafts:
            draft = Path(drafts, KEY_FILE)
            draft.touch(mode=0o600)
            with draft.open("w", encoding="ascii") as file:
                print(secrets.token_urlsafe(48), file=file, flush=True)
                os.fsync(file.fileno())
            try:
                # A link fails if the name is taken, so servers that start together share one key.
                path.hardlink_to(draft)
            except FileExistsError:
                pass
            except OSError:  # A USB stick's file system has no links.
                draft.replace(path)
    return path.read_text(encoding="utf-8").strip()
