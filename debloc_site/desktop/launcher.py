"""Runs the site on a thread, so that the window shows before Django has loaded, and never waits."""

import logging
import os
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import TextIO

from debloc_site.data.folder import data_folder, make_private_folder
from debloc_site.desktop.computer import gettext as _
from debloc_site.desktop.earlier import adopt_earlier_data
from debloc_site.desktop.status import Order, Remedy, Status, Trouble

logger = logging.getLogger(__name__)

LOG_FILE = "debloc.log"
LOG_BYTES = 1_000_000


class Launcher:
    status = Status("starting")

    def start(self, repair: tuple[Remedy, Path] | None = None) -> None:
        """With a `repair`, a backup is first saved in that file, or restored from it."""
        self.status = Status("starting")
        self.orders: SimpleQueue[Order] = SimpleQueue()
        threading.Thread(target=self._run, args=[repair], name="launcher").start()

    def _run(self, repair: tuple[Remedy, Path] | None) -> None:
        try:
            adopt_earlier_data()
            sys.stdout = sys.stderr = open_log()  # Under pythonw.exe, both were None.
            self._serve(repair)
            self.status = Status("stopped")
        except Trouble as trouble:
            logger.error("%s", trouble, exc_info=trouble.__cause__)
            self.status = trouble.status
        except (Exception, SystemExit):
            logger.exception("The site could not start, or has ended.")
            sentence = _(
                "Something unexpected went wrong. Install Dé-bloc again: your classes are kept. "
                "If that doesn’t help, send this file to your technician: %(file)s"
            )
            self.status = Status("failed", sentence=sentence % {"file": data_folder() / LOG_FILE})

    def _serve(self, repair: tuple[Remedy, Path] | None) -> None:
        import django
        from django.core.exceptions import ImproperlyConfigured

        os.environ["DJANGO_SETTINGS_MODULE"] = "debloc_site.settings"
        try:
            django.setup()
            from debloc_site.desktop import serving

            with serving.in_her_words():
                if repair:
                    serving.repair(*repair)
                for status in serving.serve(self.orders):
                    self.status = status
        except ImproperlyConfigured as error:
            sentence = _("A setting of this computer is wrong. Show this to your technician:")
            raise Trouble(f"{sentence} {error}") from error


def open_log() -> TextIO:
    path = data_folder() / LOG_FILE
    try:
        make_private_folder(path.parent)
        path.touch(mode=0o600)
        if path.stat().st_size > LOG_BYTES:
            path.write_bytes(path.read_bytes()[-LOG_BYTES // 2 :])
    except OSError:  # The site will say what is wrong with the folder.
        path = Path(os.devnull)
    return path.open("a", buffering=1, encoding="utf-8", errors="replace")
