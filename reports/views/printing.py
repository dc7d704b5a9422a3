"""The printed game, and table tents."""

from collections import defaultdict
from math import ceil

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from classrooms.joining.addresses import is_local, join_link, tablet_address
from classrooms.models import Place, Pupil, SchoolClass, Session, Table
from classrooms.preparing import grouping
from classrooms.preparing.class_list import on_the_list
from classrooms.views.finding import class_or_404, listed_classes, session_or_404
from classrooms.worker import LONG
from reports import jobs
from reports.kit import sheets
from reports.kit.forms import KitForm
from reports.kit.orders import PARTS, Nameplate, Tent, Tents
from reports.pdf.coverage import if_printable, unprintable
from reports.views.pdfs import options_for, pdf_response


@require_safe
def kit(request: HttpRequest) -> HttpResponse:
    usual = {"paper": options_for(request).paper, "language": translation.get_language()}
    form = KitForm(request.GET if "part" in request.GET else None, initial=usual)
    told = _sheets(form, options_for(request).paper)
    if "count" in request.GET:
        return HttpResponse(told, content_type="text/plain; charset=utf-8")
    if not form.is_valid():
        context = {"form": form, "sheets": told, "classes": listed_classes(request)}
        return render(request, "reports/kit.html", context, status=400 if form.errors else 200)
    order = form.order()
    with _in_her_choice(request, translation.get_language()):
        return pdf_response(str(PARTS[order.part]), LONG.run(jobs.kit, order, options_for(request)))


def _sheets(form: KitForm, paper: str) -> str:
    for errors in form.errors.values():
        return str(errors[0])
    count = sheets.total(form.order(), paper)
    text = ngettext("%(count)d sheet, on one side", "%(count)d sheets, on one side", count)
    return text % {"count": count}


def _in_her_choice(request: HttpRequest, usual: str | None) -> translation.override:
    chosen = request.GET.get("language", "")
    return translation.override(chosen if chosen in dict(settings.LANGUAGES) else usual)


@require_safe
def tents(request: HttpRequest, pk: int) -> HttpResponse:
    """One session's tents, each with the pupils of its table."""
    session = session_or_404(request, pk)
    # A tent is printed beforehand, so it keeps the place of someone who is absent.
    places = session.places.exclude(status=Place.Status.REMOVED).exclude(pupil__first_name="")
    seated = defaultdict(list)
    for place in places.filter(table__isnull=False).select_related("pupil"):
        seated[place.table_id].append(place)
    address = tablet_address(request)
    names = [place.pupil.name for places in seated.values() for place in places]
    if warning := _warning(request, address, names):
        return warning
    with _in_her_choice(request, session.language):
        tables = [_tent(address, table, seated[table.pk]) for table in session.tables.all()]
        return _download(request, session.school_class, address, tables)


@require_safe
def class_tents(request: HttpRequest, pk: int) -> HttpResponse:
    """Tents for every week, whoever sits where, then a sheet of the whole class's pictures."""
    school_class = class_or_404(request, pk)
    pupils = [pupil for pupil in on_the_list(school_class) if pupil.first_name]
    address = tablet_address(request)
    if warning := _warning(request, address, [pupil.name for pupil in pupils]):
        return warning
    last = school_class.sessions.filter(trial=False).first()
    count = max(1, ceil(len(pupils) / grouping.USUAL), last.tables.count() if last else 0)
    session = Session(school_class=school_class)
    with _in_her_choice(request, last.language if last else translation.get_language()):
        tables = [_tent(address, Table(session=session, number=n + 1), []) for n in range(count)]
        everyone = tuple(map(_nameplate, pupils))
        return _download(request, school_class, address, tables, everyone)


def _warning(request: HttpRequest, address: str, names: list[str]) -> HttpResponse | None:
    """What she should know before she spends paper."""
    context = {"names": unprintable(names), "no_network": is_local(address)}
    if "anyway" in request.GET or not any(context.values()):
        return None
    return render(request, "reports/tents.html", context)


def _tent(address: str, table: Table, places: list[Place]) -> Tent:
    pupils = tuple(_nameplate(place.pupil) for place in places)
    return Tent(table.number, table.code, join_link(address, table.code), pupils)


def _nameplate(pupil: Pupil) -> Nameplate:
    """Without a colour: those are shared out again once she knows who is absent."""
    return Nameplate(if_printable(pupil.name), pupil.picture)


def _download(
    request: HttpRequest,
    school_class: SchoolClass,
    address: str,
    tables: list[Tent],
    everyone: tuple[Nameplate, ...] = (),
) -> HttpResponse:
    code_page = address + reverse("classrooms:join")
    order = Tents(if_printable(school_class.name), code_page, tuple(tables), everyone)
    response = pdf_response(_("Table tents"), LONG.run(jobs.tents, order, options_for(request)))
    # The console compares this with the day's address, to say when the tents no longer work.
    SchoolClass.objects.filter(pk=school_class.pk).update(printed_address=address)
    return response
