"""The links that stand in for e-mail. Each stops working once it has been used."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode

from debloc_site.accounts.models import Teacher


def welcome_token() -> str:
    """Only whoever started the server has seen it, and it serves only while nobody has joined."""
    return salted_hmac("debloc.welcome", "", algorithm="sha256").hexdigest()[:24]


def welcome_path() -> str:
    return reverse("accounts:welcome", args=[welcome_token()])


def first_path() -> str:
    """Where whoever started the site begins."""
    return "/" if Teacher.objects.exists() else welcome_path()


def password_path(teacher: Teacher) -> str:
    """Serves as an invitation too: a new colleague is a teacher who has no password yet."""
    who = urlsafe_base64_encode(force_bytes(teacher.pk))
    return reverse(
        "accounts:choose-password", args=[who, default_token_generator.make_token(teacher)]
    )
