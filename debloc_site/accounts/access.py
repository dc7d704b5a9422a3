from typing import cast

from django.contrib.auth.decorators import user_passes_test
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from debloc_site.accounts.models import Teacher


def signed_in(request: HttpRequest) -> Teacher:
    """LoginRequiredMiddleware has turned everybody else away."""
    return cast(Teacher, request.user)


def _owner_or_refuse(user: object) -> bool:
    if not (isinstance(user, Teacher) and user.is_superuser):
        raise PermissionDenied
    return True


owner_only = user_passes_test(_owner_or_refuse)
