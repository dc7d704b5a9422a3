from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth
from django.utils.translation import gettext_lazy as _

from classrooms.forms.parts import PlainForm
from debloc_site.accounts.models import Teacher


@cache
def time_zones() -> dict[str, str]:
    return {zone: zone.replace("_", " ") for zone in sorted(available_timezones() - {"localtime"})}


def languages() -> list[tuple[str, Any]]:
    return [("", _("Same as my browser")), *settings.LANGUAGES]


def spelt_loosely(name: str) -> str:
    """Phones add capitals, and curl apostrophes."""
    return name.lower().replace("’", "'")


def known_name(typed: str) -> str | None:
    """The user name that this stands for. SQLite's `iexact` would tell "É" from "é"."""
    names = Teacher.objects.values_list("username", flat=True)
    alike = [name for name in names if spelt_loosely(name) == spelt_loosely(typed)]
    return typed if typed in alike else next(iter(alike), None)


class BrowserTimeZone(forms.CharField):
    """Filled in by a script. A zone that we don't know must not stop her getting an account."""

    widget = forms.HiddenInput(attrs={"data-time-zone": True})

    def clean(self, value: Any) -> str:
        return str(value) if value in time_zones() else settings.TIME_ZONE


class NewPasswordForm(PlainForm):
    """One line of advice, in place of Django's list of rules."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if name.endswith("password1"):
                field.help_text = _("At least 8 characters that a pupil would not guess.")
            elif name.endswith("password2"):
                field.help_text = ""


class SignInForm(PlainForm, auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("This user name and this password don’t go together."),
    }

    def clean_username(self) -> str:
        """The throttle then counts every spelling as one name."""
        typed: str = self.cleaned_data["username"]
        return known_name(typed) or spelt_loosely(typed)


class WelcomeForm(NewPasswordForm, auth.UserCreationForm[Teacher]):
    time_zone = BrowserTimeZone(required=False)

    class Meta:
        model = Teacher
        fields = ["username", "time_zone"]
        field_classes = {"username": auth.UsernameField}


class ChoosePasswordForm(NewPasswordForm, auth.SetPasswordForm):  # type: ignore[type-arg]
    user: Teacher
    time_zone = BrowserTimeZone(required=False)

    def save(self, commit: bool = True) -> Teacher:
        if self.user.last_login is None:
            self.user.time_zone = self.cleaned_data["time_zone"]
        super().save(commit)
        return self.user


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    pass


class PreferencesForm(PlainForm, forms.ModelForm[Teacher]):
    language = forms.ChoiceField(label=_("Language"), choices=languages, required=False)
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=time_zones, help_text=_("For the times in your reports.")
    )

    class Meta:
        model = Teacher
        fields = ["language", "time_zone"]


class InviteForm(PlainForm, forms.ModelForm[Teacher]):
    class Meta:
        model = Teacher
        fields = ["username"]
        field_classes = {"username": auth.UsernameField}
        labels = {"username": _("Your colleague’s user name")}

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if known_name(name):
            raise forms.ValidationError(_("Somebody already has this user name."))
        return name
