import json
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from classrooms.rosters.files import read
from classrooms.rosters.listing import Doubt, Listing
from classrooms.rosters.refusals import MAX_BYTES, RosterError
from classrooms.rosters.splitting import Order


class Command(BaseCommand):
    help = "Shows how a class list is read."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a CSV, TSV, TXT or XLSX file")
        parser.add_argument("--json", action="store_true", help="print [[first, last], ...]")
        parser.add_argument(
            "--order",
            choices=[order.value for order in Order],
            help="how names are written, where the file does not show it",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        listing = _read(options["file"])
        if options["order"]:
            listing = _in_order(listing, Order(options["order"]))
        entries = listing.entries()
        if options["json"]:
            self.stdout.write(json.dumps([entry.name[:2] for entry in entries]))
        else:
            for _row, name, group in entries:
                self.stdout.write(f"{name.first:24} {name.last:28} {group}".rstrip())
            for line in listing.left_out:
                self.stdout.write(_("Left out: %(line)s") % {"line": line})
        if listing.doubt:
            self.stderr.write(
                _(
                    "This file does not show which are the first names, so “%(name)s” was taken "
                    "for one: settle it with --order first-last, last-first or first-only."
                )
                % {"name": entries[0].name.first}
            )


def _read(path: Path) -> Listing:
    try:
        with path.open("rb") as file:
            return read(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise CommandError(
            _("%(file)s cannot be opened: %(why)s.") % {"file": path, "why": error.strerror}
        ) from None
    except RosterError as error:
        raise CommandError(error) from None


def _in_order(listing: Listing, order: Order) -> Listing:
    columns = replace(listing.columns, order=order)
    if listing.doubt is Doubt.COLUMNS and columns.last is not None:
        first, last = sorted((columns.first, columns.last), reverse=order is Order.LAST_FIRST)
        columns = replace(columns, first=first, last=None if order is Order.FIRST_ONLY else last)
    return replace(listing, columns=columns, doubt=None)
