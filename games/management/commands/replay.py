import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.fields import Json
from games.engine.record import BadRecord, replay

MOST_BYTES = 5_000_000
DEEPEST = 20


class Command(BaseCommand):
    help = "Play game records, and print the position that each ends on."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="one line of JSON per file")

    def handle(self, *args: str, **options: Any) -> None:
        refused = 0
        for path in options["files"]:
            try:
                line = replay(read(path)).summary()
            except BadRecord as error:
                line = {"error": str(error), "action": error.action}
                refused += 1
            self.stdout.write(json.dumps(line) if options["json"] else f"{path}: {in_words(line)}")
        if refused:
            raise CommandError(f"{refused} of {len(options['files'])} records refused.")


def read(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise BadRecord("the file is over 5 MB, which no game needs")
        record = json.loads(data)
        too_deep = nests_deeper(record, DEEPEST)
    except OSError as error:
        raise BadRecord(f"the file can't be read: {error.strerror}") from error
    except ValueError as error:
        raise BadRecord(f"the file is not JSON: {error}") from error
    except RecursionError:
        too_deep = True
    if too_deep:
        raise BadRecord(f"the file nests more than {DEEPEST} deep, which no game needs")
    return record


def nests_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(nests_deeper(item, depth - 1) for item in inner)


def in_words(line: Json) -> str:
    if "error" in line:
        where = "the set-up" if line["action"] is None else f"action {line['action']}"
        return f"refused at {where}: {line['error']}."
    return "; ".join(f"{name} {json.dumps(value)}" for name, value in line.items())
