"""A teacher's classes from one year to the next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from classrooms import access
from classrooms.lesson import running
from classrooms.lesson.changes import changing_session
from classrooms.letters import folded
from classrooms.models import Pupil, SchoolClass
from classrooms.preparing import class_list


def labels(teacher: access.User) -> dict[int, str]:
    """Each class's name. Namesakes add whose they are, when they began, or else a number."""
    namesakes = defaultdict(list)
    classes = access.classes_of(teacher).filter(listed=True).select_related("teacher")
    for one in classes.order_by("pk"):
        namesakes[folded(one.name)].append(one)
    found = {}
    for alike in namesakes.values():
        owners = [one.teacher.get_username() for one in alike]
        months = [date_format(timezone.localtime(one.created_at), "F Y") for one in alike]
        differing = [details for details in (owners, months) if len(set(details)) > 1]
        marks = [tuple(details[at] for details in differing) for at in range(len(alike))]
        so_far = Counter[tuple[str, ...]]()
        for one, own in zip(alike, marks, strict=True):
            so_far[own] += 1
            detail = ", ".join([*own, str(so_far[own])] if marks.count(own) > 1 else own)
            found[one.pk] = f"{one.name} ({detail})" if detail else one.name
    return found


def introduced(
    pupils: Iterable[Pupil], here: SchoolClass, class_labels: Mapping[int, str]
) -> list[tuple[int, str]]:
    """As choices, each saying where they are if it is not on this class's list."""

    def label(pupil: Pupil) -> str:
        if pupil.school_class_id != here.pk:
            return f"{pupil.name} ({class_labels[pupil.school_class_id]})"
        if pupil.left or pupil.guest:
            return _("%(name)s (off the list)") % {"name": pupil.name}
        return pupil.name

    return [(pupil.pk, label(pupil)) for pupil in pupils]


def pupils_she_may_move(teacher: access.User) -> QuerySet[Pupil]:
    classes = access.own_classes_of(teacher).filter(listed=True, sample=False)
    return Pupil.objects.filter(school_class__in=classes).named()


@transaction.atomic
def archive(school_class: SchoolClass) -> None:
    """Its reports stay. An open session is finished, so that its code shows no name."""
    school_class.archived = True
    school_class.save(update_fields=["archived"])
    for session in school_class.sessions.filter(finished_at=None):
        with changing_session(session.pk) as change:
            if change.session.is_open:
                running.finish(change)


@transaction.atomic
def start_next_year(old: SchoolClass, name: str, pupils: Sequence[Pupil]) -> SchoolClass:
    archive(old)
    new = SchoolClass.objects.create(teacher_id=old.teacher_id, name=name)
    # Read again, so that each sees their class as archived.
    class_list.move(list(old.pupils.filter(pk__in=[pupil.pk for pupil in pupils])), new)
    return new
