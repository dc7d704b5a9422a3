"""Whom she has watched, and when."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.db.models import Max

from classrooms.models import Attempt, Observation, Pupil, SchoolClass

LATELY = timedelta(days=21)


def last_watched(school_class: SchoolClass, until: date = date.max) -> dict[int, date]:
    """By pupil, the last day with anything in their column of the grid."""
    within = {"session__school_class": school_class, "day__lte": until}
    signs = Observation.objects.filter(**within).values_list("pupil")
    goals = Attempt.objects.filter(**within).values_list("goal__pupil")
    days = [row for rows in (signs, goals) for row in rows.annotate(Max("day")).order_by()]
    return dict(sorted(days))


def unwatched(
    school_class: SchoolClass, pupils: Iterable[Pupil], since: date
) -> list[tuple[Pupil, date | None]]:
    """Those of them not watched on or after that day, with when they last were: longest first."""
    last = last_watched(school_class)
    missed = [(pupil, last.get(pupil.pk)) for pupil in pupils]
    return sorted(
        (one for one in missed if not one[1] or one[1] < since), key=lambda one: one[1] or date.min
    )
