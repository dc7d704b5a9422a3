"""The only part of a report that the web process does: a fixed number of queries, for bare rows."""

from dataclasses import replace

from django.db.models import Case, Q, QuerySet, TextField, When
from django.db.models.functions import Cast

from classrooms.models import ClassroomEvent, Note, Pupil, Round, SchoolClass, Session, Table
from classrooms.models.sessions import HELD_AT, latest_first
from games.models import Event
from reports.measures.logs import Rows


def read_session(session: Session) -> Rows:
    return read(session.school_class, Session.objects.filter(pk=session.pk))


def read(school_class: SchoolClass, sessions: QuerySet[Session]) -> Rows:
    """Play goes on meanwhile, so whatever a row refers to is read after it."""
    rounds = Round.objects.filter(table__session__in=sessions)
    started = list(
        rounds.values_list(
            "table", "game", _unparsed("game__setup"), "number", "level", "goal", "started_at"
        )
    )
    events = Event.objects.filter(game__in=rounds.values("game")).order_by("game", "number")
    played = list(
        events.values_list("game", _unparsed("action"), "number", "back_to", "actor", "at")
    )
    entries = ClassroomEvent.objects.filter(session__in=sessions).values_list(
        "session", "table", _unparsed("data"),
        "pk", "round_number", "version", "kind", "colour", "at",
    )  # fmt: skip
    said = list(entries)
    return replace(
        without_logs(school_class, sessions), rounds=started, events=played, entries=said
    )


def without_logs(school_class: SchoolClass, sessions: QuerySet[Session]) -> Rows:
    notes = Note.objects.filter(session__in=sessions, prints=True)
    tables = Table.objects.filter(session__in=sessions)
    oldest_first = latest_first(sessions).reverse()
    # One pupil's report follows them through several classes.
    classes = SchoolClass.objects.filter(Q(pk=school_class.pk) | Q(sessions__in=sessions))
    return Rows(
        class_name=school_class.name,
        rounds=[],
        events=[],
        entries=[],
        notes=list(notes.values_list("session", "table", "pupil", "text", "mentions")),
        tables=list(tables.values_list("session", "pk", "number", "teams")),
        sessions=list(oldest_first.values_list("pk", "title", HELD_AT, "names_erased_at")),
        people=list(
            Pupil.objects.ever_in(classes).values_list(
                "pk", "first_name", "suffix", "picture", "adult", "guest", _left(school_class),
                "first_name_digest", "surname_digest",
            )
        ),
    )  # fmt: skip


def children_of(school_class: SchoolClass) -> QuerySet[Pupil]:
    """Those on its list."""
    named = school_class.everyone().exclude(first_name="").alias(gone=_left(school_class))
    return named.filter(gone=False, adult=False, guest=False)


def _left(school_class: SchoolClass) -> Case:
    """An archived class keeps the list that it ended with, wherever its pupils are now."""
    stayed = school_class.moved_on.filter(to_the_end=True).values("pupil")
    listed = Q(school_class=school_class, left=False) | Q(pk__in=stayed)
    return Case(When(listed, then=False), default=True)


def _unparsed(field: str) -> Cast:
    """Parsing thousands of small JSON values is work for the other process too."""
    return Cast(field, TextField())
