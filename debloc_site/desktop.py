"""What differs between Windows, macOS and Linux: the language, the browser, the start icon."""

import locale
import os
import shlex
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.utils import translation

ICON = Path(__file__).parent / "static" / "site" / "img" / "icon.png"


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), "")
    if sys.platform == "win32" and not wanted:
        import ctypes

        wanted = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    for name in wanted.split(":"):
        with suppress(LookupError):
            return translation.get_supported_language_variant(
                translation.to_language(name.partition(".")[0])
            )
    return settings.LANGUAGE_CODE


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
        opening.join(timeout=0.5)


def make_shortcut(system: str, desktop: Path, command: list[str], env: dict[str, str]) -> Path:
    """The window that it opens stays after a failure, so that the reason can be read."""
    if system == "win32":
        return write_program(desktop / "Dé-bloc.cmd", batch_file(command, env), newline="\r\n")
    if system == "darwin":
        return write_program(desktop / "Dé-bloc.command", shell_script(command, env))
    script = write_program(settings.DATA_DIR / "start.sh", shell_script(command, env))
    return write_program(desktop / "debloc.desktop", desktop_entry(script))


def batch_file(command: list[str], env: dict[str, str]) -> list[str]:
    lines = [
        "@echo off",
        "chcp 65001 >nul",
        "title Dé-bloc",
        *(f'set "{name}={value}"' for name, value in env.items()),
        " ".join(f'"{word}"' for word in command) + " || pause",
    ]
    return [line.replace("%", "%%") for line in lines]


def shell_script(command: list[str], env: dict[str, str]) -> list[str]:
    return [
        "#!/bin/sh",
        *(f"export {name}={shlex.quote(value)}" for name, value in env.items()),
        f"{shlex.join(command)} || read -r _",
    ]


def desktop_entry(script: Path) -> list[str]:
    # Exec is unescaped twice: as a value of the file, then as a quoted argument.
    escapes = {"\\": r"\\\\", '"': r'\\"', "`": r"\\`", "$": r"\\$", "%": "%%"}
    return [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Dé-bloc",
        f'Exec=sh "{str(script).translate(str.maketrans(escapes))}"',
        f"Icon={ICON}",
        "Terminal=true",
        "Categories=Education;",
    ]


def write_program(path: Path, lines: list[str], newline: str = "\n") -> Path:
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline=newline)
    path.chmod(0o700)
    return path
