"""Extracts every marked text into the catalogues, then compiles them. Needs GNU gettext."""

import argparse
import re
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

DOMAINS = ["django", "djangojs"]
LOCALE = Path("debloc_site/locale")
NOT_THE_PRODUCT = ["benchmarks", "deploy", "dist", "docs", "node_modules", "scripts", "tests"]
CREATION_DATE = re.compile(r'^"POT-Creation-Date: .*\n', re.MULTILINE)


class MakeMessages(makemessages.Command):
    # A guess from a similar text reads like a translation, and is usually a wrong one.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]


def extract(locales: list[str]) -> None:
    """Works on the checkout in the current folder. The result changes only if a text does."""
    for domain in DOMAINS:
        call_command(
            MakeMessages(),
            domain=domain,
            locale=locales,
            ignore_patterns=NOT_THE_PRODUCT,
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
            verbosity=0,
        )
    for catalogue in LOCALE.rglob("*.po"):
        undated = CREATION_DATE.sub("", catalogue.read_text("utf-8"))
        catalogue.write_text(undated, "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/translations", description=__doc__)
    parser.add_argument("languages", nargs="*", help="codes of languages to start, such as de")
    started = [to_locale(code) for code in parser.parse_args().languages]
    # The site's own settings would open its data folder, which extracting has no use for.
    settings.configure(LOCALE_PATHS=[LOCALE])
    django.setup()
    extract(sorted({*started, *(folder.parent.name for folder in LOCALE.glob("*/LC_MESSAGES"))}))
    call_command("compilemessages", ignore_patterns=[".*", *NOT_THE_PRODUCT])


if __name__ == "__main__":
    main()
