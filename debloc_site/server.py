"""Runs the site on uvicorn. All the tuning of the process is here."""

import errno
import gc
import logging
import os
import socket
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse
from django.utils.translation import gettext as _
from uvicorn.supervisors import Multiprocess

OPTIONS: dict[str, Any] = {
    "lifespan": "off",
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "ws_max_size": 16 * 1024,
    # Views are small, and each socket's compressor would cost more memory than all the rest.
    "ws_per_message_deflate": False,
    # Pages send heartbeats of their own, and a socket that sends none is closed.
    "ws_ping_interval": None,
    # Longer than a polling tablet's pause, and than nginx keeps an idle connection.
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": 3,
    "timeout_worker_healthcheck": 20,
}


def load_application() -> object:
    from debloc_site.asgi import application

    logging.captureWarnings(True)
    # Imports every view now, and not in the middle of somebody's move.
    reverse("healthz")
    # A full collection stops every table. What is loaded by now is never garbage, so skip it.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    return application


def listen(host: str, port: int) -> socket.socket:
    try:
        if port and host in ("0.0.0.0", "::"):
            check_loopback(port)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            sentence = _(
                "Port %(port)s is in use: close the other program, or add --port %(next)s."
            )
        elif code == errno.EACCES:
            sentence = _("This computer does not allow port %(port)s: add --port %(next)s.")
        else:
            sentence = _("%(host)s is not an address of this computer: leave --host out.")
        other = port + 1 if 1024 <= port < 65535 else 8000
        raise CommandError(sentence % {"host": host, "port": port, "next": other}) from error
    # Without this, an answer that follows a view may wait 40 ms for the tablet's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def check_loopback(port: int) -> None:
    """Windows and macOS let us listen on every address while another program keeps one of them.
    The teacher's browser would then reach that program, and it tries IPv6 first."""
    for host in "127.0.0.1", "::1", "::":
        try:
            with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
                if sys.platform != "win32":  # Our own last connections may linger.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:  # Otherwise, there may be no IPv6.
                raise


def allow_many_sockets() -> None:
    """macOS starts a program with room for 256, and Linux for 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def configure(listener: socket.socket, workers: int = 1) -> uvicorn.Config:
    allow_many_sockets()
    settings.LISTEN_HOST = os.environ["DEBLOC_LISTEN_HOST"] = listener.getsockname()[0]
    proactor = sys.platform == "win32" and workers == 1
    return uvicorn.Config(
        f"{__name__}:load_application",
        factory=True,
        workers=workers,
        loop="debloc_site.desktop.windows_loop:new_loop" if proactor else "auto",
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        **OPTIONS,
    )


def run(listener: socket.socket, workers: int) -> None:
    config = configure(listener, workers)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, [listener]).run()
        else:
            uvicorn.Server(config).run([listener])
