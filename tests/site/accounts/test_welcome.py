import pytest
from django.contrib.auth import get_user
from django.urls import reverse

from debloc_site.accounts.links import welcome_path
from debloc_site.accounts.models import Teacher
from tests.site.processes import PASSWORD

pytestmark = pytest.mark.django_db
FORM = {"username": "Mme N'Diaye", "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_makes_the_owner_and_signs_her_in(client):
    client.post(welcome_path(), FORM | {"time_zone": "Europe/Paris"})
    owner = get_user(client)
    assert (owner.username, owner.time_zone) == ("Mme N'Diaye", "Europe/Paris")
    assert owner.is_superuser


def test_the_link_works_once(client, owner):
    client.post(welcome_path(), FORM)
    assert list(Teacher.objects.all()) == [owner]
    assert get_user(client).is_anonymous


def test_looking_at_the_link_does_not_use_it_up(client):
    assert [client.get(welcome_path()).status_code for _ in range(2)] == [200, 200]


def test_a_pupil_on_the_same_wifi_cannot_make_the_first_account(client):
    assert client.post(reverse("accounts:welcome", args=["guess"]), FORM).status_code == 404
    page = client.get(reverse("accounts:login")).text
    assert "no account yet" in page
    assert welcome_path() not in page
    assert not Teacher.objects.exists()


def test_an_unknown_time_zone_does_not_stop_her(client):
    client.post(welcome_path(), FORM | {"time_zone": "../../Nowhere"})
    assert get_user(client).time_zone == "UTC"


def test_a_password_that_a_pupil_would_guess_is_refused(client):
    page = client.post(welcome_path(), FORM | {"password1": "password", "password2": "password"})
    assert "too common" in page.text
    assert not Teacher.objects.exists()
