import os
import warnings

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver

from debloc_site.body_limit import limit_body

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "debloc_site.settings")
# WhiteNoise reads its small files in one go, which is what Django warns of.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
pages = get_asgi_application()

from classrooms.live.routing import application as sockets  # noqa: E402 (needs the apps loaded)

application = ProtocolTypeRouter({"http": limit_body(pages), "websocket": sockets})


@receiver(request_finished, sender=ASGIHandler)
def close_connections(**kwargs: object) -> None:
    """Lasting connections are for the sockets' thread: a request's thread ends with it."""
    connections.close_all()
