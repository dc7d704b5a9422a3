import socket
import threading

import pytest
import uvicorn
from django.contrib.contenttypes.management import create_contenttypes
from django.core.cache import cache
from django.db import connections
from django.db.models.signals import post_migrate
from hypothesis import HealthCheck, settings

from classrooms.lesson import keeping
from classrooms.live import database_thread
from debloc_site.server import OPTIONS
from tests.lessons import Lessons
from tests.services import wait_until

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# Emptying the database after a test would fill these two tables again, and the site reads neither.
post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
post_migrate.disconnect(create_contenttypes)


@pytest.fixture(autouse=True)
def forget_earlier_tests():
    cache.clear()
    keeping.forget_all()


@pytest.fixture
def teacher(db, django_user_model):
    return django_user_model.objects.create_user("teacher", password="three towers by noon")


@pytest.fixture
def outsider(db, django_user_model):
    """Another teacher, who must see nothing of the first one's classes."""
    return django_user_model.objects.create_user("outsider", password="three towers by noon")


@pytest.fixture
def site(transactional_db):
    """The address of the real ASGI application, served by uvicorn from a thread."""
    from debloc_site.asgi import application

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(application, **OPTIONS))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        wait_until(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()
    database_thread.executor.submit(connections.close_all).result()


@pytest.fixture
def lessons(site, teacher, settings):
    """Makes sessions on the running site, and opens their screens. The dice are seeded."""
    settings.GAME_SEED = "tests"
    with Lessons(site, teacher) as made:
        yield made
