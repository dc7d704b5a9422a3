from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JSONCatalog

YEAR = 365 * 24 * 3600


@login_not_required
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


@login_not_required
@require_safe
def words(request: HttpRequest, build: str, language: str) -> HttpResponseBase:
    """The browser code's translations."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        response = JSONCatalog.as_view(packages=["debloc_site"])(request)
    if build == settings.BUILD:
        patch_cache_control(response, public=True, max_age=YEAR, immutable=True)
    return response
