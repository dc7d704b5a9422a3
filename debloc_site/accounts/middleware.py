from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone, translation

from debloc_site.accounts.models import Teacher
from debloc_site.middleware import View


def teacher_preferences(get_response: View) -> View:
    """A teacher sees times in her zone, and her browser's language unless she chose another."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        teacher = request.user
        if not isinstance(teacher, Teacher):
            return get_response(request)
        if teacher.language:
            translation.activate(teacher.language)
            request.LANGUAGE_CODE = teacher.language
        with timezone.override(teacher.time_zone):
            return get_response(request)

    return middleware
