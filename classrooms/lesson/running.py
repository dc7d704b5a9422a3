"""The course of a lesson: starting rounds, pausing, finishing for today, and coming back."""

from dataclasses import replace

from django.conf import settings
from django.utils import timezone

from classrooms import limits
from classrooms.lesson import leading, missions, seating
from classrooms.lesson.changes import Change
from classrooms.lesson.colours import share_out_colours
from classrooms.lesson.moves import check_open
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.models import Kind, Place, Session, Table
from classrooms.models.values import Seating, Talk
from classrooms.term.steps import steps_in
from games import playing
from games.engine.levels import FIRST_STEPS
from games.engine.mission import Mission


def start(change: Change, tables: list[Table], robots: bool = False) -> None:
    """Of several tables, the empty ones are left for whoever may come, unless all are empty."""
    for table in [table for table in tables if table.present] or tables:
        if table.game is None:
            _start_round(change, table)
            if robots:
                seating.let_robots_keep_seats(table)
    change.session.opened_at = timezone.now()
    leading.begin_play(change)
    if all(table.game or table in tables for table in change.tables):
        change.session.stage = Session.Stage.BOARDS


def next_round(
    change: Change, table: Table, mode: str, level: str, short: bool, mission: int | None = None
) -> None:
    """The earlier round is kept as it stands. Its own settings outlast a spell on missions."""
    table.mission = mission or missions.following(table) or 1
    if level != table.level or (mode != table.mode and Mission.mode not in (mode, table.mode)):
        # Secret cards are the lesson's, and no part of a level.
        table.changes = {name: on for name, on in table.changes.items() if name == "secret_cards"}
        table.deck = ()
    table.mode, table.level, table.short = mode, level, short
    table.eased_before |= table.eased
    if level == FIRST_STEPS:
        table.goal = None  # There is only one tower.
    table.earlier_towers = table.towers
    _start_round(change, table)


def start_mission(change: Change, table: Table, after_game: int) -> None:
    """At its pupils' word. When two of them tap at once, the second has what they wanted."""
    if table.game is None or table.game_id != after_game:
        return
    if not missions.on_offer(table, table.game.position):
        raise Refusal("illegal")
    in_spare_time = table.talk.in_spare_time or table.mode != Mission.mode
    next_round(change, table, Mission.mode, table.level, table.short)
    table.talk = replace(table.talk, in_spare_time=in_spare_time)


def allow(tables: list[Table], challenge: bool | None, free_missions: bool | None) -> None:
    for table in tables:
        if challenge is not None:
            table.challenge = challenge
        if free_missions is not None:
            table.free_missions = free_missions


def _start_round(change: Change, table: Table) -> None:
    check_open(change.session)
    if table.round_number >= limits.ROUNDS_PER_TABLE:
        raise Refusal("too-many-rounds")
    share_out_colours(table)
    table.places.exclude(status=Place.Status.PRESENT).update(colour="")
    table.places.update(waits=False)
    table.round_number += 1
    eased = [place.colour for place in table.present if place.pupil.easy_landing]
    secret = settings.GAME_SEED and f"{settings.GAME_SEED} {table.number} {table.round_number}"
    table.game = playing.start(table.choices(table.seat_count, eased), secret)
    table.paused = table.seats_freed = table.eased = False
    table.held, table.logged_seating, table.talk = {}, Seating(), Talk(calls=table.talk.calls)
    table.waiting_since = timezone.now()
    # By id, or the game would point back at its round and its table, and outlive them.
    table.rounds.create(
        number=table.round_number, game_id=table.game.pk, level=table.level, goal=table.round_goal
    )
    change.log.add(Kind.STARTED, table)


def pause(change: Change, tables: list[Table]) -> None:
    for table in tables:
        if table.game and not table.paused:
            table.paused = True
            change.log.add(Kind.PAUSED, table, revision=change.session.revision)


def resume(change: Change, tables: list[Table], robots: bool = False) -> None:
    """`robots` is for the tables whose pupils have had to find their seats again."""
    check_open(change.session)
    for table in tables:
        if table.paused:
            if robots and table.seats_freed:
                seating.let_robots_keep_seats(table)
            table.paused, table.seats_freed = False, table.seats_freed and table.is_over
            table.waiting_since = change.session.opened_at = timezone.now()
            change.log.add(Kind.RESUMED, table, revision=change.session.revision)
            change.session.stage = Session.Stage.BOARDS
            leading.begin_play(change)


def check_none_since(change: Change, kind: Kind, tables: list[Table], seen: int | None) -> None:
    """A pause must not undo a resumption that its sender never saw, nor the other way round."""
    if seen is not None:
        last = change.session.events.filter(kind=kind, table__in=tables).last()
        if last and last.data.get("revision", -1) >= seen:
            raise Refusal("late")


def lock(change: Change, locked: bool) -> None:
    change.session.locked = locked
    change.log.add(Kind.LOCKED, locked=locked)


def show(change: Change, stage: str) -> None:
    if stage not in (step.stage for step in steps_in(change.session)):
        raise Refusal("illegal")
    change.session.stage = stage
    change.log.add(Kind.SHOWN, stage=stage)


def finish(change: Change) -> None:
    """Tablets keep their seats a little longer, only to answer the three questions."""
    check_open(change.session)
    change.log.add(Kind.FINISHED)
    pause(change, change.tables)
    change.session.finished_at = timezone.now()
    if change.session.stage not in (Session.Stage.RESOLUTION, Session.Stage.VILLAGE):
        change.session.stage = Session.Stage.DEBRIEF


def reopen(change: Change) -> None:
    """A new day: any tablet may claim the seats again, and the tables wait for her word."""
    session = change.session
    if not session.finished_at and not tablets_are_gone(session):
        return
    change.log.add(Kind.REOPENED)
    pause(change, change.tables)
    for place in session.places.exclude(status=Place.Status.REMOVED).select_related("pupil"):
        if place.pupil.has_left(session.school_class_id) and not session.names_erased_at:
            seating.remove(change, place)
    session.devices.all().delete()
    session.places.update(robot="", invitation="")
    session.finished_at, session.locked, session.timer_from = None, False, None
    session.stage = Session.Stage.JOIN
    session.opened_at = session.attended_at = timezone.now()
    for table in change.tables:
        talk = table.talk
        answered = talk.answered if table.is_over else ()
        table.talk = Talk(answered=answered, thanked=talk.thanked, in_spare_time=talk.in_spare_time)
        table.seats_freed = True
    take_codes_if_free(change)


def tablets_are_gone(session: Session) -> bool:
    devices = set(session.devices.values_list("pk", flat=True))
    return presence.gone(devices) == devices


def attend(change: Change) -> None:
    """She has opened its console. Looking at a lesson that has been played moves no code."""
    session = change.session
    unheld = not session.school_class.sessions.filter(holds_code=True).exists()
    if not session.finished_at and (unheld or not any(table.game for table in change.tables)):
        take_codes_if_free(change)


def take_codes_if_free(change: Change) -> None:
    """Only her word takes them from an open lesson that tablets have joined, awake or not."""
    holder = change.session.school_class.sessions.filter(holds_code=True).first()
    if not (holder and holder.is_open and holder.devices.exists()):
        take_codes(change)


def take_codes(change: Change) -> None:
    """Tablets that have joined the class's other session play on there."""
    session = change.session
    check_open(session)
    others = session.school_class.sessions.exclude(pk=session.pk)
    others.filter(holds_code=True).update(holds_code=False)
    session.holds_code, session.attended_at = True, timezone.now()
