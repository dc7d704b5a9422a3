"""Presence and throttles live in a cache that a lesson must be able to do without."""

import pytest

from classrooms.joining.throttle import Throttle
from classrooms.live import presence
from tests.services import free_port


@pytest.fixture
def cache_is_down(settings):
    redis = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = {
        "default": {"BACKEND": redis, "LOCATION": f"redis://127.0.0.1:{free_port()}"}
    }


def test_a_device_is_gone_until_it_is_heard():
    assert presence.gone([1, 2]) == {1, 2}
    presence.hear(1)
    assert presence.gone([1, 2]) == {2}


def test_without_the_cache_nobody_is_called_gone_or_held_back(cache_is_down):
    throttle = Throttle("tries", 0, 60)
    presence.hear(1)
    assert presence.gone([1, 2]) == set()
    assert (throttle.count("me"), throttle.reached("me")) == (True, False)
