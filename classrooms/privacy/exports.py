"""All that is stored about a pupil, a session or a class, as JSON that another program can read."""

from django.db.models import Model, Q

from classrooms.models import Pairing, Pupil, Round, SchoolClass, Session, Table
from classrooms.preparing.tables import set_up_of
from classrooms.privacy.blanking import without_others
from games import history
from games.engine.fields import Json
from games.models import Damaged

SETTINGS = "picture adult guest left aids easy_landing helped language"
LOG = ("at", "table__number", "round_number", "version", "kind", "colour", "data")


def of_pupil(pupil: Pupil) -> Json:
    """For a family, so it names no other child."""
    others = list(pupil.school_class.pupils.exclude(pk=pupil.pk))
    wishes = Pairing.objects.filter(Q(one=pupil) | Q(other=pupil))
    return _person(pupil) | {
        "class": without_others(pupil.school_class.name, pupil, others),
        "wishes": list(wishes.values("together")),
        "sessions": [
            {
                "created_at": place.session.created_at,
                "table": place.table and place.table.number,
                **_fields(place, "colour status"),
                "log": list(place.session.events.filter(data__pupil=pupil.pk).values(*LOG)),
            }
            for place in pupil.places.select_related("session", "table")
        ],
        "notes": [
            {"written_at": note.written_at, "text": without_others(note.text, pupil, others)}
            for note in pupil.notes.all()
        ],
    }


def of_session(session: Session) -> Json:
    tables = session.tables.prefetch_related("rounds__game__events")
    return _fields(session, "title language created_at finished_at names_erased_at") | {
        "pupils": [
            _person(place.pupil)
            | {"table": place.table and place.table.number}
            | _fields(place, "colour status")
            for place in session.places.select_related("pupil", "table")
        ],
        "tables": [_table(table) for table in tables],
        "notes": list(
            session.notes.values("written_at", "table__number", "pupil", "text", "prints")
        ),
        "log": list(session.events.values(*LOG)),
    }


def of_class(school_class: SchoolClass) -> Json:
    wishes = Pairing.objects.filter(one__school_class=school_class)
    return {
        "name": school_class.name,
        "pupils": [_person(pupil) for pupil in school_class.pupils.all()],
        "wishes": list(wishes.values("one", "other", "together")),
        "sessions": [of_session(session) for session in school_class.sessions.all()],
    }


def _person(pupil: Pupil) -> Json:
    return _fields(pupil, f"id name {SETTINGS}")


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
