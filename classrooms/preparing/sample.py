"""A sample class, and a lesson that simulated pupils play by the same road as real ones."""

import secrets
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import User
from classrooms.joining import claims
from classrooms.lesson import moves, questions, running, talking
from classrooms.lesson.changes import changing_session, changing_table
from classrooms.lesson.log import Log
from classrooms.models import ClassroomEvent, Kind, Round, SchoolClass, Session, Table
from classrooms.preparing import class_list, sessions
from classrooms.rosters.splitting import Name
from games import scenes
from games.engine.actions import Move, read_action
from games.models import Event
from games.robots.childlike import pick

FIRST_NAMES = "Adam Inès Léo Maya Noah Rose Sacha Théo Yanis Zoé Lina Oscar"
LEVELS = ("discovery", "discovery", "teamwork")
ROLLS_BEFORE_THE_BELL = 40  # At the last table, which is left to be resumed.
ACTIONS_AT_A_TIME = 8  # Other classes' moves get their turn in between.
SECONDS = {"draw": (8, 20), "choose": (6, 22), "roll": (5, 12), "move": (8, 20), "give": (8, 18)}


def create(teacher: User, language: str) -> Session:
    assert teacher.pk is not None
    school_class = SchoolClass.objects.create(
        teacher_id=teacher.pk, name=_("Sample class"), sample=True
    )
    rows = {row: Name(first, "") for row, first in enumerate(FIRST_NAMES.split())}
    class_list.bring_in(school_class, rows, known={})
    pupils = [pupil.pk for pupil in school_class.pupils.all()]
    groups = [pupils[number :: len(LEVELS)] for number in range(len(LEVELS))]
    session = sessions.create(school_class, [{"level": one} for one in LEVELS], groups, language)

    with changing_session(session.pk) as change:
        for table in change.tables:
            device = session.devices.create(token_hash=secrets.token_hex())
            claims.claim_table(change, table, device)
        running.start(change, change.tables)
    chance = Random()
    for table in change.tables:
        while _play_on(table.pk, chance):
            pass
    with changing_session(session.pk) as change:
        running.finish(change)
        for table in change.tables:
            assert table.game is not None
            for place, question in questions.unanswered(table, table.game.position):
                answer = chance.choice(["yes", "yes", "yes", "partly"])
                questions.assess(change.log, table, place, question, answer)
    _give_a_lessons_times(session, chance)
    return session


def _play_on(pk: int, chance: Random) -> bool:
    with changing_table(pk) as change:
        table = change.table(pk)
        assert table.game is not None
        for _turn in range(ACTIONS_AT_A_TIME):
            position, is_last = table.game.position, table.number == len(LEVELS)
            if position.over or (is_last and position.rolls >= ROLLS_BEFORE_THE_BELL):
                return False
            _take_a_go(change.log, table, chance)
    return True


def _take_a_go(log: Log, table: Table, chance: Random) -> None:
    assert table.game is not None
    seats = {seat.colour: seat for seat in table.seats}
    seen, scene = moves.Seen(table.game.pk, table.game.version), scenes.scene(table.game)
    action = read_action(pick(scene, seats, chance))
    for colour in table.game.position.could_use_roll():
        if chance.random() < 0.3:
            talking.ask_for_roll(log, seats[colour], seen)
    if isinstance(action, Move) and chance.random() < 0.15:
        teammate = chance.choice([seat for seat in seats.values() if seat.colour != action.by])
        landing = action.as_json()
        talking.suggest(log, teammate, seen, landing["from"], landing["to"])
    moves.by_pupil(log, seats[action.by], seen, action)


def _give_a_lessons_times(session: Session, chance: Random) -> None:
    """It was played in a moment: spread it out as children would, and date it yesterday."""
    start = timezone.now() - timedelta(days=1)
    said = list(session.events.all())
    bell = next(event.at for event in said if event.kind == Kind.FINISHED)
    rounds = Round.objects.filter(table__session=session)
    played = list(Event.objects.filter(game__in=rounds.values("game")))
    after_the_bell = [event for event in said if event.at >= bell]
    during: list[list[Event | ClassroomEvent]] = [
        [
            *(event for event in said if event.table_id == one.table_id and event.at < bell),
            *(event for event in played if event.game_id == one.game_id),
        ]
        for one in rounds
    ]
    end = max(_spread(events, start, chance) for events in during)
    _spread([*after_the_bell], end + timedelta(seconds=20), chance)
    ClassroomEvent.objects.bulk_update(said, ["at"])
    Event.objects.bulk_update(played, ["at"])
    rounds.update(started_at=start)
    Session.objects.filter(pk=session.pk).update(created_at=start, opened_at=start, finished_at=end)


def _spread(events: list[Event | ClassroomEvent], clock: datetime, chance: Random) -> datetime:
    for event in sorted(events, key=lambda event: event.at):
        do = event.action["do"] if isinstance(event, Event) else ""
        clock += timedelta(seconds=chance.uniform(*SECONDS.get(do, (0.5, 2))))
        event.at = clock
    return clock
