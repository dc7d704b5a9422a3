"""The command line of benchmarks/speed."""

import argparse
import gc
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import uvloop
from django.conf import settings
from django.core.management import call_command
from websockets.exceptions import WebSocketException

from benchmarks.rigs.speed.sockets import Failed
from benchmarks.rigs.speed.targets import verdicts
from debloc_site.demo.site import SiteFailed
from debloc_site.server import allow_many_sockets
from games.engine.fields import Json

SOAK_SECONDS = 600


def main() -> None:
    # Beside the code, since the system's temporary folder may be in memory, where commits are free.
    with TemporaryDirectory(prefix=".run-", dir=Path(__file__).parent) as scratch:
        _set_up_django(Path(scratch) / "empty")
        from benchmarks.rigs.speed.parts import ON_REQUEST, PARTS  # It needs the apps loaded.

        parts = PARTS | ON_REQUEST
        options = _read_arguments(list(parts))
        call_command("migrate", verbosity=0)
        str(settings.SECRET_KEY)  # Makes the key, which every copy of the folder must share.
        allow_many_sockets()
        figures: Json = {"load_at_start": round(os.getloadavg()[0], 2)}
        failures = []
        for name in options.parts or PARTS:
            print(f"Measuring {name}...", file=sys.stderr)
            seconds = SOAK_SECONDS if options.soak and name == "school" else options.seconds
            try:
                _merge(figures, uvloop.run(parts[name](Path(scratch) / name, seconds)))
            except* (Failed, SiteFailed, OSError, WebSocketException) as errors:
                failures.append(f"{name} gave no figure: {errors.exceptions[0]!r}")
            gc.collect()
    if options.json:
        print(json.dumps(figures))
    else:
        print(*(f"{name}: {value}" for name, value in figures.items()), "", sep="\n")
        print(*verdicts(figures), sep="\n")
    sys.exit("\n".join(failures) or None)


def _read_arguments(parts: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("benchmarks/speed", description="See docs/performance.md.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--seconds", type=int, default=60, help="of each timed part; default: 60")
    parser.add_argument("--soak", action="store_true", help="let the school play for ten minutes")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    if options.seconds < 1:
        parser.error("--seconds must be at least 1")
    options.parts = list(dict.fromkeys(options.parts))
    return options


def _set_up_django(data: Path) -> None:
    """On data of its own: it must never reach a real site, whatever the environment says."""
    for name in [name for name in os.environ if name.startswith("DEBLOC_")]:
        if not name.startswith("DEBLOC_TEST_"):
            del os.environ[name]
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "debloc_site.settings",
        "DJANGO_ALLOW_ASYNC_UNSAFE": "1",
        "DEBLOC_DATA": str(data),
        "DEBLOC_GAME_SEED": "speed",
    }
    django.setup()


def _merge(figures: Json, more: Json) -> None:
    for name, value in more.items():
        figures[name] = figures.get(name, {}) | value if isinstance(value, dict) else value


if __name__ == "__main__":
    gc.disable()  # A pause of the load generator's would be counted against the server.
    main()
