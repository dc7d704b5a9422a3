"""What must hold after a lesson, whatever went wrong in it. Reads the server's own database."""

import json
from collections import Counter
from collections.abc import Sequence

from classrooms.models import ClassroomEvent, Table
from debloc_site.demo.screen import LiveScreen
from games import history, scenes
from games.engine.record import replay
from games.models import Event


def audit(acknowledged: Sequence[str], screens: Sequence[LiveScreen]) -> dict[str, int]:
    for screen in screens:
        screen.refresh()
    tables = Table.objects.filter(pk__in={pk for screen in screens for pk in screen.tables})
    games = {table.pk: table.game for table in tables if table.game}
    logged = Counter(
        [
            *Event.objects.filter(game__in=games.values()).values_list("command_id", flat=True),
            *ClassroomEvent.objects.filter(table__in=tables).values_list("command_id", flat=True),
        ]
    )
    stored = {pk: json.loads(json.dumps(scenes.scene(game))) for pk, game in games.items()}
    return {
        "commands": len(acknowledged),
        "lost": sum(logged[command] == 0 for command in acknowledged),
        "doubled": sum(logged[command] > 1 for command in acknowledged),
        "games": len(games),
        "wrong_replays": sum(
            replay(history.as_record(game)) != game.position for game in games.values()
        ),
        "wrong_screens": sum(
            table["game"] != stored[pk] for screen in screens for pk, table in screen.tables.items()
        ),
    }
