"""What settings.py learns from its surroundings."""

import hashlib
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

SOURCE_FOLDERS = ("debloc_site", "games", "classrooms", "reports", "templates", "docs")
SOURCE_SUFFIXES = (".py", ".json", ".toml", ".html", ".js", ".css", ".svg", ".png", ".woff2", ".mo")
CLUSTER_PACKAGES = {"DEBLOC_DATABASE_URL": "psycopg_pool", "DEBLOC_REDIS_URL": "channels_redis"}


def address(variable: str, *schemes: str) -> SplitResult | None:
    """The URL in an environment variable. Errors never quote it: it may hold a password."""
    if not (text := os.environ.get(variable)):
        return None
    try:
        url = urlsplit(text)
        readable = url.scheme in schemes and url.port != 0
    except ValueError:
        readable = False
    if not readable:
        raise ImproperlyConfigured(f"{variable} must be an address such as {schemes[0]}://host.")
    if variable in CLUSTER_PACKAGES and not find_spec(CLUSTER_PACKAGES[variable]):
        raise ImproperlyConfigured(f"{variable} needs Dé-bloc installed with its [cluster] extra.")
    return url


def origin(url: SplitResult) -> str:
    if not url.hostname or url.path.strip("/") or url.query or url.username:
        raise ImproperlyConfigured(
            "DEBLOC_URL must name a host and no path, such as https://debloc.example.org."
        )
    return f"{url.scheme}://{url.netloc}"


def postgresql(url: SplitResult, **options: object) -> dict[str, Any]:
    """An entry of DATABASES. The query string carries libpq's options, such as sslmode."""
    if not (name := unquote(url.path.lstrip("/"))):
        raise ImproperlyConfigured("DEBLOC_DATABASE_URL must end with the name of a database.")
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": name,
        "USER": unquote(url.username or ""),
        "PASSWORD": unquote(url.password or ""),
        "HOST": unquote(url.hostname or ""),
        "PORT": url.port or "",
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": options | dict(parse_qsl(url.query)),
    }


def fingerprint(root: Path) -> str:
    """A hash that any upgrade changes, and on which servers of one release agree."""
    digest = hashlib.sha256()
    for folder in SOURCE_FOLDERS:
        for parent, _folders, names in sorted(os.walk(root / folder)):
            for name in sorted(names):
                if name.endswith(SOURCE_SUFFIXES):
                    digest.update(Path(parent, name).read_bytes())
    return digest.hexdigest()[:10]
