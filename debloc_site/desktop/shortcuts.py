"""The start icons that `debloc shortcut` makes."""

import shlex
from pathlib import Path

from django.conf import settings

ICON = Path(__file__).parents[1] / "static" / "site" / "img" / "icon.png"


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
