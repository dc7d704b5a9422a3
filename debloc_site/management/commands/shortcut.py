import os
import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from platformdirs import user_desktop_path

from debloc_site.data.upgrades import prepare_folder
from debloc_site.desktop.shortcuts import make_shortcut
from debloc_site.management.base import TeacherCommand


class Command(TeacherCommand):
    help = "Puts an icon that starts the site on the desktop."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="passed on to serve")
        parser.add_argument("--port", type=int, help="passed on to serve")

    def handle(self, **options: Any) -> None:
        prepare_folder()
        # This very Python: an icon's PATH may not hold `debloc`.
        command = [sys.executable, "-P", "-m", "debloc_site", "serve"]
        command += [f"--{name}={options[name]}" for name in ("host", "port") if options[name]]
        env = {name: value for name, value in os.environ.items() if name.startswith("DEBLOC_")}
        env["DEBLOC_DATA"] = str(settings.DATA_DIR)
        desktop = user_desktop_path()
        try:
            desktop.mkdir(parents=True, exist_ok=True)
            icon = make_shortcut(sys.platform, desktop, command, env)
        except OSError as error:
            raise CommandError(
                _("Nothing can be saved in %(folder)s: start the site with debloc serve instead.")
                % {"folder": desktop}
            ) from error
        self.stdout.write(_("Double-click %(icon)s to start Dé-bloc.") % {"icon": icon})
