"""The key that signs sign-ins and links, in a file of the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _

from debloc_site.data.folder import KEY_FILE, make_private_folder


def secret_key(folder: Path, offered: str = "") -> str:
    """A folder that has no key yet takes the one offered, or else a new one."""
    path = folder / KEY_FILE
    try:
        if not _read(path):
            _write(path, offered or secrets.token_urlsafe(48))
        return _read(path)
    except (OSError, UnicodeError) as error:
        sentence = _(
            "The site’s key, %(file)s, can’t be read or made: check its permissions and the disk, "
            "or delete it, and everybody will sign in again."
        )
        raise ImproperlyConfigured(sentence % {"file": path}) from error


def _read(path: Path) -> str:
    """A power cut or a failed copy may leave a file empty, or full of zeros."""
    with suppress(FileNotFoundError):
        return path.read_text(encoding="utf-8").strip("\0").strip()
    return ""


def _write(path: Path, key: str) -> None:
    make_private_folder(path.parent)
    with tempfile.TemporaryDirectory(dir=path.parent) as drafts:
        draft = Path(drafts, KEY_FILE)
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            print(key, end="", file=file, flush=True)
            os.fsync(file.fileno())
        try:
            # A link fails if the name is taken, so servers that start together share one key.
            path.hardlink_to(draft)
        except OSError:  # Also on a USB stick, whose file system has no links.
            if not _read(path):
                draft.replace(path)
