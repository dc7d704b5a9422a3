from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from classrooms.preparing import school_years


def build(request: HttpRequest) -> dict[str, str]:
    return {"BUILD": settings.BUILD}


def class_labels(request: HttpRequest) -> dict[str, object]:
    return {"class_labels": SimpleLazyObject(lambda: school_years.labels(request.user))}
