import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from classrooms.rosters.files import read
from classrooms.rosters.listing import Doubt, LeftOut, Listing
from classrooms.rosters.refusals import MAX_BYTES, RosterError
from classrooms.rosters.splitting import Order


class Command(BaseCommand):
    help = "Shows how a class list is read."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a CSV, TSV, TXT, XLSX, XLS or ODS file")
        parser.add_argument("--json", action="store_true", help="print [[first, last], ...]")
        parser.add_argument(
            "--order",
            choices=[order.value for order in Order],
            help="how names are written, where the file does not show it",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        listings = _read(options["file"])
        if options["order"]:
            listings = [_in_order(one, Order(options["order"])) for one in listings]
        pupils = [line for one in listings if one.found for line in one.pupils()]
        if not pupils:
            raise CommandError(RosterError("nobody"))
        if options["json"]:
            self.stdout.write(json.dumps([line.name[:2] for line in pupils]))
        else:
            for _row, name, group, *_rest in pupils:
                self.stdout.write(f"{name.first:24} {name.last:28} {group}".rstrip())
            for text in _left_out(listings):
                self.stdout.write(_("Left out: %(line)s") % {"line": text})
        if any(one.found and one.doubt for one in listings):
            self.stderr.write(
                _(
                    "This file does not show which are the first names, so “%(name)s” was taken "
                    "for one: settle it with --order first-last, last-first or first-only."
                )
                % {"name": pupils[0].name.first}
            )


def _left_out(listings: list[Listing]) -> Iterator[str]:
    for listing in listings:
        for line in listing.lines():
            if (line.left_out or not listing.found) and line.left_out != LeftOut.HEADINGS:
                name = " ".join(line.name[:2]).strip()
                yield name or " ".join(filter(None, listing.grid[line.row]))


def _read(path: Path) -> list[Listing]:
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
    columns = listing.columns._replace(order=order)
    if listing.doubt is Doubt.COLUMNS and columns.last is not None:
        first, last = sorted((columns.first, columns.last), reverse=order is Order.LAST_FIRST)
        columns = columns._replace(first=first, last=None if order is Order.FIRST_ONLY else last)
    return replace(listing, columns=columns, doubt=None)
