from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from reports.kit import documents
from reports.kit.orders import PARTS, PRINTED_LEVELS, TABLE_SIZES, Order
from reports.pdf.options import PAPERS, Options


def choices() -> dict[str, Iterable[str]]:
    return {
        "part": PARTS,
        "paper": PAPERS,
        "language": dict(settings.LANGUAGES),
        "level": PRINTED_LEVELS,
        "players": [str(size) for size in TABLE_SIZES],
    }


class Command(BaseCommand):
    help = "Write the printed game, or a part of it, as a PDF."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        # Not argparse's own `choices`, which buries its refusal under the whole usage text.
        among = {name: "|".join(values) for name, values in choices().items()}
        add = parser.add_argument
        add("part", metavar=among["part"])
        add("--out", required=True, type=Path, metavar="FILE")
        add("--paper", default="a4", type=str.lower, metavar=among["paper"])
        add("--language", default=settings.LANGUAGE_CODE, type=str.lower, metavar=among["language"])
        add("--mono", action="store_true", help="tell colours by symbol and pattern")
        add("--tiles", action="store_true", help="a board over several sheets, for 25 mm cubes")
        add("--level", metavar=among["level"], help="only this level's decks")
        add("--players", metavar=among["players"], help="only the decks for so many players")

    def handle(self, *args: str, **options: Any) -> None:
        for name, allowed in choices().items():
            if options[name] is not None and options[name] not in allowed:
                raise CommandError(f"Choose the {name} from {', '.join(allowed)}.")
        players = int(options["players"]) if options["players"] else None
        order = Order(options["part"], options["tiles"], options["level"], players)
        with translation.override(options["language"]):
            pdf = documents.draw(order, Options(options["paper"], options["mono"]))
        out = Path(options["out"])
        try:
            out.write_bytes(pdf)
        except OSError as error:
            raise CommandError(f"{out} can't be written: {error.strerror}.") from error
        self.stdout.write(f"Wrote {out}.")
