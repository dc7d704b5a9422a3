"""What follows by itself from any change at a table, in the same commit."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.utils import timezone

from classrooms.lesson import missions, moves
from classrooms.lesson.colours import share_out_colours
from classrooms.lesson.log import Log
from classrooms.models import Kind, Table
from classrooms.models.values import Seating, plain
from games import playing, robots
from games.engine.actions import MASTER, Action, Adjust, Give
from games.engine.mission import Mission
from games.engine.seats import Colour
from games.models import Actor, Damaged, Game

# After so many actions in a row, robots wait for the screens to have shown them.
ROBOT_BURST = 12
SHOWING_AN_ACTION = timedelta(seconds=0.8)
# How long a robot holds a roll that a child may want to ask for.
TIME_TO_ASK = timedelta(seconds=8)


def catch_up(table: Table, log: Log) -> None:
    if (game := table.game) is None:
        share_out_colours(table)
        return
    _log_seating(table, log)
    with suppress(Damaged):
        _apply_held(table, game)
        _let_robots_play(table, game)


def _log_seating(table: Table, log: Log) -> None:
    """However seats came to change hands, the log has who sat where from this move on."""
    seats = table.seats
    seating = Seating(
        seats={seat.colour: tuple(place.pupil_id for place in seat.places) for seat in seats},
        robots=tuple(seat.colour for seat in seats if seat.robot),
        devices={seat.colour: tuple(sorted(seat.devices)) for seat in seats},
    )
    if seating != table.logged_seating:
        if len(table.logged_seating.robots) == table.seat_count:
            table.waiting_since = timezone.now()  # Until now, there was nobody to wait for.
        table.logged_seating = seating
        log.add(Kind.SEATED, table, "", **plain(seating))


def _apply_held(table: Table, game: Game) -> None:
    if table.held and game.position.phase not in ("move", "over"):
        adjust, table.held = Adjust(MASTER, dict(table.held)), {}
        moves.play(table, adjust, Actor.TEACHER, f"{playing.DEFERRED}{game.version}")


def _let_robots_play(table: Table, game: Game) -> None:
    colours = table.logged_seating.robots
    table.robots_due = None
    # With nobody at the table, robots keep the seats and leave the game for those who come.
    if table.paused or not 0 < len(colours) < table.seat_count:
        return
    if missions.is_planning(table, game.position):
        return
    now = timezone.now()
    table.waiting_since = min(table.waiting_since, now)  # The clock may have been put back.
    for _ in range(ROBOT_BURST):
        action = robots.next_action(game.position, colours)
        if action is None:
            return
        hopeful = [one for one in game.position.could_use_roll() if one not in colours]
        if asking := [colour for colour in table.talk.asks if colour in hopeful]:
            action = Give(action.by, asking[0])
        elif _keeps_from(table, hopeful, action) and now < table.waiting_since + TIME_TO_ASK:
            table.robots_due = table.waiting_since + TIME_TO_ASK
            return
        moves.play(table, action, Actor.ROBOT)
        _apply_held(table, game)
    table.robots_due = now + ROBOT_BURST * SHOWING_AN_ACTION


def robots_wait(due: datetime | None) -> bool:
    """Never for longer than they can have meant to, whatever has been done to the clock."""
    longest = max(TIME_TO_ASK, ROBOT_BURST * SHOWING_AN_ACTION)
    return due is None or timedelta() < due - timezone.now() <= longest


def _keeps_from(table: Table, children: list[Colour], action: Action) -> bool:
    if table.mode == Mission.mode:
        return False  # The table has made its plan, and a robot gives whenever that wins.
    return bool(children) and not (isinstance(action, Give) and action.to in children)
