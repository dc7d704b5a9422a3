"""A session's news, for the console and the projector."""

from collections.abc import Iterable
from typing import TypedDict, final

from classrooms.live.news.tables import encode, person
from classrooms.models import Session, Table


@final
class SessionNews(TypedDict):
    type: str
    about: str
    revision: int
    projector: str
    console: str


def session_news(session: Session, tables: Iterable[Table]) -> SessionNews:
    view = {
        "revision": session.revision,
        "state": "finished" if session.finished_at else "open",
        "stage": session.stage,
        "locked": session.locked,
        "code": session.code,
        "tables": [table.pk for table in tables],
    }
    pupils = [
        person(place.pupil) | {"table": place.table_id, "status": place.status}
        for place in session.places.select_related("pupil")
    ]
    return {
        "type": "news",
        "about": "session",
        "revision": session.revision,
        "projector": encode(view),
        "console": encode(view | {"pupils": pupils}),
    }
