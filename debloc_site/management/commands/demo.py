import secrets
import tempfile
from argparse import ArgumentParser
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from classrooms import limits
from debloc_site.demo.lesson import Scenario, hold
from debloc_site.demo.names import FIRST_NAMES, read_names
from debloc_site.demo.site import SiteFailed, ThrowAwaySite
from games.engine.levels import DEFAULT_LEVEL, LEVELS
from games.setups import Choices, new_setup


class Command(BaseCommand):
    help = "Play a whole lesson with simulated pupils on a throw-away site, and keep its report."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, required=True, metavar="DIR")
        parser.add_argument("--tables", type=int, default=6)
        parser.add_argument("--players", type=int, default=4)
        parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)
        parser.add_argument("--seed", default="", help="the same seed plays the same games")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")
        parser.add_argument("--names", type=Path, metavar="FILE", help="one a line, or a CSV")

    def handle(self, *, out: Path, tables: int, players: int, **options: Any) -> None:
        if not 1 <= tables <= limits.TABLES_PER_SESSION:
            raise CommandError(f"--tables must be from 1 to {limits.TABLES_PER_SESSION}.")
        choices = Choices(players=players, level=options["level"])
        if players not in (sizes := choices.table_sizes):
            raise CommandError(f"--players must be from {sizes[0]} to {sizes[-1]} at this level.")
        towers = len(new_setup(choices, Random())["deck"])
        given = read_names(options["names"]) if options["names"] else []
        names = chain(given, cycle(FIRST_NAMES))
        scenario = Scenario(
            tables=[list(islice(names, players)) for _ in range(tables)],
            level=options["level"],
            language=options["language"],
            seed=options["seed"] or secrets.token_hex(8),
        )
        try:
            out.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=out).close()
        except OSError as error:
            raise CommandError(f"Nothing can be written in {out}: choose another --out.") from error

        try:
            with (
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
                tqdm(total=tables * towers, desc="Towers", unit="tower") as progress,
                ThrowAwaySite(Path(folder), scenario.seed) as site,
            ):
                for name, content in hold(scenario, site, progress.update):
                    (out / name).write_bytes(content)
        except (SiteFailed, OSError) as error:
            raise CommandError(f"The lesson could not be finished: {error}.") from error
        self.stdout.write(f"The report, the turns and each table's record are in {out}.")
