"""Changes to a class's list of pupils."""

from collections.abc import Iterable, Mapping, Sequence

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms import limits, names
from classrooms.lesson import seating
from classrooms.lesson.changes import changing_session
from classrooms.models import Pairing, PastClass, Pupil, SchoolClass, Session
from classrooms.models.classes import ON_THE_LIST
from classrooms.models.sessions import GOODBYE
from classrooms.preparing.grouping import SMALLEST
from classrooms.preparing.namesakes import key, lengthened, shortest_start
from classrooms.preparing.recognising import remember
from classrooms.rosters.splitting import Name

MOST_PUPILS = limits.TABLES_PER_SESSION * SMALLEST


def on_the_list(school_class: SchoolClass) -> list[Pupil]:
    return by_name(school_class.pupils.filter(ON_THE_LIST))


def off_the_list(school_class: SchoolClass) -> list[Pupil]:
    """Its guests and former pupils."""
    return by_name(school_class.pupils.exclude(ON_THE_LIST).named())


def is_full(school_class: SchoolClass) -> bool:
    return school_class.pupils.filter(left=False).count() >= MOST_PUPILS


def too_many() -> str:
    return _("A class holds at most %(most)d pupils.") % {"most": MOST_PUPILS}


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda one: (one.adult, key(one.first_name, one.suffix), one.suffix))


@transaction.atomic
def bring_in(
    school_class: SchoolClass,
    rows: Mapping[int, Name],
    known: Mapping[int, Pupil],
    spelt: Mapping[int, str] = {},
) -> None:
    """Put these lines on the list, each newcomer under the first name that she `spelt`.

    A pupil who is `known` keeps their name, picture, aids and history.
    """
    _transfer(
        [one for one in known.values() if one.school_class_id != school_class.pk], school_class
    )
    arriving = {row for row in rows if row not in known or known[row].left or known[row].guest}
    called = {row: spelt.get(row, name.first) for row, name in rows.items()}
    called |= {row: pupil.first_name for row, pupil in known.items()}
    classmates = [one for one in school_class.everyone() if one not in known.values()]
    everyone = {row: (key(called[row], "").first, name.last) for row, name in rows.items()}
    everyone |= {-one.pk: key(one.first_name, one.suffix) for one in classmates}
    classmates += known.values()
    # Those who never left go first, so that it is the others who change picture or become "Adam 2".
    for row in sorted(rows, key=lambda row: (row in arriving, row not in known)):
        first, last = called[row], rows[row].last
        rivals = {at: its for at, (one, its) in everyone.items() if one == everyone[row][0]}
        del rivals[row]
        # A name changes only on the day that a namesake comes, and not if it has its own ending.
        needs_suffix = rivals and not arriving.isdisjoint([row, *rivals])
        has_one = key(first, "").surname or first.endswith(f" {last}")
        suffix = shortest_start(last, rivals.values()) if needs_suffix and not has_one else ""
        suffix = suffix[: limits.NAME_LENGTH // 2]
        if (pupil := known.get(row)) is None:
            pupil = names.new_pupil(school_class, classmates, first, suffix)
            classmates.append(pupil)
        elif row in arriving or suffix:
            _enlist(pupil, list(pupil.classmates()), first, lengthened(pupil.suffix, suffix))
        remember(pupil, rows[row])
        pupil.save()
    tell_screens(school_class)


def put_on(pupil: Pupil) -> None:
    """A guest joins the list, or a former pupil comes back to it."""
    _enlist(pupil, list(pupil.classmates()), pupil.first_name, pupil.suffix)
    pupil.save()
    tell_screens(pupil.school_class)


def _enlist(pupil: Pupil, classmates: list[Pupil], first_name: str, suffix: str) -> None:
    """While a pupil was away, their name or their picture may have gone to a newcomer."""
    as_new = names.new_pupil(pupil.school_class, classmates, first_name, suffix)
    pupil.first_name, pupil.suffix = as_new.first_name, as_new.suffix
    if pupil.picture in {c.picture for c in classmates if not c.has_left(pupil.school_class_id)}:
        pupil.picture = as_new.picture
    pupil.left = pupil.guest = False


@transaction.atomic
def take_off(pupils: Sequence[Pupil]) -> None:
    """They stay in past reports, and leave the sessions that are still to be played."""
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in pupils]).update(left=True)
    for session in Session.objects.filter(finished_at=None, places__pupil__in=pupils).distinct():
        with changing_session(session.pk) as change:
            for place in session.places.filter(pupil__in=pupils):
                if any(table.game for table in change.tables):
                    seating.remove(change, place)
                else:
                    place.delete()


@transaction.atomic
def move(pupils: Sequence[Pupil], to: SchoolClass) -> None:
    """Each takes their aids and history along, and stays in their old class's reports."""
    _transfer(pupils, to)
    for pupil in pupils:
        put_on(pupil)


def _transfer(pupils: Sequence[Pupil], to: SchoolClass) -> None:
    """They arrive off the list, as their names and pictures may be taken there."""
    take_off(pupils)
    for pupil in pupils:
        stayed = pupil.school_class.archived and not (pupil.left or pupil.guest)
        pupil.past_classes.create(school_class=pupil.school_class, to_the_end=stayed)
        pupil.past_classes.filter(school_class=to).delete()
        pupil.school_class, pupil.left = to, True
        pupil.save()
    _drop_parted_wishes()


def send_back(school_class: SchoolClass) -> None:
    """Return those who came from another class to it, as they stood when they left."""
    came = PastClass.objects.filter(pupil__school_class=school_class).select_related("pupil")
    for past in {past.pupil_id: past for past in came}.values():
        left = not (past.to_the_end and past.pupil.first_name)
        Pupil.objects.filter(pk=past.pupil_id).update(school_class=past.school_class_id, left=left)
        past.delete()
    _drop_parted_wishes()


def _drop_parted_wishes() -> None:
    Pairing.objects.exclude(one__school_class=F("other__school_class")).delete()


def tell_screens(school_class: SchoolClass) -> None:
    """After a change to names, pictures, aids or the code."""
    watched = Q(finished_at=None) | Q(finished_at__gt=timezone.now() - GOODBYE)
    in_use = Q(watched, devices__isnull=False) | Q(holds_code=True)
    for session in school_class.sessions.filter(in_use).distinct():
        with changing_session(session.pk):
            pass
