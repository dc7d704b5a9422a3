"""The facts behind the box that opens a report."""

from django.urls import reverse
from django.utils import timezone

from classrooms.models import SchoolClass, Session
from classrooms.models.sessions import latest_first
from classrooms.observing.watching import LATELY, unwatched
from classrooms.preparing.class_list import by_name
from classrooms.term.sequence import next_plan
from classrooms.worker import SHORT
from reports import keeping
from reports.content.advice import LOOKING_BACK, Facts, Lesson
from reports.content.summaries import Past
from reports.reading import children_of


def after_session(session: Session) -> Facts | None:
    lessons = session.school_class.sessions.filter(trial=False)
    order = [one.pk for one in latest_first(lessons)]
    if session.pk not in order:
        return None
    recent = lessons.filter(pk__in=order[order.index(session.pk) :][:LOOKING_BACK])
    past = keeping.past(session.school_class, recent, SHORT)
    return after(session.school_class, past) if past and past[-1].summary.rounds else None


def after(school_class: SchoolClass, past: list[Past]) -> Facts | None:
    """For the latest of these that was played. There is no next step for a year that is over."""
    played = [one for one in past if one.summary.rounds][-LOOKING_BACK:]
    if not played or played[-1].anonymous or school_class.archived:
        return None
    since = timezone.localdate(played[-1].held_at) - LATELY
    missed = unwatched(school_class, by_name(children_of(school_class)), since)
    in_play = any(one.is_open for one in school_class.sessions.filter(pk=played[-1].pk))
    plan, page = next_plan(school_class), reverse("classrooms:term", args=[school_class.pk])
    lesson = Lesson(plan.number, plan.words.title, page) if plan and school_class.listed else None
    return Facts(played, [pupil.pk for pupil, _last in missed], in_play, lesson)
