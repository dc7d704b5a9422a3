import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.missions import all_missions


class Command(BaseCommand):
    help = "List the missions. An id is the number of players, then the mission's own."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="with each one's game record")

    def handle(self, *args: str, **options: Any) -> None:
        if options["json"]:
            shown = [{key: one[key] for key in ("id", "record", "rolls")} for one in all_missions()]
            self.stdout.write(json.dumps(shown))
            return
        for one in all_missions():
            self.stdout.write(
                f"{one['id']}: {one['idea']}, with {' '.join(map(str, one['rolls']))}"
            )
