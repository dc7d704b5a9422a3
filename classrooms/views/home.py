"""The teacher's home, and the ways to a new session."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms import access
from classrooms.forms.sessions import SessionForm
from classrooms.models import Pupil, Session
from classrooms.models.classes import ON_THE_LIST
from classrooms.models.sessions import latest_first
from classrooms.preparing import sample, sessions
from classrooms.preparing.progress import progress_of
from classrooms.privacy import retention
from classrooms.term.offers import offers_for
from classrooms.views.finding import listed_classes, session_or_404
from classrooms.views.screens import open_here
from classrooms.worker import Worker
from games.engine.cooperative import Cooperative
from games.engine.record import MODES

LOOKED_AT, SHOWN = 20, 4  # Sessions, for each of the home page's two lists.
PER_PAGE = 20


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    Worker.stand_by()
    notices = retention.review(request.user)
    latest = progress_of(_sessions(request).order_by("-opened_at")[:LOOKED_AT])
    pupils = Pupil.objects.filter(ON_THE_LIST, adult=False)
    classes = listed_classes(request).prefetch_related(Prefetch("pupils", pupils, "children"))
    offers = list(offers_for([one for one in classes if not one.sample]))
    on_offer = [offer.prepared for offer in offers if offer.prepared and not offer.under_way]
    context = {
        "notices": notices,
        "to_play": [one for one in latest if one.to_play and one.session not in on_offer][:SHOWN],
        "played": [one for one in latest if not one.to_play][:SHOWN],
        "classes": [one for one in classes if not one.archived],
        "offers": offers,
        "on_offer": on_offer,
        "archived": [one for one in classes if one.archived],
    }
    return render(request, "classrooms/teacher/home.html", context)


@require_safe
def all_sessions(request: HttpRequest) -> HttpResponse:
    page = Paginator(_sessions(request), PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "sessions": progress_of(page)}
    return render(request, "classrooms/teacher/sessions.html", context)


def new_session(request: HttpRequest) -> HttpResponse:
    classes = list(listed_classes(request).filter(archived=False))
    asked = request.POST.get("class", "") if request.method == "POST" else request.GET.get("class")
    if asked is None:  # Offer the class that she taught last.
        last = _sessions(request).values_list("school_class", flat=True).first()
        real = [one for one in classes if not one.sample]
        school_class = min(real, key=lambda one: one.pk != last, default=None)
    else:
        school_class = {str(one.pk): one for one in classes}.get(asked)
        if asked and not school_class:
            raise Http404
    data = request.POST if request.method == "POST" else None
    form = SessionForm(data, school_class, request.GET.get("instead_of", ""))
    if form.is_valid():
        return _onward(form.save(request.user))
    context = {"form": form, "classes": classes, "chosen": school_class}
    return render(request, "classrooms/teacher/new_session.html", context)


@require_POST
def repeat(request: HttpRequest, pk: int) -> HttpResponse:
    earlier = session_or_404(request, pk)
    if earlier.school_class.archived:  # Its page says so, and offers to use it again.
        return redirect("classrooms:class", earlier.school_class_id)
    messages.success(request, _("Here is a new session, set up like that one."))
    return _onward(sessions.repeat(earlier))


@require_POST
def trial(request: HttpRequest) -> HttpResponse:
    mode = request.POST.get("mode", "")
    on_screen = mode in MODES and MODES[mode].on_screen
    table = sessions.trial(
        request.user, request.LANGUAGE_CODE, mode if on_screen else Cooperative.mode
    )
    return open_here(request, table)


@require_POST
def add_sample(request: HttpRequest) -> HttpResponse:
    existing = access.own_classes_of(request.user).filter(sample=True).first()
    shown = existing or sample.create(request.user, request.LANGUAGE_CODE).school_class
    return redirect("classrooms:class", shown.pk)


def _onward(session: Session) -> HttpResponse:
    """Without a class list there is nobody to seat, so the code comes next."""
    page = "classrooms:prepare" if session.school_class.listed else "classrooms:console"
    return redirect(page, session.pk)


def _sessions(request: HttpRequest) -> QuerySet[Session]:
    return latest_first(access.sessions_of(request.user).filter(trial=False))
