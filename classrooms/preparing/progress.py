"""Where each of a teacher's sessions stands, for her lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from django.db.models import Prefetch, prefetch_related_objects

from classrooms.models import Session, Table


@dataclass(frozen=True)
class Progress:
    session: Session
    tables: int
    started: int
    unfinished: int
    overtaken: bool  # A lesson of the term, whose class has since played another.

    @property
    def to_play(self) -> bool:
        """Whether she is likely to want its console next, and not its report."""
        if self.overtaken or self.session.names_erased_at or self.session.school_class.archived:
            return False
        return bool(self.unfinished) or not self.session.finished_at


def progress_of(sessions: Iterable[Session]) -> list[Progress]:
    sessions = list(sessions)
    tables = Table.objects.select_related("game").defer("game__recent", "game__setup")
    prefetch_related_objects(sessions, Prefetch("tables", tables))
    taught = [one for one in sessions if one.plan and any(t.game for t in one.tables.all())]
    last = {one.school_class_id: one for one in sorted(taught, key=attrgetter("opened_at"))}
    overtaken = set(taught) - set(last.values())
    return [_progress(one, list(one.tables.all()), one in overtaken) for one in sessions]


def _progress(session: Session, tables: list[Table], overtaken: bool) -> Progress:
    started = sum(table.game is not None for table in tables)
    unfinished = sum(table.position is not None and not table.is_over for table in tables)
    return Progress(session, len(tables), started, unfinished, overtaken)
