"""When each device was last heard. It is kept in the cache: a heartbeat must cost no commit."""

import logging
from collections.abc import Collection
from datetime import datetime, timedelta

from django.core.cache import cache
from django.utils import timezone

logger = logging.getLogger(__name__)

QUIET = timedelta(seconds=7)  # Two heartbeats missed.
LATELY = timedelta(minutes=10)  # Tablets doze off while the teacher talks.
REMEMBERED_SECONDS = 24 * 3600


def hear(device: int) -> datetime | None:
    """Note that a device is there, and tell when it last was, if that is known."""
    now = timezone.now()
    try:
        before: datetime | None = cache.get(_key(device))
        cache.set(_key(device), now, REMEMBERED_SECONDS)
    except Exception:  # Play goes on while a shared cache is down.
        logger.warning("Presence can't be recorded.")
        return now
    return before


def hear_again(device: int) -> bool:
    """As `hear`, unless the device had gone quiet, which is for `hear` to tell."""
    return not is_quiet(cache.get(_key(device))) and hear(device) is not None


def gone(devices: Collection[int]) -> set[int]:
    try:
        heard = cache.get_many(map(_key, devices))
    except Exception:
        logger.warning("Presence can't be read.")
        return set()
    return {device for device in devices if is_quiet(heard.get(_key(device)))}


def any_heard_lately(devices: Collection[int]) -> bool:
    try:
        heard = cache.get_many(map(_key, devices))
    except Exception:
        logger.warning("Presence can't be read.")
        return bool(devices)
    return any(timezone.now() - when < LATELY for when in heard.values())


def is_quiet(last_heard: datetime | None) -> bool:
    return last_heard is None or timezone.now() - last_heard > QUIET


def _key(device: int) -> str:
    return f"heard:{device}"
