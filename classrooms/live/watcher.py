"""What the console and the projector share: they watch a whole session."""

from abc import abstractmethod
from contextlib import AbstractContextManager
from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from classrooms import access
from classrooms.lesson.keeping import looking_at
from classrooms.live.admission import Admission
from classrooms.live.news.broadcast import News, session_group
from classrooms.live.news.sessions import session_news
from classrooms.live.news.tables import table_news
from classrooms.live.screen import NoAccess, Screen
from classrooms.models import Session, Table
from games.fast_sql import compiled_once


@compiled_once
def _session(pk: int) -> QuerySet[Session]:
    return Session.objects.filter(pk=pk).select_related("school_class")


class SessionScreen(Screen):
    session: Session
    admission: Admission | None = None

    @property
    def group(self) -> str:
        return session_group(self.pk)

    @property
    def who(self) -> str:
        cookies = self.request.COOKIES
        secret = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(access.PROJECTOR_COOKIE)
        return access.token_hash({access.DEVICE_COOKIE: secret or ""})

    @property
    def way_out(self) -> str:
        return reverse("classrooms:home")

    @staticmethod
    def now() -> int:
        """In milliseconds, for screens whose own clocks may be wrong."""
        return round(timezone.now().timestamp() * 1000)

    @abstractmethod
    def find_session(self) -> Session | None:
        """If this browser may watch it."""

    def admit(self) -> None:
        self.admission, admission = None, Admission()
        session = self.find_session()
        if session is None:
            raise NoAccess
        self.session, self.session_id, self.admission = session, session.pk, admission

    def refresh_session(self) -> None:
        """For a heartbeat. A command always checks access in full."""
        if self.admission and self.admission.holds():
            self.session = _session.get(self.pk)
        else:
            self.admit()

    def signed_in(self) -> access.User:
        """Read afresh each time, so that signing out or being disabled ends an open socket."""
        fresh = HttpRequest()
        key = self.request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        fresh.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
        return get_user(fresh)

    def looking(self) -> AbstractContextManager[list[Table]]:
        """A page just opened reads afresh: a name can change with no word to an idle session."""
        return looking_at(self.pk, afresh=not self.shown)

    def missed(self, tables: list[Table]) -> list[News]:
        news: list[News] = []
        if self.lacks_stored("session", self.session.revision):
            news.append(session_news(self.session, tables))
        return news + [table_news(one) for one in tables if self.lacks_stored(one.pk, one.revision)]
