"""New sessions: from her choices, from an earlier one, or for herself against robots."""

from django.db import transaction

from classrooms import access, limits, names
from classrooms.access import User
from classrooms.lesson import missions, running
from classrooms.lesson.changes import changing_session
from classrooms.models import Place, SchoolClass, Session, Table
from classrooms.models.classes import ON_THE_LIST
from classrooms.models.values import Means
from classrooms.preparing import tables
from classrooms.preparing.grouping import USUAL
from games.engine.fields import Json


def unlisted_class(teacher: User) -> SchoolClass:
    assert teacher.pk is not None
    return SchoolClass.objects.create(teacher_id=teacher.pk, listed=False)


def last_set_ups(session: Session) -> dict[int, Json]:
    """By number, as each table began the session, whatever harder round it went on to.

    Only its missions carry on from where they were left.
    """
    set_ups = {}
    for table in session.tables.select_related("game").prefetch_related("rounds__game"):
        set_up = tables.set_up_of(table) | {"mission": missions.following(table) or 1}
        for first in table.rounds.all()[:1]:
            set_up |= {"mode": first.game.mode, "level": first.level}
        set_ups[table.number] = set_up
    return set_ups


def as_last_time(earlier: Session, count: int, teams: bool) -> list[Json]:
    """A table inherits from the one of its number, in a session of the same kind.

    The kinds are the whole class as teams, one small group, and several tables.
    """
    before = last_set_ups(earlier)
    were_teams = any(set_up["teams"] for set_up in before.values())
    inherited = before if (were_teams, len(before) > 1) == (teams, count > 1) else {}
    usual = tables.commonest(before.values())
    return [inherited.get(number, usual) for number in range(1, count + 1)]


@transaction.atomic
def create(
    school_class: SchoolClass,
    set_ups: list[Json],
    groups: list[list[int]],
    language: str,
    title: str = "",
    plan: int | None = None,
    means: Means | None = None,
) -> Session:
    """A table for each group of pupils, with its set-up."""
    session = school_class.sessions.create(
        language=language,
        title=title,
        plan=plan,
        means=means or Means(),
        stage=Session.Stage.RECALL if plan else Session.Stage.JOIN,
    )
    with changing_session(session.pk) as change:
        running.take_codes_if_free(change)
        for number, (set_up, group) in enumerate(zip(set_ups, groups, strict=True), 1):
            table = session.tables.create(number=number, **set_up)
            Place.objects.bulk_create(
                Place(session=session, table=table, pupil_id=pupil) for pupil in group
            )
    return change.session


def replace(earlier: Session, session: Session) -> None:
    """Absentees stay absent. The earlier one is kept if it holds a game, or a word of hers."""
    started = earlier.tables.filter(round_number__gt=0)
    with changing_session(session.pk) as change:
        absent = earlier.places.filter(status=Place.Status.ABSENT).values("pupil")
        tables.move(change, list(session.people().filter(pk__in=absent)), None)
        held = (started, earlier.notes, earlier.observations, earlier.attempts)
        if not any(rows.exists() for rows in held):
            earlier.delete()
            running.take_codes_if_free(change)


def repeat(earlier: Session) -> Session:
    """The same tables and games, and in their places those pupils who are still on the list.

    With no list, it keeps the class for the sake of its code, and pupils type their names again.
    """
    groups: dict[int, list[int]] = {table.pk: [] for table in earlier.tables.all()}
    school_class = earlier.school_class
    if school_class.listed:
        for place in earlier.places.filter(pupil__in=school_class.pupils.filter(ON_THE_LIST)):
            if place.table_id:
                groups[place.table_id].append(place.pupil_id)
    set_ups = list(last_set_ups(earlier).values())
    kept = earlier.language, earlier.title, earlier.plan, earlier.means
    return create(school_class, set_ups, list(groups.values()), *kept)


@transaction.atomic
def trial(teacher: User, language: str, mode: str) -> Table:
    """A table for her and three robots. It replaces her last one."""
    access.own_classes_of(teacher).filter(listed=False, sessions__trial=True).delete()
    school_class = unlisted_class(teacher)
    herself = names.new_pupil(school_class, [], teacher.get_username()[: limits.NAME_LENGTH])
    herself.adult = True
    herself.save()
    session = create(school_class, [{"mode": mode, "players": USUAL}], [[herself.pk]], language)
    Session.objects.filter(pk=session.pk).update(trial=True)
    return session.tables.get()
