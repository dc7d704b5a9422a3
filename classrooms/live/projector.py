"""The class's screen: it sees every board, and can do nothing."""

from collections.abc import Iterable

from classrooms import access
from classrooms.lesson.changes import load_tables
from classrooms.live.commands import Command
from classrooms.live.screen import NoAccess
from classrooms.live.watcher import SessionScreen
from classrooms.news.broadcast import News
from classrooms.refusals import Refusal
from games.engine.fields import Json


class Projector(SessionScreen):
    def admit(self) -> None:
        session = access.projected_session(self.signed_in(), self.request.COOKIES, self.pk)
        if session is None:
            raise NoAccess
        self.session, self.session_id = session, session.pk

    def heartbeat(self) -> tuple[Iterable[News], Json]:
        self.admit()
        revisions: list[tuple[str | int, int]] = [("session", self.session.revision)]
        revisions += self.session.tables.values_list("pk", "revision")
        behind = any(self.lacks(about, revision) for about, revision in revisions)
        return self.missed(load_tables(self.session)) if behind else [], {}

    def obey(self, command: Command) -> Iterable[News]:
        raise Refusal("illegal")

    def view(self, news: News) -> str:
        if "projector" in news:
            return f'{{"type":"session","session":{news["projector"]}}}'
        return f'{{"type":"table","table":{news["table"]}}}'

    def explain(self, refusal: Refusal) -> str:
        return refusal.for_teacher
