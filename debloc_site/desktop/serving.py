"""The site behind the window: `debloc serve` for someone who can't add an option or read a log."""

import logging
import re
import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from urllib.parse import urlsplit

import uvicorn
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.utils import translation
from django.utils.translation import gettext as _

from classrooms.joining.addresses import best_host
from classrooms.lesson.disk_errors import is_damaged_file, is_full_disk
from classrooms.templatetags.joining import typed_address
from debloc_site import server
from debloc_site.accounts.links import first_path, password_path
from debloc_site.accounts.models import Teacher
from debloc_site.data import running, upgrades
from debloc_site.data.folder import PORT_FILE
from debloc_site.data.troubles import NewerData, Unwritable
from debloc_site.desktop.awake import Awake, lesson_in_progress
from debloc_site.desktop.computer import open_browser, system_locale
from debloc_site.desktop.status import Order, Remedy, Status, Trouble

logger = logging.getLogger(__name__)

USUAL_PORTS = range(8000, 8020)
LOOK_SECONDS = 2


def serve(orders: SimpleQueue[Order]) -> Iterator[Status]:
    """Tells how things stand, every so often, until it is told to stop."""
    upgrades.prepare_folder()
    try:
        with running.sole_use():
            wanted = kept_port()
            # A second double click must not be led to where the site was last time.
            running.address_file().unlink(missing_ok=True)
            with listen(wanted) as listener:
                upgrades.catch_up()
                yield from attend(listener, orders, wanted)
    except running.AlreadyRunning:
        # With no address yet, it is still starting, and will open the browser itself.
        with suppress(FileNotFoundError, DatabaseError):
            open_browser(running.address_file().read_text(encoding="utf-8") + first_path())


def kept_port() -> int | None:
    """Printed codes hold the port, so we keep ours, or else the one that `serve` last had."""
    with suppress(OSError, ValueError):
        # Its digits alone: PowerShell writes UTF-16, and Notepad may add a mark.
        return int(re.sub(rb"\D", b"", (settings.DATA_DIR / PORT_FILE).read_bytes()))
    with suppress(OSError, ValueError):
        return urlsplit(running.address_file().read_text(encoding="utf-8")).port
    return None


def listen(wanted: int | None) -> socket.socket:
    # Windows may reserve a whole range. With 0, it chooses.
    for port in *filter(None, [wanted]), *USUAL_PORTS, 0:
        with suppress(CommandError, OverflowError):
            listener = server.listen(settings.LISTEN_HOST, port)
            with suppress(OSError):
                (file := settings.DATA_DIR / PORT_FILE).touch(mode=0o600)
                file.write_text(str(listener.getsockname()[1]), encoding="utf-8")
            return listener
    raise Trouble(
        _("This computer does not let Dé-bloc use the network. Ask your technician to allow it.")
    )


def attend(
    listener: socket.socket, orders: SimpleQueue[Order], wanted: int | None
) -> Iterator[Status]:
    port = listener.getsockname()[1]
    home = settings.SITE_URL or f"http://localhost:{port}"
    status = Status("running")
    if wanted and port != wanted:
        notice = _("Another program took the usual address: print your table tents again.")
        status = Status("running", sentence=notice)
    with in_background(listener) as thread, closing(Awake()) as awake:
        upgrades.open_for_the_day(home)
        # She may have closed the window while it was starting.
        order: Order | None = "open" if orders.empty() else orders.get()
        while order != "stop":
            if not thread.is_alive():
                raise RuntimeError("The server has ended.")
            try:
                owner = Teacher.owner()
                if order:
                    forgotten = password_path(owner) if owner and order == "password" else ""
                    open_browser(home + (forgotten or first_path()))
                awake.keep(in_lesson := lesson_in_progress())
                status = replace(status, address=for_tablets(owner, port), in_lesson=in_lesson)
            except (DatabaseError, OSError):
                # A restore in progress, or an adapter going away, is no reason to end a lesson.
                logger.warning("The window could not look at the site.", exc_info=True)
            yield status
            order = None
            with suppress(Empty):
                order = orders.get(timeout=LOOK_SECONDS)
        yield Status("stopping")


@contextmanager
def in_background(listener: socket.socket) -> Iterator[threading.Thread]:
    site = uvicorn.Server(server.configure(listener))
    thread = threading.Thread(target=site.run, args=[[listener]], name="site")
    thread.start()
    try:
        while thread.is_alive() and not site.started:
            thread.join(0.05)
        yield thread
    finally:
        site.should_exit = True
        thread.join()


def for_tablets(owner: Teacher | None, port: int) -> str:
    if settings.SITE_URL:
        return typed_address(settings.SITE_URL)
    host = best_host(owner.pk if owner else None)
    return host and typed_address(f"http://{host}:{port}")


def repair(remedy: Remedy, file: Path) -> None:
    try:
        call_command(remedy, file, *(["--overwrite"] if remedy == "restore" else []))
    except CommandError as error:
        raise Trouble(str(error), remedy) from None
    if remedy == "backup":
        sentence = _("Your classes are saved in %(file)s. Free some space, then try again.")
        raise Trouble(sentence % {"file": file})


@contextmanager
def in_her_words() -> Iterator[None]:
    """The commands' own advice needs a terminal."""
    with translation.override(translation.to_language(system_locale())), closing(connection):
        try:
            yield
        except Exception as error:
            if isinstance(error, Trouble) or not (trouble := explain(error)):
                raise
            raise trouble from error


def explain(error: Exception) -> Trouble | None:
    if is_full_disk(error):
        sentence = _(
            "This computer’s disk is full. Free some space, then try again. "
            "Meanwhile you can save your classes on a USB stick."
        )
        return Trouble(sentence, "backup")
    if is_damaged_file(error):
        sentence = _("The file that holds your classes is damaged. Restore your latest backup.")
        return Trouble(sentence, "restore")
    if isinstance(error, NewerData):
        return Trouble(
            _(
                "Your classes were saved by a newer version of Dé-bloc than this one. "
                "Install the latest version to open them. Nothing was changed."
            )
        )
    if isinstance(error, Unwritable):
        sentence = _("Dé-bloc can’t save anything in %(folder)s. Show this to your technician.")
        return Trouble(sentence % {"folder": settings.DATA_DIR})
    return None
