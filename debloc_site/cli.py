"""The `debloc` command: Django's own, with failures of the surroundings told in one sentence."""

import gc
import io
import os
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError, ManagementUtility
from django.db import DatabaseError

from debloc_site.data.troubles import explain

USAGE = """\
Dé-bloc for the classroom

  debloc serve           Start the site
  debloc shortcut        Put a start icon on the desktop
  debloc print           Make the printed game
  debloc backup FILE     Save everything in one file
  debloc restore FILE    Bring a backup back
  debloc changepassword  Replace a forgotten password

`debloc help` lists every command, and `debloc help serve` explains one."""


class Utility(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        command = super().fetch_command(subcommand)
        if subcommand == self.argv[1]:
            # Here a bad value raises CommandError. Later it would print a screenful of usage.
            command.create_parser(self.prog_name, subcommand).parse_args(self.argv[2:])
        return command


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "debloc_site.settings"
    for stream in sys.stdout, sys.stderr:
        # Redirected on Windows, output would be in a code page that lacks most children's names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    match sys.argv[1:]:
        case [] | ["--help" | "-h"]:
            print(USAGE)
        case ["--version" | "version"]:
            print(version("debloc"))
        case arguments:
            run(arguments)


def run(arguments: list[str]) -> None:
    gc.set_threshold(50_000)  # A start makes many objects, and little garbage to look for.
    try:
        # Django would put a bad variable aside, and then find no such command.
        import_module("debloc_site.settings")
        Utility(["debloc", *arguments]).execute()
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in arguments:
            raise
        sys.exit(explain(error))
    except BrokenPipeError:
        # As with `| head`. Python would fail again while flushing on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
