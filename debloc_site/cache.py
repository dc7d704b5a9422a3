from typing import Any, ClassVar

from django.core.cache.backends.redis import RedisCache, RedisCacheClient


class PooledRedisCache(RedisCache):
    """Under ASGI, Django's own opens a new pool of connections for each request and each socket.

    `_cache` is one of the private parts of Django.
    """

    clients: ClassVar[dict[str, RedisCacheClient]] = {}

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        if server not in self.clients:
            self.clients[server] = RedisCacheClient([server], **params["OPTIONS"])
        self._cache = self.clients[server]
