import sys

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig
from django.db import Error, OperationalError, connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JSONCatalog

from classrooms.lesson.disk_errors import is_full_disk
from classrooms.worker import TimedOut
from debloc_site.context_processors import build as base_context
from debloc_site.middleware import keep_for_good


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
        keep_for_good(response)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return error_page(request, 413)
    # Django calls it a bad request when it can't save a session, whatever the reason.
    return error_page(request, 507 if is_full_disk(exception) else 400)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if is_full_disk(error):
        return error_page(request, 507)
    if isinstance(error, TimedOut):
        return error_page(request, 504)
    return error_page(request, 503 if isinstance(error, OperationalError) else 500)


def error_page(request: HttpRequest, status: int) -> HttpResponse:
    """Drawn without the request's user, who is in a database that may be the trouble."""
    return HttpResponse(render_to_string(f"{status}.html", base_context(request)), status=status)
