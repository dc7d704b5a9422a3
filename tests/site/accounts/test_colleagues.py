from urllib.parse import urlsplit

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from debloc_site.accounts.models import Teacher
from tests.site.processes import PASSWORD

NEW = "a brand new phrase"


def link_for(as_owner, teacher):
    return as_owner.get(reverse("accounts:password-link", args=[teacher.pk])).context["link"]


def follow(link):
    """Who is signed in after choosing a password there."""
    client = Client()
    page = client.get(urlsplit(link).path, follow=True)
    form = {"new_password1": NEW, "new_password2": NEW, "time_zone": "America/Toronto"}
    client.post(page.request["PATH_INFO"], form)
    return get_user(client)


def test_an_invitation_lets_one_colleague_in_once(as_owner):
    page = as_owner.post(reverse("accounts:colleagues"), {"username": "Inès"}, follow=True)
    assert "Invitation not used yet" in as_owner.get(reverse("accounts:colleagues")).text
    invited = follow(page.context["link"])
    assert (invited.username, invited.time_zone) == ("Inès", "America/Toronto")
    assert not invited.is_superuser
    assert follow(page.context["link"]).is_anonymous


@pytest.mark.parametrize("hosts", [[], ["192.0.2.7"]])
def test_a_link_that_opens_only_on_this_computer_says_so(as_owner, colleague, monkeypatch, hosts):
    monkeypatch.setattr("classrooms.joining.addresses.network_hosts", lambda: hosts)
    url = reverse("accounts:password-link", args=[colleague.pk])
    page = as_owner.get(url, headers={"Host": "localhost:8000"})
    assert ("on no network" in page.text) == (not hosts)


@pytest.mark.parametrize(("taken", "typed"), [("Paul", "PAUL"), ("Éric", "éric")])
def test_a_name_that_is_taken_is_not_invited_again(as_owner, colleague, taken, typed):
    colleague.username = taken
    colleague.save()
    page = as_owner.post(reverse("accounts:colleagues"), {"username": typed})
    assert "already has this user name" in page.text
    assert Teacher.objects.count() == 2


def test_a_link_replaces_a_forgotten_password_and_ends_old_sign_ins(
    as_owner, colleague, as_colleague
):
    teacher = follow(link_for(as_owner, colleague))
    assert teacher == colleague
    assert teacher.check_password(NEW)
    assert teacher.time_zone == "UTC"
    assert get_user(as_colleague).is_anonymous


def test_a_link_expires(as_owner, colleague, settings):
    link = link_for(as_owner, colleague)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert follow(link).is_anonymous


def test_a_disabled_colleague_is_out_at_once_and_can_be_let_back(as_owner, colleague, as_colleague):
    link = link_for(as_owner, colleague)
    as_owner.post(reverse("accounts:disable", args=[colleague.pk]))
    assert as_colleague.get(reverse("accounts:settings")).status_code == 302
    assert follow(link).is_anonymous

    as_owner.post(reverse("accounts:enable", args=[colleague.pk]))
    as_colleague.post(reverse("accounts:login"), {"username": "Paul", "password": PASSWORD})
    assert get_user(as_colleague) == colleague


def test_the_owner_cannot_disable_herself(as_owner, owner):
    assert as_owner.post(reverse("accounts:disable", args=[owner.pk])).status_code == 404


@pytest.mark.parametrize("route", ["password-link", "disable", "enable"])
def test_a_colleague_cannot_touch_another_account(as_colleague, route):
    other = Teacher.objects.create_user("Inès")
    page = as_colleague.post(reverse(f"accounts:{route}", args=[other.pk]))
    assert page.status_code == 403
    assert "for somebody else" in page.text


@pytest.mark.parametrize("route", ["accounts:colleagues", "backups:page", "backups:download"])
def test_only_the_owner_invites_and_backs_up(as_colleague, route):
    assert as_colleague.post(reverse(route), {"username": "Inès"}).status_code == 403
