"""Sessions' summaries: made from the logs when first needed, and kept until anything changes."""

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
from reports.content.summaries import Past
from reports.reading import read

AT_A_TIME = 4  # Sessions whose logs are in memory together.


def past(school_class: SchoolClass, sessions: QuerySet[Session], lane: Lane = LONG) -> list[Past]:
    """Oldest first. Stamps are read before the logs, so a summary is never older than its own."""
    tables = Table.objects.filter(session=OuterRef("pk")).values("session").order_by()
    moves = Subquery(tables.annotate(total=Sum("revision")).values("total"))
    found = list(latest_first(sessions).reverse().annotate(moves=moves))
    unusual = _unusual_people(sessions)
    stamps = {one.pk: _stamp(one.revision, one.moves, unusual[one.pk]) for one in found}
    kept = KeptSummary.objects.filter(session__in=sessions, language=get_language())
    texts = {
        pk: text
        for pk, stamp, text in kept.values_list("session", "stamp", "text")
        if stamp == stamps.get(pk)
    }
    stale = [one for one in found if one.pk not in texts]
    for start in range(0, len(stale), AT_A_TIME):
        batch = stale[start : start + AT_A_TIME]
        rows = read(school_class, Session.objects.filter(pk__in=[one.pk for one in batch]))
        texts |= lane.run(summaries.written, rows)
        for session in batch:
            with suppress(OperationalError):  # A full disk must not cost her the report.
                _keep(session, stamps[session.pk], texts)
    return [
        Past(one.pk, one.title, one.held_at, bool(one.names_erased_at), texts[one.pk])
        for one in found
        if one.pk in texts
    ]


def _unusual_people(sessions: QuerySet[Session]) -> defaultdict[int, list[tuple[object, ...]]]:
    """Who is an adult, or has no name, decides whose an act is, and is not in the logs."""
    places = Place.objects.filter(Q(pupil__adult=True) | Q(pupil__first_name=""))
    rows = places.filter(session__in=sessions).order_by("pupil")
    found: defaultdict[int, list[tuple[object, ...]]] = defaultdict(list)
    for session, *person in rows.values_list("session", "pupil", "pupil__adult"):
        found[session].append(tuple(person))
    return found


def _stamp(*facts: object) -> str:
    """Every change raises a revision, and a corrected measure is another build."""
    return sha256(repr((settings.BUILD, *facts)).encode()).hexdigest()


@transaction.atomic
def _keep(session: Session, stamp: str, texts: dict[int, str]) -> None:
    """Not if the session, or its names, were erased while it was being counted."""
    if Session.objects.select_for_update().filter(pk=session.pk, revision=session.revision):
        session.summaries.update_or_create(
            language=get_language(), defaults={"stamp": stamp, "text": texts[session.pk]}
        )
