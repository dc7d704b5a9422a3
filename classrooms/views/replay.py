"""A round, to watch again move by move."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Pupil, Round
from classrooms.views.finding import round_or_404
from games import scenes
from games.engine.fields import Json
from games.models import Actor, Damaged


@require_safe
def replay(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    played = round_or_404(request, pk, number)
    try:
        shown = list(scenes.replay(played.game))
    except Damaged:
        messages.error(request, Refusal("damaged").for_teacher)
        return redirect("classrooms:console", played.table.session_id)
    players = list(_players(played, shown))
    context = {"round": played, "scenes": shown, "players": players, "names": _everyone(players)}
    return render(request, "classrooms/replay.html", context)


def _players(played: Round, shown: list[Json]) -> Iterator[Json]:
    """For each scene, who had each colour: a robot, or those who had come to their seat."""
    pupils = Pupil.objects.filter(places__session=played.table.session_id).named()
    names = {pupil.pk: pupil.name for pupil in pupils}
    seatings = list(played.table.events.filter(kind=Kind.SEATED, round_number=played.number))
    for scene in shown:
        earlier = [one for one in seatings if one.version < scene["version"]] or seatings[:1]
        seating = earlier[-1].data if earlier else {}
        robots = set(seating.get("robots", ()))
        came = {colour for colour, devices in seating.get("devices", {}).items() if devices}
        for step in scene["recent"]:  # She may tap for a child who has no tablet.
            if step["actor"] in (Actor.HOLDER, Actor.HELPED):
                came.add(step["action"]["by"])
                robots.discard(step["action"]["by"])
        yield {
            "robots": sorted(robots),
            "names": {
                colour: [names[pk] for pk in pks if pk in names and colour in came - robots]
                for colour, pks in seating.get("seats", {}).items()
            },
        }


def _everyone(players: list[Json]) -> dict[str, list[str]]:
    """All who played each colour in this round."""
    everyone: dict[str, dict[str, None]] = {}
    for moment in players[1:] or players:
        for colour, names in moment["names"].items():
            robot = [_("Robot")] if colour in moment["robots"] else []
            everyone.setdefault(colour, {}).update(dict.fromkeys(names or robot))
    return {colour: list(names) for colour, names in everyone.items()}
