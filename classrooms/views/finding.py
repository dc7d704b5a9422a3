"""The row that an address names. What is not hers to see does not exist: a 404, never a 403."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from classrooms import access
from classrooms.models import Pupil, Round, SchoolClass, Session, Table


def listed_classes(request: HttpRequest) -> QuerySet[SchoolClass]:
    """An unlisted class has no page: it goes by its session."""
    return access.classes_of(request.user).filter(listed=True).order_by("sample", "name")


def class_or_404(request: HttpRequest, pk: int) -> SchoolClass:
    return get_object_or_404(listed_classes(request), pk=pk)


def pupil_or_404(request: HttpRequest, pk: int) -> Pupil:
    named = access.pupils_of(request.user).named()
    return get_object_or_404(named.select_related("school_class"), pk=pk)


def pupil_ever_or_404(request: HttpRequest, pk: int) -> tuple[Pupil, list[SchoolClass]]:
    """A pupil who may have moved on, and those of their classes that she sees, the latest last."""
    pupil = get_object_or_404(access.pupils_ever_of(request.user).named(), pk=pk)
    return pupil, list(pupil.classes().filter(pk__in=access.classes_of(request.user)))


def session_or_404(request: HttpRequest, pk: int) -> Session:
    return get_object_or_404(access.sessions_of(request.user), pk=pk)


def table_or_404(request: HttpRequest, pk: int) -> Table:
    return get_object_or_404(access.tables_of(request.user), pk=pk)


def round_or_404(request: HttpRequest, table: int, number: int) -> Round:
    return get_object_or_404(access.rounds_of(request.user), table=table, number=number)


def projected(request: HttpRequest, pk: int) -> Session:
    """One of hers, or the one that this browser has a projector's pass for."""
    session = access.projected_session(request.user, request.COOKIES, pk)
    if session is None:
        raise Http404
    return session


def as_owner(request: HttpRequest, school_class: SchoolClass) -> SchoolClass:
    """To share or erase, a class that is only shared with her will not do."""
    return get_object_or_404(access.own_classes_of(request.user), pk=school_class.pk)
