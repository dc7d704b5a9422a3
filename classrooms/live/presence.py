"""When each device was last heard. It is kept in the cache: a heartbeat must cost no commit."""

import logging
from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from django.core.cache import cache
from django.utils import timezone

logger = logging.getLogger(__name__)

QUIET = timedelta(seconds=6.7)  # Two heartbeats missed; with the console's own, under 10 s.
LATELY = timedelta(minutes=10)  # Tablets doze off while the teacher talks.
REMEMBERED_SECONDS = 24 * 3600
A_CONSOLE = 0  # No device has this number: it is heard when any console opens.


def hear(device: int) -> datetime:
    now = timezone.now()
    try:
        cache.set(_key(device), now.timestamp(), REMEMBERED_SECONDS)
    except Exception:  # Play goes on while a shared cache is down.
        logger.warning("Presence can't be recorded.")
    return now


def last_heard(devices: Collection[int]) -> dict[int, datetime | None]:
    try:
        heard = cache.get_many(map(_key, devices))
    except Exception:
        logger.warning("Presence can't be read.")
        return dict.fromkeys(devices, timezone.now())
    stamps = {device: heard.get(_key(device)) for device in devices}  # Dates are slow to pickle.
    return {device: at and datetime.fromtimestamp(at, UTC) for device, at in stamps.items()}


def gone(devices: Collection[int]) -> set[int]:
    return {device for device, when in last_heard(devices).items() if is_quiet(when)}


def any_heard_lately(devices: Collection[int]) -> bool:
    return any(when and timezone.now() - when < LATELY for when in last_heard(devices).values())


def is_quiet(last_heard: datetime | None) -> bool:
    return last_heard is None or abs(timezone.now() - last_heard) > QUIET


def _key(device: int) -> str:
    return f"heard-at:{device}"
