"""The computer's language and browser. The window uses these before Django has loaded."""

import atexit
import locale
import os
import plistlib
import sys
import threading
import webbrowser
from contextlib import suppress
from gettext import translation
from pathlib import Path

CATALOGUES = Path(__file__).parents[1] / "locale"
MACOS_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def wanted_languages() -> list[str]:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if wanted := next(filter(None, map(os.environ.get, variables)), ""):
        return wanted.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    # The Finder sets no variable.
    with suppress(OSError, ValueError, KeyError, RuntimeError):
        return list(
            plistlib.loads((Path.home() / MACOS_PREFERENCES).read_bytes())["AppleLanguages"]
        )
    return []


def system_locale() -> str:
    """The first that we speak, such as "fr" or "pt_BR"."""
    spoken = {"en", *(folder.name for folder in CATALOGUES.iterdir())}
    for wanted in wanted_languages():
        name = wanted.partition(".")[0].replace("-", "_")
        for variant in name, name.partition("_")[0]:
            if variant in spoken:
                return variant
    return "en"


def gettext(message: str) -> str:
    return translation("django", CATALOGUES, [system_locale()], fallback=True).gettext(message)


def open_browser(url: str) -> None:
    """Does nothing without a screen, where a text browser would take over the console."""
    if sys.platform in ("win32", "darwin"):
        has_screen = "SSH_CONNECTION" not in os.environ
    else:
        has_screen = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if has_screen:
        # Some browsers return only when they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[url], daemon=True)
        opening.start()
        # A second start ends at once, and on a slow laptop would take the opening with it.
        atexit.register(opening.join, timeout=10)
