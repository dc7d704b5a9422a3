"""The picture questions that pupils answer when a game or the day is over."""

from classrooms.models import Place, Table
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


def _is_the_end(position: Position) -> bool:
    """After each mission, the questions would take longer than the mission."""
    return position.over and not (isinstance(position, Mission) and position.finished)


def _is_asked(table: Table, place: Place) -> bool:
    stood_in_for = place.robot and not table.real_blocks
    return not (place.pupil.adult or stood_in_for or place.pupil.left)
