"""Who may see what. Every page and socket finds its class, session or pupil through here."""

import hashlib
import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core import signing
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from classrooms.models import Place, Pupil, Round, SchoolClass, Session, Table
from classrooms.models.classes import Pupils
from classrooms.models.sessions import GOODBYE, OPEN_FOR

User = AbstractBaseUser | AnonymousUser
Response = TypeVar("Response", bound=HttpResponseBase)

DEVICE_COOKIE = "debloc_device"
PROJECTOR_COOKIE = "debloc_projector"
COOKIES_LAST = timedelta(days=30)


# Teachers see their own classes, and those that a colleague shares with them.


def classes_of(teacher: User) -> QuerySet[SchoolClass]:
    if not teacher.is_active:
        return SchoolClass.objects.none()
    shared = SchoolClass.objects.filter(colleagues=teacher.pk)
    return SchoolClass.objects.filter(Q(teacher=teacher.pk) | Q(pk__in=shared))


def own_classes_of(teacher: User) -> QuerySet[SchoolClass]:
    """Those that she may also share or erase."""
    return classes_of(teacher).filter(teacher=teacher.pk)


def pupils_of(teacher: User) -> Pupils:
    return Pupil.objects.filter(school_class__in=classes_of(teacher))


def pupils_ever_of(teacher: User) -> Pupils:
    """With those who have moved on. She sees only what they did in her own classes."""
    return Pupil.objects.ever_in(classes_of(teacher))


def sessions_of(teacher: User) -> QuerySet[Session]:
    sessions = Session.objects.filter(school_class__in=classes_of(teacher))
    return sessions.select_related("school_class")


def tables_of(teacher: User) -> QuerySet[Table]:
    tables = Table.objects.filter(session__school_class__in=classes_of(teacher))
    return tables.select_related("session__school_class")


def rounds_of(teacher: User) -> QuerySet[Round]:
    rounds = Round.objects.filter(table__session__school_class__in=classes_of(teacher))
    return rounds.select_related("game", "table__session__school_class")


# A device is known by a random cookie, of which the database keeps only a hash.


def token_hash(cookies: Mapping[str, str]) -> str:
    token = cookies.get(DEVICE_COOKIE)
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else ""


def ensure_token(request: HttpRequest) -> str:
    """This browser's hash, new if need be. `keep_token` then hands it the cookie."""
    if not request.COOKIES.get(DEVICE_COOKIE):
        request.COOKIES[DEVICE_COOKIE] = secrets.token_urlsafe()
    return token_hash(request.COOKIES)


def keep_token(request: HttpRequest, response: Response) -> Response:
    return _set_cookie(response, DEVICE_COOKIE, request.COOKIES[DEVICE_COOKIE])


def sessions_with_code(class_code: str) -> QuerySet[Session]:
    sessions = Session.objects.filter(
        school_class__code=class_code, school_class__teacher__is_active=True
    )
    return sessions.select_related("school_class")


def places_of(token_hash: str) -> QuerySet[Place]:
    """The places that a device holds."""
    return Place.objects.filter(
        Q(session__finished_at=None) | Q(session__finished_at__gt=timezone.now() - GOODBYE),
        device__token_hash=token_hash,
        status=Place.Status.PRESENT,
        table__isnull=False,
    )


# A projector may be another computer, so its link works for a day without the teacher's account.


def projector_pass(session: Session, teacher: int | None = None) -> str:
    """It is that teacher's, or else the class's own teacher's."""
    giver = teacher or session.school_class.teacher_id
    return signing.dumps([session.pk, session.code, giver], salt=PROJECTOR_COOKIE)


def session_of_pass(projector_pass: str) -> Session | None:
    """It ends when the class's code is replaced, or when whoever gave it loses the class."""
    try:
        pk, code, giver = signing.loads(projector_pass, salt=PROJECTOR_COOKIE, max_age=OPEN_FOR)
    except (signing.BadSignature, ValueError):
        return None
    shared = Q(school_class__colleagues=giver, school_class__colleagues__is_active=True)
    return sessions_with_code(code).filter(Q(school_class__teacher=giver) | shared, pk=pk).first()


def keep_pass(projector_pass: str, response: Response) -> Response:
    return _set_cookie(response, PROJECTOR_COOKIE, projector_pass)


def projected_session(user: User, cookies: Mapping[str, str], pk: int) -> Session | None:
    """The session, if this browser may show it to the class."""
    session = session_of_pass(cookies.get(PROJECTOR_COOKIE, ""))
    return session if session and session.pk == pk else sessions_of(user).filter(pk=pk).first()


def _set_cookie(response: Response, name: str, value: str) -> Response:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, COOKIES_LAST, secure=secure, httponly=True, samesite="Lax")
    return response
