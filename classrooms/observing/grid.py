"""The grid of one session and day, as her phone draws it (static/classrooms/observing/types.js)."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from math import ceil

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models import Goal, Kind, Place, Session, Table
from classrooms.observing.watching import LATELY, last_watched
from classrooms.templatetags.dates import in_full
from games.engine.fields import Json
from games.engine.seats import COLOURS

COLUMNS = 6  # All that a thumb can tell apart across a phone.


def usual_day(session: Session) -> date:
    """Today during the lesson. Afterwards, she is copying from paper: the day it was played."""
    if session.is_open:
        return timezone.localdate()
    played = session.events.filter(kind__in=[Kind.STARTED, Kind.RESUMED]).last()
    return min(timezone.localdate(played.at if played else None), timezone.localdate())


def grid(session: Session, day: date) -> Json:
    signs = session.observations.filter(day=day).values_list("pupil", "sign", "help")
    attempts = session.attempts.filter(day=day).values_list("goal__pupil", "goal", "help")
    last, goals = last_watched(session.school_class, until=day), _goals(session, day)

    def child(place: Place) -> Json:
        pupil, watched = place.pupil, last.get(place.pupil_id)
        return {
            "id": pupil.pk,
            "name": pupil.name,
            "picture": pupil.picture,
            "colour": place.colour,
            "journal": reverse("reports:journal", args=[pupil.pk], query={"from": session.pk}),
            "last_watched": watched and in_full(watched),
            "watched_lately": bool(watched and day - watched <= LATELY),
            "goals": goals[pupil.pk],
        }

    return {
        "now": timezone.now().timestamp(),
        "day": day,
        "date": in_full(day),
        "groups": [
            {
                "table": table and table.pk,
                "label": label,
                "calling": bool(table and table.calling),
                "children": [child(place) for place in places],
            }
            for table, label, places in _groups(session)
        ],
        "boxes": {f"{pupil} {row}": help for pupil, row, help in [*signs, *attempts]},
    }


def _goals(session: Session, day: date) -> dict[int, list[Json]]:
    """Those in hand, and any that she has ended but had marked that day."""
    theirs = Goal.objects.filter(pupil__places__session=session)
    marked = session.attempts.filter(day=day).values("goal")
    in_hand = Q(ended_on=None, pupil__school_class=session.school_class_id)
    goals = defaultdict(list)
    for goal in theirs.filter(in_hand | Q(pk__in=marked)):
        goals[goal.pupil_id].append({"id": goal.pk, "text": goal.text})
    return goals


def _groups(session: Session) -> Iterator[tuple[Table | None, str, list[Place]]]:
    """Table by table, in the paper grid's order of colours. Then those who are at no table."""
    order = {colour: index for index, colour in enumerate(COLOURS)}
    children = session.places.filter(pupil__adult=False).exclude(pupil__first_name="")
    at: dict[int | None, list[Place]] = defaultdict(list)
    for place in sorted(children.select_related("pupil"), key=lambda p: order.get(p.colour, 9)):
        at[place.table_id if place.status == Place.Status.PRESENT else None].append(place)
    for table in [*session.tables.all(), None]:
        places = at[table.pk if table else None]
        name = str(table.number) if table else _("Away")
        parts = ceil(len(places) / COLUMNS)
        for part in range(parts):
            label = f"{name}·{part + 1}" if parts > 1 else name
            start, end = part * len(places) // parts, (part + 1) * len(places) // parts
            yield table, label, places[start:end]
