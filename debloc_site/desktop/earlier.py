"""Finds the classes of a Dé-bloc that was installed from a terminal, when they are not in the
usual folder."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path

from platformdirs import user_desktop_path

from debloc_site.data.folder import (
    DATABASE,
    POINTER_FILE,
    PORT_FILE,
    data_folder,
    make_private_folder,
    usual_folder,
)
from debloc_site.desktop.computer import gettext as _
from debloc_site.desktop.status import Trouble

# The Microsoft Store's Python keeps what it saves in a folder that is deleted along with it.
STORE = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/debloc/{DATABASE}"


def adopt_earlier_data() -> None:
    if os.environ.get("DEBLOC_DATA") or (data_folder() / PORT_FILE).exists():
        return  # Chosen by a technician, or opened here before.
    usual, named = usual_folder(), folder_of_old_icon()
    if named and named != usual and (named / DATABASE).exists():
        make_private_folder(usual)
        (usual / POINTER_FILE).write_text(str(named), encoding="utf-8")
    elif not usual.exists() and (found := list(usual.parent.glob(STORE))):
        try:
            max(found, key=lambda file: file.stat().st_mtime).parent.rename(usual)
        except OSError as error:
            if not usual.exists():  # Otherwise a second double click was quicker.
                raise Trouble(
                    _("Your earlier Dé-bloc is still running. Close its window, then try again.")
                ) from error


def folder_of_old_icon() -> Path | None:
    """As `debloc shortcut` wrote it on Windows or on macOS."""
    desktop = user_desktop_path()
    with suppress(OSError, ValueError):
        script = (desktop / "Dé-bloc.cmd").read_text(encoding="utf-8")
        if line := re.search(r'^set "DEBLOC_DATA=(.+)"$', script, re.MULTILINE):
            return Path(line[1].replace("%%", "%"))
    with suppress(OSError, ValueError):
        for word in shlex.split((desktop / "Dé-bloc.command").read_text(encoding="utf-8")):
            if word.startswith("DEBLOC_DATA="):
                return Path(word.partition("=")[2])
    return None
