"""A round, to watch again move by move."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Pupil, Round
from classrooms.views.finding import round_or_404
from games import scenes
from games.models import Damaged


@require_safe
def replay(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    played = round_or_404(request, pk, number)
    try:
        shown = list(scenes.replay(played.game))
    except Damaged:
        messages.error(request, Refusal("damaged").for_teacher)
        return redirect("classrooms:console", played.table.session_id)
    context = {"round": played, "scenes": shown, "names": _names_by_colour(played)}
    return render(request, "classrooms/replay.html", context)


def _names_by_colour(played: Round) -> dict[str, list[str]]:
    """Everyone who held each colour in this round."""
    seatings = played.table.events.filter(kind=Kind.SEATED, round_number=played.number)
    held: dict[str, set[int]] = {}
    for seating in seatings:
        for colour, pupils in seating.data["seats"].items():
            held.setdefault(colour, set()).update(pupils)
    pupils = Pupil.objects.filter(places__session=played.table.session_id).exclude(first_name="")
    return {
        colour: [pupil.name for pupil in pupils if pupil.pk in ids] for colour, ids in held.items()
    }
