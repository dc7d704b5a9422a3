"""Finds the classes of a Dé-bloc that was installed from a terminal, when they are not in the
usual folder."""

import os
import re
import shlex
import shutil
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
ICONS = "Dé-bloc.cmd", "Dé-bloc.command"


def adopt_earlier_data() -> None:
    if os.environ.get("DEBLOC_DATA") or (data_folder() / PORT_FILE).exists():
        return  # Chosen by a technician, or opened here before.
    usual, named = usual_folder(), folder_of_old_icon()
    if named and named != usual and (named / DATABASE).exists():
        point_at(named)
    elif not (data_folder() / DATABASE).exists() and (found := list(usual.parent.glob(STORE))):
        move_out_of_store(max(found, key=lambda file: file.stat().st_mtime).parent)
    elif named and named != usual and not (data_folder() / DATABASE).exists():
        # An empty site would look like a loss, and be the one that opens from then on.
        sentence = _(
            "Your earlier Dé-bloc kept your classes in %(folder)s, which can’t be found. "
            "Plug in its disk, then try again. To start with no classes, "
            "delete its old icon from the desktop instead."
        )
        raise Trouble(sentence % {"folder": named})
    if named in (usual, data_folder()):
        put_old_icon_away()


def point_at(folder: Path) -> None:
    make_private_folder(usual_folder())
    (usual_folder() / POINTER_FILE).write_text(str(folder), encoding="utf-8")


def move_out_of_store(folder: Path) -> None:
    usual = usual_folder()
    # A technician's command may have made the usual folder already.
    target = usual / "earlier" if usual.exists() else usual
    try:
        folder.rename(target)
    except OSError as error:
        if folder.exists():  # Otherwise a second double click was quicker.
            raise Trouble(
                _("Your earlier Dé-bloc is still running. Close its window, then try again.")
            ) from error
    else:
        if target != usual:
            point_at(target)


def put_old_icon_away() -> None:
    """It bears our name, and would refuse the upgraded data or start an empty site."""
    for name in ICONS:
        with suppress(OSError):
            shutil.move(user_desktop_path() / name, data_folder() / f"{name}.txt")


def folder_of_old_icon() -> Path | None:
    """As `debloc shortcut` wrote it on Windows or on macOS."""
    windows, macos = (user_desktop_path() / name for name in ICONS)
    with suppress(OSError, ValueError):
        script = windows.read_text(encoding="utf-8")
        if line := re.search(r'^set "DEBLOC_DATA=(.+)"$', script, re.MULTILINE):
            return Path(line[1].replace("%%", "%"))
    with suppress(OSError, ValueError):
        for word in shlex.split(macos.read_text(encoding="utf-8")):
            if word.startswith("DEBLOC_DATA="):
                return Path(word.partition("=")[2])
    return None
