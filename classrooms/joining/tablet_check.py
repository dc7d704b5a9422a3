"""The check before a lesson: has any tablet reached the site?"""

from django.core.cache import cache
from django.utils.crypto import salted_hmac

REMEMBERED_SECONDS = 15 * 60


def mark(session: int) -> str:
    """Short enough to type, and all that it allows is to say "I got here"."""
    return salted_hmac("tablet-check", str(session), algorithm="sha256").hexdigest()[:4]


def note_arrival(session: int, host: str) -> None:
    cache.set(f"reached:{session}", host, REMEMBERED_SECONDS)


def arrival(session: int) -> str:
    """The address that a tablet has just reached, if one has."""
    return str(cache.get(f"reached:{session}", ""))
