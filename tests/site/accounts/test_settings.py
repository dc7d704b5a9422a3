from django.contrib.auth import get_user
from django.http import HttpResponse
from django.urls import reverse, reverse_lazy
from django.utils import timezone

from debloc_site.accounts.middleware import teacher_preferences
from tests.site.processes import PASSWORD

SETTINGS = reverse_lazy("accounts:settings")


def test_her_language_follows_her_browser_until_she_chooses(as_owner):
    def language_in_a_french_browser():
        return as_owner.get(SETTINGS, headers={"Accept-Language": "fr-CA"})["Content-Language"]

    assert language_in_a_french_browser() == "fr"
    as_owner.post(SETTINGS, {"language": "en", "time_zone": "UTC"})
    assert language_in_a_french_browser() == "en"
    as_owner.post(SETTINGS, {"language": "", "time_zone": "UTC"})
    assert language_in_a_french_browser() == "fr"


def test_her_requests_are_in_her_time_zone_and_nobody_elses_are(as_owner, rf):
    as_owner.post(SETTINGS, {"time_zone": "Indian/Reunion"})
    request = rf.get("/")
    request.user = get_user(as_owner)
    view = teacher_preferences(lambda request: HttpResponse(timezone.get_current_timezone_name()))
    assert view(request).text == "Indian/Reunion"
    assert timezone.get_current_timezone_name() == "UTC"


def test_an_unknown_time_zone_is_not_saved(as_owner):
    assert as_owner.post(SETTINGS, {"time_zone": "Mars/Olympus"}).context["form"].errors
    assert get_user(as_owner).time_zone == "UTC"


def test_she_changes_her_password_and_stays_signed_in(as_owner):
    new = "a brand new phrase"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    as_owner.post(reverse("accounts:change-password"), form)
    assert get_user(as_owner).check_password(new)
