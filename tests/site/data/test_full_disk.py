import pytest
from django.db import connection
from django.urls import reverse

from debloc_site.accounts.models import Teacher


@pytest.fixture
def full_disk(as_owner):
    """SQLite answers a cap on its pages with the same error as a full disk."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count=1")
    yield
    connection.close()


def test_a_full_disk_is_named_and_damages_nothing(as_owner, full_disk):
    as_owner.raise_request_exception = False
    for invited in range(100):
        page = as_owner.post(reverse("accounts:colleagues"), {"username": f"{invited:x<150}"})
        if page.status_code != 302:
            break
    assert page.status_code == 507
    assert "The disk is full" in page.text
    assert Teacher.objects.filter(is_superuser=False).count() == invited
    assert as_owner.get(reverse("accounts:colleagues")).status_code == 200
