from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import OperationalError, connection
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from classrooms.joining.addresses import EVERY_ADDRESS, is_local, network_hosts
from debloc_site import server
from debloc_site.accounts.links import welcome_path
from debloc_site.accounts.models import Teacher
from debloc_site.data import running, upgrades
from debloc_site.desktop.computer import open_browser
from debloc_site.management.base import TeacherCommand


class Command(TeacherCommand):
    help = "Starts the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every IPv4 address")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--workers", type=int, default=1, help="needs PostgreSQL and Redis")
        parser.add_argument("--no-browser", action="store_true", help="don't open the browser")

    def handle(self, *, host: str, port: int, workers: int, no_browser: bool, **rest: Any) -> None:
        self.no_browser = no_browser
        on_sqlite = connection.vendor == "sqlite"
        if not 0 <= port <= 65535:
            raise CommandError(_("The port must be a number from 0 to 65535."))
        if workers < 1:
            raise CommandError(_("There must be at least one worker."))
        if workers > 1 and (on_sqlite or not settings.REDIS_URL):
            raise CommandError(
                _(
                    "Several workers need PostgreSQL and Redis: install the [cluster] extra, "
                    "and set DEBLOC_DATABASE_URL and DEBLOC_REDIS_URL."
                )
            )
        upgrades.prepare_folder()
        try:
            # On PostgreSQL, servers may run side by side.
            with running.sole_use() if on_sqlite else nullcontext():
                self.serve(host, port, workers)
        except running.AlreadyRunning:
            self.stdout.write(_("Dé-bloc is already running."))
            # It may be so new that it has no address or tables yet, and will open the browser.
            with suppress(FileNotFoundError, OperationalError):
                self.show_teacher_in(running.address_file().read_text(encoding="utf-8"))

    def serve(self, host: str, port: int, workers: int) -> None:
        with server.listen(host, port) as listener:
            port = listener.getsockname()[1]
            upgrades.catch_up()
            address = settings.SITE_URL or url("localhost" if host in EVERY_ADDRESS else host, port)
            upgrades.open_for_the_day(address)
            self.stdout.write(_("Dé-bloc is running. Keep this window open; Ctrl+C stops it."))
            self.show_tablets_in(host, port)
            self.show_teacher_in(address)
            connection.close()
            translation.deactivate()  # Sockets must not inherit the console's language.
            server.run(listener, workers)

    def show_tablets_in(self, host: str, port: int) -> None:
        hosts = network_hosts() if host in EVERY_ADDRESS else [host]
        addresses = [url(each, port) for each in hosts if not is_local(url(each, port))]
        for address in [settings.SITE_URL] if settings.SITE_URL else addresses:
            link = address + reverse("classrooms:join")
            self.stdout.write(_("For tablets: %(address)s") % {"address": link})
        if not settings.SITE_URL and not addresses:
            self.stdout.write(_("For tablets: no network, but you can play on this computer."))

    def show_teacher_in(self, address: str) -> None:
        link = f"{address}/"
        self.stdout.write(_("For the teacher: %(address)s") % {"address": link})
        if not Teacher.objects.exists():
            link = address + welcome_path()
            self.stdout.write(_("Create your account with this link, which works only once:"))
            self.stdout.write(link)
        self.stdout.flush()
        if not self.no_browser:
            open_browser(link)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
