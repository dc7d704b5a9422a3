"""The picture questions that pupils answer when a game or the day is over."""

from collections.abc import Mapping
from dataclasses import replace

from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Place, Table
from games.engine.mission import Mission
from games.engine.position import Position
from games.modes import mode_named

ANSWERS = ("yes", "partly", "no", "pass")


def unanswered(table: Table, position: Position | None) -> list[tuple[Place, str]]:
    """Each child answers in turn; a whole-class team answers once, through its first place."""
    if position is None or not (_is_the_end(position) or table.session.finished_at):
        return []
    answered = table.talk.answered
    children = [[place for place in seat.places if _is_asked(table, place)] for seat in table.seats]
    return [
        (place, question)
        for places in children
        for place in (places[:1] if table.teams else places)
        for question in mode_named(position.mode).QUESTIONS
        if (place.pupil_id, question) not in answered and (place.colour, question) not in answered
    ]


def numbering(table: Table, question: str) -> dict[str, int]:
    """Which of a child's questions this is, and of how many."""
    asked = mode_named(table.game.position.mode).QUESTIONS if table.game else (question,)
    return {"number": asked.index(question) + 1, "count": len(asked)}


def asked_on(table: Table, place: Place) -> int | None:
    """Their own tablet, or else the one that their colour is played on."""
    partners = (
        other.device_id
        for other in table.present
        if other.colour == place.colour or table.real_blocks
    )
    return place.device_id or next(filter(None, partners), None)


def assess(
    log: Log, table: Table, place: Place, question: str, answer: str, again: bool = False
) -> None:
    """A child who goes back to a question answers it `again`, and their last word counts."""
    pupil = None if table.teams else place.pupil_id
    asked = (pupil or place.colour, question)
    if again:
        others = tuple(one for one in table.talk.answered if one != asked)
        table.talk = replace(table.talk, answered=others)
    position = table.game.position if table.game else None
    if (place, question) not in unanswered(table, position):
        raise Refusal("illegal")
    table.talk = replace(table.talk, answered=(*table.talk.answered, asked))
    log.add(Kind.ASSESSED, table, place.colour, pupil=pupil, question=question, answer=answer)


def take_answers(log: Log, table: Table, pupil: int, answers: Mapping[str, str]) -> None:
    """With real blocks, she puts a child's questions herself. One left blank is passed."""
    if not (table.real_blocks and table.game):
        raise Refusal("illegal")
    waiting = unanswered(table, table.game.position)
    own = [(place, question) for place, question in waiting if place.pupil_id == pupil]
    if not own:
        raise Refusal("stale")
    for place, question in own:
        assess(log, table, place, question, answers.get(question, "pass"))


def _is_the_end(position: Position) -> bool:
    """After each mission, the questions would take longer than the mission."""
    return position.over and not (isinstance(position, Mission) and position.finished)


def _is_asked(table: Table, place: Place) -> bool:
    stood_in_for = place.robot and not table.real_blocks
    return not (place.pupil.adult or stood_in_for or place.pupil.left)
