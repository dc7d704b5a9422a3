"""A session's news, for the console and the projector."""

from collections.abc import Iterable
from typing import TypedDict, final

from django.db.models import F, FilteredRelation, Q

from classrooms.live.news.tables import encode, person
from classrooms.models import Place, Session, Table


@final
class SessionNews(TypedDict):
    type: str
    about: str
    revision: int
    projector: str
    console: str


def _timer(session: Session) -> dict[str, int] | None:
    if not session.timer_from:
        return None
    return {"from": round(session.timer_from.timestamp() * 1000), "minutes": session.timer_minutes}


def session_news(session: Session, tables: Iterable[Table]) -> SessionNews:
    view = {
        "revision": session.revision,
        "state": "finished" if session.finished_at else "open",
        "stage": session.stage,
        "timer": _timer(session),
        "class_goal": session.class_goal,
        "resolution": session.resolution,
        "locked": session.locked,
        "code": session.code,
        "tables": [table.pk for table in tables],
    }
    here = FilteredRelation("places", condition=Q(places__session=session))
    people = session.people().alias(here=here)
    pupils = [
        person(pupil) | {"table": pupil.table, "status": pupil.status or Place.Status.PRESENT}
        for pupil in people.annotate(table=F("here__table"), status=F("here__status"))
        if pupil.status != Place.Status.REMOVED or not pupil.has_left(session.school_class_id)
    ]
    return {
        "type": "news",
        "about": "session",
        "revision": session.revision,
        "projector": encode(view),
        "console": encode(view | {"pupils": pupils}),
    }
