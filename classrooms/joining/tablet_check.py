"""The check before a lesson: has a tablet reached the site, and can it run the game?"""

from django.core.cache import cache
from django.utils.crypto import salted_hmac

REMEMBERED_SECONDS = 15 * 60


def mark(session: int) -> str:
    """Short enough to type, and all that it allows is to say "I got here"."""
    return salted_hmac("tablet-check", str(session), algorithm="sha256").hexdigest()[:4]


def note_arrival(session: int, host: str, too_old: bool) -> None:
    cache.set(f"arrival:{session}", (host, too_old), REMEMBERED_SECONDS)


def outcome(session: int, host: str) -> dict[str, bool]:
    """Of the last tablet to come, if it came to this host: an earlier network proves nothing."""
    came_to, too_old = cache.get(f"arrival:{session}", ("", False))
    return {"reached": came_to == host and not too_old, "too_old": came_to == host and too_old}
