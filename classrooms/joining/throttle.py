"""Counting attempts in the cache, which every worker shares."""

import logging
from dataclasses import dataclass

from django.core.cache import cache

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Throttle:
    """So many attempts in so many seconds. While the cache is down nobody is held back."""

    name: str
    limit: int
    seconds: int

    def count(self, who: str) -> bool:
        """Count an attempt, and tell whether it is within the limit."""
        key = f"{self.name}:{who}"
        try:
            if cache.add(key, 1, self.seconds) or (count := cache.incr(key)) < self.limit:
                return True
            if count == self.limit:
                cache.touch(key, self.seconds)  # A clock put back must not stretch the wait.
            return count == self.limit
        except Exception:
            logger.warning("An attempt can't be counted.")
            return True

    def reached(self, who: str) -> bool:
        try:
            return bool(cache.get(f"{self.name}:{who}", 0) >= self.limit)
        except Exception:
            logger.warning("Attempts can't be read.")
            return False
