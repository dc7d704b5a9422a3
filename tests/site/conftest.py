import pytest
from django.test import Client

from debloc_site.accounts.models import Teacher
from tests.site.processes import PASSWORD


@pytest.fixture(autouse=True)
def english_computer(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def owner(db):
    return Teacher.objects.create_superuser("Marie", password=PASSWORD)


@pytest.fixture
def colleague(db):
    return Teacher.objects.create_user("Paul", password=PASSWORD)


def browser_of(teacher):
    client = Client()
    client.force_login(teacher)
    return client


@pytest.fixture
def as_owner(owner):
    return browser_of(owner)


@pytest.fixture
def as_colleague(colleague):
    return browser_of(colleague)
