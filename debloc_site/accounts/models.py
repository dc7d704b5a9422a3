from django.contrib.auth.models import AbstractUser
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _


class Teacher(AbstractUser):
    """The site's owner, who made the first account, is its superuser."""

    # Unlike Django's, it may be "Mme N'Diaye".
    username = models.CharField(
        _("user name"),
        max_length=150,
        unique=True,
        validators=[
            RegexValidator(r"^[\w.@+'’ -]+\Z", _("Use letters, digits, spaces and . @ + - _ only."))
        ],
    )
    # Blank follows the browser.
    language = models.CharField(_("language"), max_length=10, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")

    @classmethod
    def owner(cls) -> "Teacher | None":
        return cls.objects.filter(is_superuser=True).first()
