"""Old sessions lose their names. There is no timer: the teacher's visits move this along."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from classrooms import access
from classrooms.lesson.changes import changing_session
from classrooms.models import (
    Attempt,
    ClassroomEvent,
    Goal,
    Observation,
    Preferences,
    Sentence,
    Session,
)
from classrooms.models.values import Talk
from classrooms.privacy.erasing import forget_former_pupils, scrub
from games.art import PUPIL_PICTURES
from games.engine.fields import Json

MONTH = timedelta(days=365.25 / 12)
WARN_AHEAD = timedelta(days=21)
LEAST_NOTICE = timedelta(days=7)


@dataclass(frozen=True)
class Expiry:
    session: Session
    due: datetime


def with_names(teacher: access.User) -> QuerySet[Session]:
    own = access.own_classes_of(teacher)
    return access.sessions_of(teacher).filter(school_class__in=own, names_erased_at=None)


def review(teacher: access.User) -> list[Expiry]:
    """Erase what she has been told of and is now due. Returns what she must be told now."""
    now = timezone.now()
    period = Preferences.of(teacher.pk).keep_names_months * MONTH
    ageing = with_names(teacher).filter(opened_at__lt=now - period + WARN_AHEAD)
    notices, erased = [], False
    for session in ageing.order_by("opened_at"):
        # A warning from before the session was last opened was about another date.
        if not session.names_warned_at or session.names_warned_at < session.opened_at:
            session.names_warned_at = now
            session.save(update_fields=["names_warned_at"])
        due = max(session.opened_at + period, session.names_warned_at + LEAST_NOTICE)
        if due <= now:
            erase_names(session)
            erased = True
        elif not session.trial:
            notices.append(Expiry(session, due))
    ended = Goal.objects.filter(ended_on__lt=timezone.localdate(now - period), attempts=None)
    forgotten, _rows = ended.filter(pupil__school_class__teacher=teacher.pk).delete()
    forgotten += _forget_sentences(teacher, now - period)
    if erased or forgotten:
        scrub()
    return notices


def _forget_sentences(teacher: access.User, before: datetime) -> int:
    """An old one goes with the last session that it could rest on, of which she was warned."""
    behind = with_names(teacher).filter(
        school_class=OuterRef("school_class"), created_at__lt=OuterRef("written_at")
    )
    old = Sentence.objects.filter(school_class__teacher=teacher.pk, written_at__lt=before)
    return old.exclude(Exists(behind)).delete()[0]


def erase_names(session: Session) -> None:
    """Nameless stand-ins take the pupils' places, so the games stay and lead to no child.

    Of the lines of its log, only the pupils' ids change.
    """
    with changing_session(session.pk) as change:
        session.notes.all().delete()
        session.summaries.all().delete()
        Observation.with_emptied.filter(session=session).delete()
        Attempt.with_emptied.filter(session=session).delete()
        session.devices.all().delete()
        stand_ins: dict[int | None, int] = {}
        for index, place in enumerate(session.places.select_related("pupil").order_by("?")):
            stand_in = session.school_class.pupils.create(
                picture=PUPIL_PICTURES[index % len(PUPIL_PICTURES)],
                adult=place.pupil.adult,
                left=True,
            )
            stand_ins[place.pupil_id], place.pupil = stand_in.pk, stand_in
            place.save(update_fields=["pupil"])

        def reseated(seats: Mapping[str, Iterable[int | None]]) -> Json:
            return {colour: tuple(map(stand_ins.get, pupils)) for colour, pupils in seats.items()}

        def renumbered(data: Json) -> Json:
            if "pupil" in data:
                return data | {"pupil": stand_ins.get(data["pupil"])}
            if "seats" in data:
                return data | {"seats": reseated(data["seats"])}
            return data

        events = list(session.events.filter(data__has_any_keys=["pupil", "seats"]))
        for event in events:
            event.data = renumbered(event.data)
        ClassroomEvent.objects.bulk_update(events, ["data"], batch_size=200)
        for table in change.tables:
            seats = reseated(table.logged_seating.seats)
            table.logged_seating, table.talk = replace(table.logged_seating, seats=seats), Talk()
            table.paused = table.game is not None
        change.session.title = change.session.resolution = ""
        change.session.names_erased_at = timezone.now()
        change.session.finished_at = change.session.finished_at or session.opened_at
        forget_former_pupils(session.school_class)
