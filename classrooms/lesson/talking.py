"""What children say through their tablets. None of it changes the game."""

from dataclasses import replace

from django.utils import timezone

from classrooms.lesson.log import Log
from classrooms.lesson.moves import Seen, check_in_play, game_as_seen
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Place, Seat, Table
from classrooms.models.values import Message, Notice, Suggestion
from games.engine.actions import Move
from games.engine.board import Square
from games.engine.seats import Colour

PICTURE_MESSAGES = ("well-done", "thank-you", "wait", "help-me")
MESSAGES_SHOWN = 4


def suggest(log: Log, seat: Seat, seen: Seen, start: Square, to: Square) -> None:
    """A teammate points at a landing. A later suggestion replaces their earlier one."""
    table = seat.table
    position = game_as_seen(table, seen).position
    check_in_play(seat)
    mover = position.player or seat.colour
    if mover == seat.colour or Move(mover, start, to) not in position.players_actions():
        raise Refusal("illegal")
    others = [said for said in table.talk.suggestions if said.by != seat.colour]
    table.talk = replace(table.talk, suggestions=(*others, Suggestion(seat.colour, start, to)))
    log.add(Kind.SUGGESTED, table, seat.colour, mover=mover, **{"from": start, "to": to})


def ask_for_roll(log: Log, seat: Seat, seen: Seen) -> None:
    table = seat.table
    position = game_as_seen(table, seen).position
    check_in_play(seat)
    if seat.colour not in position.could_use_roll():
        raise Refusal("illegal")
    if seat.colour not in table.talk.asks:
        table.talk = replace(table.talk, asks=(*table.talk.asks, seat.colour))
        log.add(Kind.ASKED, table, seat.colour, mover=position.player)


def have_a_plan(seat: Seat, game: int) -> None:
    check_in_play(seat)
    table = seat.table
    if table.game_id == game and not table.talk.has_a_plan:
        table.talk, table.waiting_since = replace(table.talk, has_a_plan=True), timezone.now()


def call_teacher(log: Log, seat: Seat, calling: bool) -> None:
    table = seat.table
    if calling != (seat.colour in table.talk.calls):
        others = tuple(colour for colour in table.talk.calls if colour != seat.colour)
        table.talk = replace(table.talk, calls=(*others, seat.colour) if calling else others)
        log.add(Kind.CALLED if calling else Kind.CALL_DROPPED, table, seat.colour)


def call_for_latecomers(table: Table, places: list[Place], calling: bool) -> None:
    """They are in no game yet, so no report counts it, and it is not logged."""
    pupils = [place.pupil_id for place in places]
    others = tuple(pupil for pupil in table.talk.late_calls if pupil not in pupils)
    table.talk = replace(table.talk, late_calls=(*others, *pupils) if calling else others)


def answer_calls(log: Log, table: Table) -> None:
    for colour in table.talk.calls:
        log.add(Kind.CALL_ANSWERED, table, colour)
    if table.calling:
        coming = Notice(table.revision + 1, "coming")
        table.talk = replace(table.talk, calls=(), late_calls=(), notice=coming)


def say(log: Log, seat: Seat, picture: str) -> None:
    if not seat.aids["messages"]:
        raise Refusal("illegal")
    show_picture(seat, picture)
    log.add(Kind.SAID, seat.table, seat.colour, picture=picture)


def show_picture(seat: Seat, picture: str, to: Colour | None = None) -> None:
    table = seat.table
    messages = (*table.talk.messages, Message(table.revision + 1, seat.colour, picture, to))
    table.talk = replace(table.talk, messages=messages[-MESSAGES_SHOWN:])
