"""Before the lesson: can a tablet reach the site?"""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from classrooms.joining import addresses, tablet_check
from classrooms.models import Preferences
from classrooms.views.finding import session_or_404


def check(request: HttpRequest, pk: int) -> HttpResponse:
    session = session_or_404(request, pk)
    # She has a choice only on the computer that serves, and only if its address is not fixed.
    on_laptop = not settings.SITE_URL and addresses.is_local(request.get_host())
    hosts = addresses.reachable_hosts() if on_laptop else []
    if request.method == "POST":
        if (host := request.POST.get("host")) in hosts:
            preferences = Preferences.of(request.user.pk)
            preferences.host = host
            preferences.save()
        return redirect("classrooms:check", pk)
    address = addresses.tablet_address(request)
    link = address + reverse("classrooms:reached", args=[pk, tablet_check.mark(pk)])
    context = {
        "session": session,
        "link": link,
        "typed": link.partition("//")[2],
        "hosts": hosts,
        "host": urlsplit(address).hostname,
        "no_network": addresses.is_local(address),
        **_outcome(request, pk),
    }
    return render(request, "classrooms/teacher/check.html", context)


@require_safe
def status(request: HttpRequest, pk: int) -> HttpResponse:
    session_or_404(request, pk)
    return JsonResponse(_outcome(request, pk))


def _outcome(request: HttpRequest, pk: int) -> dict[str, bool]:
    return tablet_check.outcome(pk, urlsplit(addresses.tablet_address(request)).netloc)


@login_not_required
@require_safe
def reached(request: HttpRequest, pk: int, mark: str) -> HttpResponse:
    """What the tablet sees. It takes no seat and shows no name."""
    if not constant_time_compare(mark.lower(), tablet_check.mark(pk)):
        raise Http404
    too_old = "too-old" in request.GET  # The page's script comes back with this.
    tablet_check.note_arrival(pk, request.get_host(), too_old)
    addresses.remember_reached(request, pk)
    return render(request, "classrooms/joining/reached.html", {"too_old": too_old})
