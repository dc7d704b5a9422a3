"""Where each of a teacher's sessions stands, for her lists."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from django.db.models import Prefetch, prefetch_related_objects

from classrooms.models import Session, Table
from games.models import Damaged


@dataclass(frozen=True)
class Progress:
    session: Session
    tables: int
    started: int
    unfinished: int

    @property
    def to_play(self) -> bool:
        """Whether she is likely to want its console next, and not its report."""
        if self.session.names_erased_at or self.session.school_class.archived:
            return False
        return bool(self.unfinished) or not self.session.finished_at


def progress_of(sessions: Iterable[Session]) -> list[Progress]:
    sessions = list(sessions)
    tables = Table.objects.select_related("game").defer("game__recent", "game__setup")
    prefetch_related_objects(sessions, Prefetch("tables", tables))
    return [_progress(session, list(session.tables.all())) for session in sessions]


def _progress(session: Session, tables: list[Table]) -> Progress:
    games = [table.game for table in tables if table.game]
    unfinished = 0
    for game in games:
        with suppress(Damaged):
            unfinished += not game.position.over
    return Progress(session, len(tables), len(games), unfinished)
