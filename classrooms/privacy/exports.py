"""All that is stored about a pupil, a session or a class, as JSON that another program can read."""

from dataclasses import replace

from django.db.models import Model, Q

from classrooms.models import (
    Attempt,
    Goal,
    Note,
    Pairing,
    Pupil,
    Round,
    SchoolClass,
    Sentence,
    Session,
    Table,
)
from classrooms.models.notes import Writing
from classrooms.models.values import plain
from classrooms.preparing.tables import set_up_of
from classrooms.privacy import blanking
from classrooms.privacy.names_in_text import unless_it_names
from classrooms.privacy.passages import Passage, around
from games import history
from games.engine.fields import Json
from games.models import Damaged

SETTINGS = "picture adult guest left aids easy_landing helped language"
DIGESTS = "first_name_digest surname_digest"
SEEN = ("day", "sign", "help")
LOG = ("at", "table__number", "round_number", "version", "kind", "colour", "data")


def of_pupil(pupil: Pupil, classes: list[SchoolClass]) -> Json:
    """From these of their classes, the latest last. It is for a family, so names no other child."""
    others = pupil.classmates().in_bulk()
    *earlier, latest = [unless_it_names(one.name, others) for one in classes]
    writings = [one for one in around(pupil, classes) if isinstance(one.row, Writing)]
    own = [one for one in writings if one.about == pupil.pk]
    sessions = Session.objects.filter(school_class__in=classes)
    attempts = Attempt.objects.filter(session__in=sessions).values("day", "help")
    places = pupil.places.filter(session__in=sessions)
    wishes = Pairing.objects.filter(Q(one=pupil) | Q(other=pupil))
    return _person_in(classes[-1].pk, pupil) | {
        "class": latest,
        "earlier_classes": earlier,
        "wishes": list(wishes.values("together")),
        "sessions": [
            {
                "created_at": place.session.created_at,
                "table": place.table and place.table.number,
                **_fields(place, "colour status"),
                "log": list(place.session.events.filter(data__pupil=pupil.pk).values(*LOG)),
            }
            for place in places.select_related("session", "table")
        ],
        "notes": [_for_family(one, pupil) for one in own if isinstance(one.row, Note)],
        "sentences": [_for_family(one, pupil) for one in own if isinstance(one.row, Sentence)],
        "named_in": [_for_family(one, pupil) for one in writings if one.about != pupil.pk],
        "observations": list(pupil.observations.filter(session__in=sessions).values(*SEEN)),
        "goals": [
            _for_family(one, pupil) | {"attempts": list(attempts.filter(goal=one.row))}
            for one in own
            if isinstance(one.row, Goal)
        ],
    }


def _for_family(passage: Passage, pupil: Pupil) -> Json:
    """Of what is about another child, only the sentences that name this one."""
    mentions = blanking.ruled(passage.mentions, passage.assumed(pupil))
    if passage.about in (None, pupil.pk):
        text = blanking.for_a_family(passage.text, mentions, [pupil.pk])
    else:
        # Nobody was asked about that child's own name, which now matters.
        theirs = replace(passage, mentions=mentions, about=None).assumed(pupil)
        mentions = blanking.ruled(mentions, theirs)
        text = " ".join(blanking.sentences_naming(passage.text, mentions, pupil.pk))
    dates = "set_on ended_on" if isinstance(passage.row, Goal) else "written_at"
    return _fields(passage.row, dates) | {"text": text, "names_checked": not passage.unchecked}


def of_session(session: Session) -> Json:
    tables = session.tables.prefetch_related("rounds__game__events")
    own = "title language created_at finished_at names_erased_at plan class_goal resolution"
    return _fields(session, own) | {
        "means": plain(session.means),
        "pupils": [
            _person_in(session.school_class_id, place.pupil)
            | {"table": place.table and place.table.number}
            | _fields(place, "colour status")
            for place in session.places.select_related("pupil", "table")
        ],
        "tables": [_table(table) for table in tables],
        "notes": list(
            session.notes.values(
                "written_at", "table__number", "pupil", "text", "prints", "mentions"
            )
        ),
        "observations": list(session.observations.values("pupil", *SEEN)),
        "attempts": list(session.attempts.values("goal", "day", "help")),
        "log": list(session.events.values(*LOG)),
    }


def of_class(school_class: SchoolClass) -> Json:
    wishes = Pairing.objects.filter(one__school_class=school_class)
    goals = Goal.objects.filter(pupil__school_class=school_class)
    return {
        "name": school_class.name,
        "follows_term": school_class.follows_term,
        "pupils": [_person_in(school_class.pk, pupil) for pupil in school_class.everyone()],
        "wishes": list(wishes.values("one", "other", "together")),
        "goals": list(goals.values("id", "pupil", "text", "mentions", "set_on", "ended_on")),
        "sentences": list(school_class.sentences.values("pupil", "text", "mentions", "written_at")),
        "sessions": [of_session(session) for session in school_class.sessions.all()],
    }


def _person_in(school_class: int, pupil: Pupil) -> Json:
    """The settings of a pupil who has moved on are for their new class to hand over."""
    if pupil.school_class_id == school_class:
        return _fields(pupil, f"id name {SETTINGS} {DIGESTS}")
    return _fields(pupil, "id name picture adult") | {"moved_on": True}


def _table(table: Table) -> Json:
    rounds = [_round(played) for played in table.rounds.all()]
    return {"number": table.number, **set_up_of(table), "rounds": rounds}


def _round(played: Round) -> Json:
    try:
        record = history.as_record(played.game)
    except Damaged:
        record = None
    log = [_fields(event, "number at actor action back_to") for event in played.game.events.all()]
    return _fields(played, "number level goal started_at") | {"record": record, "log": log}


def _fields(row: Model, names: str) -> Json:
    return {name: getattr(row, name) for name in names.split()}
