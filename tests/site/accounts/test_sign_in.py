from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.site.processes import PASSWORD


def try_signing_in(name, password=PASSWORD, address="10.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    page = client.post(reverse("accounts:login"), {"username": name, "password": password})
    return get_user(client).is_authenticated, page


def gets_in(*arguments, **options):
    return try_signing_in(*arguments, **options)[0]


@pytest.fixture
def locked_out(owner):
    for spelling in "Marie", "marie", "MARIE", "mArie", "maRie", "marIe":
        assert not gets_in(spelling, "a guess")


def test_capitals_in_her_name_make_no_difference(owner):
    assert gets_in("mARIE")


@pytest.mark.parametrize("typed", ["élodie n'diaye", "Élodie N’Diaye"])
def test_nor_do_an_accented_capital_or_a_phones_apostrophe(owner, typed):
    owner.username = "Élodie N'Diaye"
    owner.save()
    assert gets_in(typed)


def test_guessing_locks_the_name_however_it_is_spelt(locked_out):
    signed_in, page = try_signing_in("Marie")
    assert not signed_in
    assert page.status_code == 429
    assert "Wait five minutes" in page.text


def test_a_lock_spares_the_rest_of_the_school_and_her_other_devices(locked_out, colleague):
    assert gets_in("Paul")
    assert gets_in("Marie", address="10.0.0.2")


def test_a_lock_ends_by_itself(locked_out):
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert gets_in("Marie")


def test_changepassword_knows_the_owner_and_lifts_her_lock(locked_out, colleague, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a brand new phrase")
    call_command("changepassword")
    assert gets_in("Marie", "a brand new phrase")
    assert gets_in("Paul")


def test_signing_in_never_leads_to_another_site(client, owner):
    form = {"username": "Marie", "password": PASSWORD, "next": "https://elsewhere.invalid/"}
    assert client.post(reverse("accounts:login"), form).url == "/"


def test_she_signs_out(as_owner):
    as_owner.post(reverse("accounts:logout"))
    assert as_owner.get(reverse("accounts:settings")).url.startswith(reverse("accounts:login"))
