"""Sessions' summaries: made from the logs when first needed, and kept until anything changes."""

import secrets
from collections import defaultdict
from contextlib import suppress
from hashlib import sha256

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery, Sum
from django.utils.translation import get_language

from classrooms.models import KeptSummary, Place, SchoolClass, Session, Table
from classrooms.models.sessions import latest_first
from classrooms.worker import LONG, Lane
from reports.content import summaries
from reports.content.summaries import Past, pack
from reports.reading import read

AT_A_TIME = 4  # Sessions whose logs or summaries are in memory together.


def past(school_class: SchoolClass, sessions: QuerySet[Session], lane: Lane = LONG) -> list[Past]:
    """Oldest first."""
    found, stamps = list(latest_first(sessions).reverse()), _stamps(sessions)
    kept = KeptSummary.objects.filter(session__in=sessions, language=get_language())
    packed = {
        pk: pack(text)
        for pk, stamp, text in kept.values_list("session", "stamp", "text").iterator(AT_A_TIME)
        if stamp == stamps.get(pk)
    }
    stale = [one.pk for one in found if one.pk not in packed]
    for start in range(0, len(stale), AT_A_TIME):
        batch = Session.objects.filter(pk__in=stale[start : start + AT_A_TIME])
        packed |= {pk: pack(text) for pk, text in _count(school_class, batch, lane).items()}
    return [
        Past(one.pk, one.title, one.held_at, bool(one.names_erased_at), packed[one.pk])
        for one in found
        if one.pk in packed
    ]


def _count(school_class: SchoolClass, sessions: QuerySet[Session], lane: Lane) -> dict[int, str]:
    """A summary is kept only in the blank row that was laid for it before anything was read.

    Whatever comes meanwhile either changes the stamp or takes that row away, as a restore does.
    """
    blank = secrets.token_hex()
    with suppress(OperationalError):  # A full disk must not cost her the report.
        _lay_blanks(sessions, blank)
    stamps = _stamps(sessions)
    texts = lane.run(summaries.written, read(school_class, sessions))
    with suppress(OperationalError), transaction.atomic():
        for pk in texts.keys() & stamps:
            waiting = KeptSummary.objects.filter(session=pk, stamp=blank)
            waiting.update(stamp=stamps[pk], text=texts[pk])
    return texts


@transaction.atomic
def _lay_blanks(sessions: QuerySet[Session], stamp: str) -> None:
    """None for a session that is being changed or erased: to wait for it could deadlock."""
    for session in sessions.select_for_update(no_key=True, skip_locked=True):
        blank = {"stamp": stamp, "text": ""}
        session.summaries.update_or_create(language=get_language(), defaults=blank)


def _stamps(sessions: QuerySet[Session]) -> dict[int, str]:
    """Every change raises a revision, and a corrected measure is another build."""
    tables = Table.objects.filter(session=OuterRef("pk")).values("session").order_by()
    moves = Subquery(tables.annotate(total=Sum("revision")).values("total"))
    unusual = _unusual_people(sessions)
    return {
        pk: sha256(repr((settings.BUILD, *revisions, unusual[pk])).encode()).hexdigest()
        for pk, *revisions in sessions.values_list("pk", "revision", moves)
    }


def _unusual_people(sessions: QuerySet[Session]) -> defaultdict[int, list[tuple[object, ...]]]:
    """Who is an adult, or has no name, decides whose an act is, and is not in the logs."""
    places = Place.objects.filter(Q(pupil__adult=True) | Q(pupil__first_name=""))
    rows = places.filter(session__in=sessions).order_by("pupil")
    found: defaultdict[int, list[tuple[object, ...]]] = defaultdict(list)
    for session, *person in rows.values_list("session", "pupil", "pupil__adult"):
        found[session].append(tuple(person))
    return found
