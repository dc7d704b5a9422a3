"""A pupil's goals, and the teacher's observations and notes by date."""

from collections.abc import Callable, Iterable
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms import limits
from classrooms.forms.observing import GoalForm
from classrooms.forms.pupils import aids_in_use
from classrooms.models import Attempt, Goal, Note, Observation, Pupil, SchoolClass, Sign
from classrooms.models.notes import Writing
from classrooms.privacy import blanking, names_in_text
from classrooms.views.finding import pupil_ever_or_404
from classrooms.worker import LONG
from reports import jobs
from reports.content.journal import Aim, Day, Journal, Written
from reports.views.pdfs import options_for, pdf_response, ticked


@require_safe
def page(request: HttpRequest, pk: int) -> HttpResponse:
    pupil, classes = _child_or_404(request, pk)
    journal = _read(pupil, classes, _notes(pupil, classes), lambda writing: writing.text)
    in_hand = [goal for goal in journal.goals if not goal.ended_on]
    context = {
        "pupil": pupil,
        "journal": journal,
        "is_hers": pupil.school_class in classes,
        "grid_url": _grid_she_came_from(request, pupil, classes),
        "goal_form": GoalForm(None, Goal(pupil=pupil)),
        "in_hand": in_hand,
        "ended": [goal for goal in journal.goals if goal.ended_on],
        "has_room": len(in_hand) < limits.GOALS_AT_ONCE,
        "has_private_notes": any(not note.prints for day in journal.days for note in day.notes),
    }
    return render(request, "reports/journal.html", context)


@require_safe
def sheet(request: HttpRequest, pk: int) -> HttpResponse:
    """The family is at a review meeting, so it names no other child."""
    pupil, classes = _child_or_404(request, pk)
    notes = [note for note in _notes(pupil, classes) if note.prints or ticked(request, "private")]
    others = pupil.classmates().in_bulk()
    goals = pupil.goals.all() if pupil.school_class in classes else []
    people = others | {pk: pupil}
    if any(names_in_text.unchecked(one.text, one.mentions, people, pk) for one in [*notes, *goals]):
        query = request.GET.dict() | {"then": "review"}
        return redirect(reverse("classrooms:pupil_names", args=[pk], query=query))
    shown = {pk, *(other.pk for other in others.values() if other.adult)}

    def discreet(writing: Writing) -> str:
        return blanking.for_a_family(writing.text, writing.mentions, shown, _("[another pupil]"))

    journal = _read(pupil, classes, notes, discreet)
    journal.class_name = names_in_text.unless_it_names(journal.class_name, others)
    made = LONG.run(jobs.review_sheet, journal, options_for(request))
    return pdf_response(_("Observations and goals"), made)


def _child_or_404(request: HttpRequest, pk: int) -> tuple[Pupil, list[SchoolClass]]:
    pupil, classes = pupil_ever_or_404(request, pk)
    if pupil.adult:
        raise Http404
    return pupil, classes


def _grid_she_came_from(request: HttpRequest, pupil: Pupil, classes: list[SchoolClass]) -> str:
    for place in pupil.places.filter(session__school_class__in=classes):
        if str(place.session_id) == request.GET.get("from"):
            table = {"table": place.table_id or ""}
            return reverse("classrooms:observe", args=[place.session_id], query=table)
    return ""


def _notes(pupil: Pupil, classes: list[SchoolClass]) -> list[Note]:
    return list(pupil.notes.filter(session__school_class__in=classes))


def _read(
    pupil: Pupil,
    classes: list[SchoolClass],
    notes: Iterable[Note],
    words: Callable[[Writing], str],
) -> Journal:
    """Goals and aids follow a child to their next class, and are then its teacher's to see."""
    is_hers = pupil.school_class in classes
    goals = {
        goal.pk: Aim(goal.pk, number, words(goal), goal.set_on, goal.ended_on)
        for number, goal in enumerate(pupil.goals.all() if is_hers else [], 1)
    }
    days: dict[tuple[date, int], Day] = {}

    def on(day: date, session: int) -> Day:
        return days.setdefault((day, session), Day(day, session))

    for attempt in Attempt.objects.filter(goal__in=goals, session__school_class__in=classes):
        taken = attempt.get_help_display()
        on(attempt.day, attempt.session_id).attempts.append((goals[attempt.goal_id], taken))
    observations = pupil.observations.filter(session__school_class__in=classes)
    for seen in sorted(observations, key=lambda one: Sign.values.index(one.sign)):
        signs = on(seen.day, seen.session_id).signs
        if not (signs and seen.sign == Sign.NOTHING):
            signs.append(_told(seen))
    for note in notes:
        written = Written(note.session_id, note.pk, words(note), note.prints)
        on(timezone.localdate(note.written_at), note.session_id).notes.append(written)
    latest_first = [days[key] for key in sorted(days, reverse=True)]
    aids = aids_in_use(pupil) if is_hers else []
    return Journal(pupil.name, classes[-1].name, aids, list(goals.values()), latest_first)


def _told(seen: Observation) -> str:
    sign = seen.get_sign_display()
    helped = seen.help == Observation.Help.HELPED
    return _("%(sign)s, with help") % {"sign": sign} if helped else sign
