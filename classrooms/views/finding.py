"""The row that an address names. What is not hers to see does not exist: a 404, never a 403."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from classrooms import access
from classrooms.models import Pupil, SchoolClass, Session, Table


def her_class(request: HttpRequest, pk: int) -> SchoolClass:
    """An unlisted class has no page: it goes by its session."""
    return get_object_or_404(access.classes_of(request.user), pk=pk, listed=True)


def her_pupil(request: HttpRequest, pk: int) -> Pupil:
    named = access.pupils_of(request.user).exclude(first_name="")
    return get_object_or_404(named.select_related("school_class"), pk=pk)


def her_session(request: HttpRequest, pk: int) -> Session:
    return get_object_or_404(access.sessions_of(request.user), pk=pk)


def her_table(request: HttpRequest, pk: int) -> Table:
    return get_object_or_404(access.tables_of(request.user), pk=pk)


def as_owner(request: HttpRequest, school_class: SchoolClass) -> SchoolClass:
    """To share or erase, a class that is only shared with her will not do."""
    return get_object_or_404(access.own_classes_of(request.user), pk=school_class.pk)
