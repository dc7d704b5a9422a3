"""What must hold after a lesson, whatever went wrong in it. Reads the server's own database."""

import json
from collections import Counter
from collections.abc import Sequence

from benchmarks.rigs.chaos.repeater import MAY_LEAVE_NO_EVENT, Repeater
from classrooms.models import ClassroomEvent, Observation, Round, Table
from games import history, scenes
from games.engine.fields import Json
from games.engine.record import replay
from games.models import Event


def audit(screens: Sequence[Repeater], taps: Sequence[Json]) -> dict[str, int]:
    for screen in screens:
        screen.refresh()
    tables = Table.objects.filter(pk__in={pk for screen in screens for pk in screen.tables})
    games = [one.game for one in Round.objects.filter(table__in=tables)]
    logged = Counter(
        [
            *Event.objects.filter(game__in=games).values_list("command_id", flat=True),
            *ClassroomEvent.objects.filter(table__in=tables).values_list("command_id", flat=True),
        ]
    )
    commands = [command for screen in screens for command in screen.acknowledged]
    due = [command for command in commands if command["do"] not in MAY_LEAVE_NO_EVENT]
    stored = {one.pk: json.loads(json.dumps(scenes.scene(one.game))) for one in tables if one.game}
    return {
        "commands": len(commands),
        "lost": sum(logged[command["id"]] == 0 for command in due),
        "doubled": sum(logged[command["id"]] > 1 for command in commands),
        "games": len(games),
        "wrong_replays": sum(replay(history.as_record(game)) != game.position for game in games),
        "wrong_screens": sum(
            table["game"] != stored[pk] for screen in screens for pk, table in screen.tables.items()
        ),
        "withdrawn_views": _withdrawn(screens, {table.pk: table.revision for table in tables}),
        "observations": len(taps),
        "wrong_observations": _wrong_boxes(taps),
    }


def _withdrawn(screens: Sequence[Repeater], revisions: dict[int, int]) -> int:
    """If a change is shown and then lost, its revision comes round again, or is never reached.

    This also covers the commands that leave no event.
    """
    views = {view for screen in screens for view in screen.views}
    shown = Counter((table, revision) for table, revision, _content in views)
    return sum(ways > 1 or revision > revisions[table] for (table, revision), ways in shown.items())


def _wrong_boxes(taps: Sequence[Json]) -> int:
    latest = {(tap["pupil"], tap["row"]): tap["help"] for tap in taps}
    rows = Observation.with_emptied.filter(pupil__in={pupil for pupil, _sign in latest})
    return len({((row.pupil_id, row.sign), row.help) for row in rows} ^ set(latest.items()))
