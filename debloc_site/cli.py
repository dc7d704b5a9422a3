"""The `debloc` command."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "debloc_site.settings"
    execute_from_command_line(["debloc", *sys.argv[1:]])
