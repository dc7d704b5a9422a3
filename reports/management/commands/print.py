from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from classrooms.limits import TABLES_PER_SESSION
from classrooms.preparing.grouping import USUAL
from classrooms.term.plans import all_plans
from classrooms.term.sheet import sheet_of
from games.engine.levels import DEFAULT_LEVEL, FIRST_STEPS, LEVELS
from reports.kit import documents, lesson_plan, sheets
from reports.kit.orders import BLOCKS, PARTS, TABLE_SIZES, Order
from reports.pdf.options import PAPERS, Options


def choices() -> dict[str, Iterable[str]]:
    return {
        "part": PARTS,
        "paper": PAPERS,
        "language": dict(settings.LANGUAGES),
        "level": LEVELS,
        "blocks": BLOCKS,
        "lesson": [str(number) for number in all_plans()],
        "players": [str(size) for size in TABLE_SIZES],
    }


def read_order(options: dict[str, Any]) -> Order:
    level, players, tables = options["level"], options["players"], options["tables"]
    if tables is not None:
        if tables not in map(str, range(1, TABLES_PER_SESSION + 1)):
            raise CommandError(f"Choose the tables from 1 to {TABLES_PER_SESSION}.")
        level, players = level or DEFAULT_LEVEL, players or USUAL
    roomy = tables or options["tiles"] or level == FIRST_STEPS
    order = Order(
        part=options["part"],
        tiles=options["tiles"],
        level=level,
        players=players and int(players),
        tables=int(tables or 1),
        blocks=options["blocks"] or ("cubes" if roomy else "stickers"),
    )
    if not order.is_playable:
        raise CommandError(f"Two can play only with --level {FIRST_STEPS}.")
    return order


class Command(BaseCommand):
    help = "Write the printed game, or a part of it, as a PDF."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        # Checked in `handle`, whose refusals are plainer than those of argparse's `choices`.
        among = {name: "|".join(values) for name, values in choices().items()}
        add = parser.add_argument
        add("part", metavar=among["part"])
        add("--out", required=True, type=Path, metavar="FILE")
        add("--paper", default="a4", type=str.lower, metavar=among["paper"])
        add("--language", default=settings.LANGUAGE_CODE, type=str.lower, metavar=among["language"])
        add("--mono", action="store_true", help="tell colours by symbol and pattern")
        add("--tiles", action="store_true", help="a board over several sheets, for 25 mm cubes")
        add("--level", metavar=among["level"], help="only this level")
        add("--players", metavar=among["players"], help="only for so many players at a table")
        add("--tables", metavar="N", help="for so many tables: by default of four, at Discovery")
        add("--lesson", metavar=among["lesson"], help="with plan: one of the term's lessons")
        add("--blocks", metavar=among["blocks"], help="cubes to fold, or stickers for toy bricks")

    def handle(self, *, out: Path, **options: Any) -> None:
        for name, allowed in choices().items():
            if options[name] is not None and options[name] not in allowed:
                raise CommandError(f"Choose the {name} from {', '.join(allowed)}.")
        if options["lesson"] and options["part"] != "plan":
            raise CommandError("--lesson goes with plan only.")
        order = read_order(options)
        count = sheets.total(order, options["paper"])
        self.stdout.write(f"{count} sheet{'s' * (count > 1)}, to print on one side.")
        printing = Options(options["paper"], options["mono"])
        with translation.override(options["language"]):
            if options["lesson"]:
                pdf = lesson_plan.draw(sheet_of(all_plans()[int(options["lesson"])]), printing)
            else:
                pdf = documents.draw(order, printing)
        try:
            out.write_bytes(pdf)
        except OSError as error:
            raise CommandError(f"{out} can't be written: {error.strerror}.") from error
        self.stdout.write(f"Wrote {out}.")
