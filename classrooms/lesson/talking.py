"""What children say through their tablets. None of it changes the game; all of it is logged."""

from classrooms.lesson import questions
from classrooms.lesson.log import Log
from classrooms.lesson.moves import Seen, check_in_play, game_as_seen
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Place, Seat, Table
from games.engine.actions import Move
from games.engine.board import Square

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
    landing = {"from": start, "to": to}
    others = [said for said in table.talk.get("suggestions", []) if said["by"] != seat.colour]
    table.talk = table.talk | {"suggestions": [*others, {"by": seat.colour, **landing}]}
    log.add(Kind.SUGGESTED, table, seat.colour, mover=mover, **landing)


def ask_for_roll(log: Log, seat: Seat, seen: Seen) -> None:
    table = seat.table
    position = game_as_seen(table, seen).position
    check_in_play(seat)
    if seat.colour not in position.could_use_roll():
        raise Refusal("illegal")
    if _raise_hand(table, "asks", seat.colour):
        log.add(Kind.ASKED, table, seat.colour, mover=position.player)


def call_teacher(log: Log, seat: Seat, calling: bool) -> None:
    table = seat.table
    calls = table.talk.get("calls", [])
    if calling and _raise_hand(table, "calls", seat.colour):
        log.add(Kind.CALLED, table, seat.colour)
    elif not calling and seat.colour in calls:
        table.talk = table.talk | {"calls": [colour for colour in calls if colour != seat.colour]}
        log.add(Kind.CALL_DROPPED, table, seat.colour)


def answer_calls(log: Log, table: Table) -> None:
    for colour in table.talk.get("calls", []):
        log.add(Kind.CALL_ANSWERED, table, colour)
    table.talk = table.talk | {"calls": []}


def say(log: Log, seat: Seat, picture: str) -> None:
    if not seat.aids["messages"]:
        raise Refusal("illegal")
    table = seat.table
    message = {"number": table.revision + 1, "by": seat.colour, "picture": picture}
    messages = [*table.talk.get("messages", []), message]
    table.talk = table.talk | {"messages": messages[-MESSAGES_SHOWN:]}
    log.add(Kind.SAID, table, seat.colour, picture=picture)


def assess(log: Log, table: Table, place: Place, question: str, answer: str) -> None:
    position = table.game.position if table.game else None
    if (place, question) not in questions.unanswered(table, position):
        raise Refusal("illegal")
    answered = [*table.talk.get("answered", []), [place.pupil_id, question]]
    table.talk = table.talk | {"answered": answered}
    pupil = None if table.teams else place.pupil_id
    log.add(Kind.ASSESSED, table, place.colour, pupil=pupil, question=question, answer=answer)


def _raise_hand(table: Table, topic: str, colour: str) -> bool:
    """False if it was already up."""
    raised = table.talk.get(topic, [])
    if colour not in raised:
        table.talk = table.talk | {topic: [*raised, colour]}
    return colour not in raised
