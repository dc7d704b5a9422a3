"""The class's screen: it sees every board, and can do nothing."""

from collections.abc import Iterable
from typing import cast

from django.utils.functional import SimpleLazyObject

from classrooms import access
from classrooms.lesson.keeping import revisions_in
from classrooms.lesson.refusals import Refusal
from classrooms.live.commands import Command
from classrooms.live.news.broadcast import News
from classrooms.live.watcher import SessionScreen
from classrooms.models import Session
from games.engine.fields import Json


class Projector(SessionScreen):
    def find_session(self) -> Session | None:
        user = cast(access.User, SimpleLazyObject(self.signed_in))  # A pass needs no teacher.
        return access.projected_session(user, self.request.COOKIES, self.pk)

    def heartbeat(self) -> tuple[Iterable[News], Json]:
        self.refresh_session()
        revisions: list[tuple[str | int, int]] = [("session", self.session.revision)]
        revisions += revisions_in(self.pk)
        if not any(self.lacks_stored(about, revision) for about, revision in revisions):
            return [], {"now": self.now()}
        with self.looking() as tables:
            return self.missed(tables), {"now": self.now()}

    def obey(self, command: Command) -> Iterable[News]:
        raise Refusal("illegal")

    def view(self, news: News) -> str:
        if "projector" in news:
            return f'{{"type":"session","session":{news["projector"]}}}'
        return f'{{"type":"table","table":{news["table"]}}}'

    def explain(self, refusal: Refusal) -> str:
        return refusal.for_teacher
