"""The course of a lesson: starting rounds, pausing, finishing for today, and coming back."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from classrooms import limits
from classrooms.joining import addresses
from classrooms.lesson.changes import Change
from classrooms.lesson.colours import share_out_colours
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.models import Device, Kind, Session, Table
from classrooms.models.sessions import OPEN_FOR
from classrooms.models.values import Seating, Talk
from games import playing
from games.engine.levels import FIRST_STEPS
from games.models import Damaged


def start(change: Change, tables: list[Table], robots: bool = True) -> None:
    """Of several tables, the empty ones are left for whoever may come, unless all are empty."""
    for table in [table for table in tables if table.present] or tables:
        if table.game is None:
            table.robots_keep_seats = robots
            _start_round(change, table)
    if all(table.game or table in tables for table in change.tables):
        change.session.stage = Session.Stage.BOARDS


def next_round(change: Change, table: Table, mode: str, level: str, short: bool) -> None:
    """The earlier round is kept as it stands."""
    if (mode, level) != (table.mode, table.level):
        table.changes, table.deck = {}, ()
    table.mode, table.level, table.short = mode, level, short
    if level == FIRST_STEPS:
        table.goal = None  # There is only one tower.
    with suppress(Damaged):
        if table.game:
            table.earlier_towers += tuple(map(tuple, table.game.position.finished_towers))
    _start_round(change, table)


def _start_round(change: Change, table: Table) -> None:
    _check_open(change.session)
    if table.round_number >= limits.ROUNDS_PER_TABLE:
        raise Refusal("too-many-rounds")
    colours_before = {place.pk: place.colour for place in table.present}
    share_out_colours(table)
    # A stand-in follows the child who is out of the room, whatever colour they now have.
    table.stand_ins = tuple(
        {place.colour for place in table.present if colours_before[place.pk] in table.stand_ins}
    )
    table.round_number += 1
    eased = [place.colour for place in table.present if place.pupil.easy_landing]
    secret = settings.GAME_SEED and f"{settings.GAME_SEED} {table.number} {table.round_number}"
    table.game = playing.start(table.choices(table.seat_count, eased), secret)
    table.paused = table.seats_freed = False
    table.held, table.logged_seating, table.talk = {}, Seating(), Talk(calls=table.talk.calls)
    table.waiting_since = timezone.now()
    # By id, or the game would point back at its round and its table, and outlive them.
    table.rounds.create(
        number=table.round_number, game_id=table.game.pk, level=table.level, goal=table.goal
    )
    change.log.add(Kind.STARTED, table)


def pause(change: Change, tables: list[Table]) -> None:
    for table in tables:
        if table.game and not table.paused:
            table.paused = True
            change.log.add(Kind.PAUSED, table)


def resume(change: Change, tables: list[Table], robots: bool | None = None) -> None:
    _check_open(change.session)
    for table in tables:
        if table.paused:
            table.paused = table.seats_freed = False
            table.waiting_since = timezone.now()
            if robots is not None:
                table.robots_keep_seats = robots
            change.log.add(Kind.RESUMED, table)
            change.session.stage = Session.Stage.BOARDS


def lock(change: Change, locked: bool) -> None:
    change.session.locked = locked
    change.log.add(Kind.LOCKED, locked=locked)


def show(change: Change, stage: str) -> None:
    change.session.stage = stage
    change.log.add(Kind.SHOWN, stage=stage)


def finish(change: Change) -> None:
    """Tablets keep their seats a little longer, only to answer the three questions."""
    _check_open(change.session)
    change.log.add(Kind.FINISHED)
    pause(change, change.tables)
    change.session.finished_at = timezone.now()
    change.session.stage = Session.Stage.DEBRIEF


def reopen(change: Change) -> None:
    if change.session.finished_at:
        change.session.finished_at = None
        _new_day(change)
        _open(change.session)


def attend(change: Change, address: str) -> None:
    """The teacher is here. On another day or another network, yesterday's tablets are not."""
    session = change.session
    known = session.address and not addresses.is_local(session.address)
    # A laptop that has lost its Wi-Fi for a moment has not moved.
    offline = addresses.is_local(address)
    moved = bool(known and not offline and address != session.address)
    expired = timezone.now() > session.opened_at + OPEN_FOR
    devices = set(session.devices.values_list("pk", flat=True))
    if presence.gone(devices) == devices:
        if not session.finished_at and (moved or expired):
            _new_day(change)
        if not (known and offline):
            session.address = address
        session.address_changed |= moved
    if not session.finished_at:
        _open(session)


def take_codes(change: Change) -> None:
    """Tablets that have joined the class's other session play on there."""
    _check_open(change.session)
    change.session.opened_at = timezone.now()


def _open(session: Session) -> None:
    """The class's codes come to this session, unless another is in the middle of its lesson."""
    others = list(session.school_class.sessions.exclude(pk=session.pk))
    devices = Device.objects.filter(session__in=[other for other in others if other.is_open])
    latest = max(one.opened_at for one in [session, *others])
    if session.opened_at == latest or not presence.any_heard_lately(
        devices.values_list("pk", flat=True)
    ):
        session.opened_at = timezone.now()
    else:
        session.opened_at = latest - timedelta(seconds=1)


def _new_day(change: Change) -> None:
    """Any tablet may claim the seats again, and the tables wait for the teacher's word."""
    session = change.session
    change.log.add(Kind.REOPENED)
    pause(change, change.tables)
    session.devices.all().delete()
    session.locked, session.stage = False, Session.Stage.JOIN
    for table in change.tables:
        table.stand_ins, table.talk, table.seats_freed = (), Talk(), True


def _check_open(session: Session) -> None:
    if session.finished_at:
        raise Refusal("finished")
