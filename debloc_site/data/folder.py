"""The data folder holds children's names, so its owner alone may read what is in it."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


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
    path = folder / "secret-key"
    if not path.exists() or not path.stat().st_size:
        make_private_folder(folder)
        path.touch(mode=0o600)
        with path.open("w", encoding="ascii") as file:
            file.write(secrets.token_urlsafe(48))
            file.flush()
            os.fsync(file.fileno())
    return path.read_text(encoding="ascii").strip()
