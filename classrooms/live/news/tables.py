"""A table's news: what all may see, what each tablet alone may, and what the teacher alone may."""

from functools import lru_cache
from typing import NamedTuple, TypedDict, final

import msgspec
from django.urls import reverse

from classrooms.lesson import afterthoughts, missions, moves, questions
from classrooms.models import Place, Pupil, Seat, Table
from games import robots, scenes
from games.engine.actions import Adjust
from games.engine.fields import Json
from games.engine.levels import level_after
from games.engine.mission import Mission
from games.engine.position import Position
from games.models import Damaged

FEWER_CHOICES = 3
HEARD_BY_ALL = ("suggestions", "asks", "calls", "messages", "notice")


@final
class TableNews(TypedDict):
    """Each part is JSON already: it is encoded once, however many screens get it."""

    type: str
    about: str
    revision: int
    table: str
    staff: str
    mine: dict[str, str]  # By device.


class Asked(NamedTuple):
    device: int | None
    place: Place
    question: str


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def person(pupil: Pupil) -> Json:
    return {"id": pupil.pk, "name": pupil.name, "picture": pupil.picture}


def table_news(table: Table) -> TableNews:
    game = table.game
    try:
        scene = game and scenes.scene(game)
    except Damaged:
        scene = None
    position = game.position if game and scene else None
    seats, unanswered = table.seats, questions.unanswered(table, position)
    asked = [Asked(questions.asked_on(table, place), place, one) for place, one in unanswered]
    return {
        "type": "news",
        "about": str(table.pk),
        "revision": table.revision,
        "table": encode(_for_all(table, seats, position) | {"game": scene}),
        "staff": encode(_for_teacher(table, position, asked)),
        "mine": _for_tablets(table, seats, position, asked),
    }


def _state(table: Table, position: Position | None) -> str:
    if table.session.finished_at:
        return "finished"
    if position is None:
        return "damaged" if table.game else "waiting"
    return "over" if position.over else "paused" if table.paused else "playing"


def _for_all(table: Table, seats: list[Seat], position: Position | None) -> Json:
    game = table.game
    return {
        "id": table.pk,
        "number": table.number,
        "revision": table.revision,
        "state": _state(table, position),
        "round": table.round_number,
        "mode": table.mode,
        "board": table.choices(table.seat_count).board.name,
        "goal": table.round_goal,
        "challenge": table.challenge,
        "planning": missions.is_planning(table, position),
        "mission_on_offer": missions.on_offer(table, position),
        "towers": position.towers_built if position else 0,
        "at_goal": bool(position) and table.at_goal,
        "take_back": position and game and afterthoughts.may_take_back(game),
        "to_thank": position and afterthoughts.to_thank(table),
        "earlier": table.earlier_towers,
        "seats": [
            {
                "colour": seat.colour,
                "people": [person(place.pupil) for place in seat.places],
                "claimed": bool(seat.devices),
                "robot": bool(game) and seat.robot,
            }
            for seat in seats
        ],
        "waiting": [person(place.pupil) for place in table.present if not place.colour],
        "talk": {topic: getattr(table.talk, topic) for topic in HEARD_BY_ALL},
        "late_callers": [person(pupil) for pupil in table.late_callers],
    }


def _for_tablets(
    table: Table, seats: list[Seat], position: Position | None, asked: list[Asked]
) -> dict[str, str]:
    held: dict[int, Json] = {one: {} for place in table.present if (one := place.device_id)}
    for seat in seats:
        for device in seat.devices:
            held[device][seat.colour] = _own_seat(seat.on(device), position)
    session = table.session
    join = _join_link(table.code) if session.open_for_joining else None
    wanted = [place for place in table.present if place.wanted_by_id]
    return {
        str(device): encode(
            {
                "seats": own_seats,
                "questions": [_question(table, one) for one in asked if one.device == device],
                "late": None if own_seats else _latecomers(table, device),
                "asked": [person(place.pupil) for place in wanted if place.wanted_by_id == device],
                "language": session.language,
                "join": join,
            }
        )
        for device, own_seats in held.items()
    }


def _question(table: Table, asked: Asked) -> Json:
    return {
        "colour": asked.place.colour,
        "person": person(asked.place.pupil) | ({"name": ""} if table.teams else {}),
        "question": asked.question,
        **questions.numbering(table, asked.question),
    }


def _latecomers(table: Table, device: int) -> Json:
    """Whom a tablet speaks to while it holds no colour."""
    late = table.latecomers_on(device)
    return _own_seat(late, None) | {
        "people": [person(pupil) for pupil in late.pupils],
        "calling": any(pupil.pk in table.talk.late_calls for pupil in late.pupils),
    }


@lru_cache(maxsize=1024)
def _join_link(code: str) -> str:
    return reverse("classrooms:join", args=[code], query={"add": 1})


def _own_seat(seat: Seat, position: Position | None) -> Json:
    aids = seat.aids
    own: Json = {"aids": aids, "language": seat.language}
    if position and (secret := position.secret_of(seat.colour)) and not seat.robot:
        own["secret"] = secret
    if not (position and position.on_screen and aids["fewer"]):
        return own
    actions = list(position.players_actions())
    useful = robots.most_useful(position, seat.colour, FEWER_CHOICES)
    return own | {"useful": [actions.index(action) for action in useful]}


def _for_teacher(table: Table, position: Position | None, asked: list[Asked]) -> Json:
    actions = position.masters_actions() if position else ()
    won = bool(position and position.towers_built and (position.finished or table.goal_reached))
    won &= table.mode != Mission.mode  # A mission says nothing of the table's level.
    return {
        "code": table.code,
        "level": table.level,
        "next_level": level_after(
            table.level, won and not table.eased, table.eased or table.eased_before
        ),
        "next_mission": missions.following(table),
        "free_missions": table.free_missions,
        "settings": position.adjustable() if position else {},
        "held": dict(table.held) or None,
        "actions": [action.as_json() for action in actions if not isinstance(action, Adjust)],
        "eased": table.eased,
        "can_undo": bool(position and moves.can_undo(table, position)),
        "answering": list(dict.fromkeys(one.place.colour for one in asked if one.device)),
        "questions": [_question(table, one) for one in asked if table.real_blocks],
        "stand_ins": [p.colour for p in table.present if p.robot == Place.Robot.STANDS_IN],
        "seats_freed": table.seats_freed,
        "places": [
            {
                "pupil": place.pupil_id,
                "device": place.device_id,
                "wanted_by": place.wanted_by_id,
                "waits": place.waits,
            }
            for place in table.present
        ],
    }
