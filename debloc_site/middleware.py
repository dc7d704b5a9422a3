from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_cache_control

View = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {sockets}; object-src 'none'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def content_policy(get_response: View) -> View:
    """Pages run no inline script and load nothing from another host."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Before version 15.4, Safari doesn't count the site's own sockets as 'self'.
        sockets = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        response = get_response(request)
        # A browser's own PDF viewer is a page too, which the policy would break.
        if response.get("Content-Type") != "application/pdf":
            response.setdefault("Content-Security-Policy", POLICY.format(sockets=sockets))
        response.setdefault("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
        # Children's names must not stay in the cache of a shared tablet or a staff-room computer.
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def keep_for_good(response: HttpResponseBase) -> None:
    """For an address that every upgrade changes."""
    patch_cache_control(response, public=True, max_age=365 * 24 * 3600, immutable=True)


class CompressText(GZipMiddleware):
    """Fonts, pictures and PDFs are compressed already."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        kind = response.get("Content-Type", "")
        if response.status_code != 206 and kind.startswith(
            ("text/", "application/json", "image/svg")
        ):
            return super().process_response(request, response)
        return response
