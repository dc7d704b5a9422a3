from django.conf import settings
from django.http import HttpRequest


def build(request: HttpRequest) -> dict[str, str]:
    return {"BUILD": settings.BUILD}
