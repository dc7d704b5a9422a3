"""What the projector shows at the steps that have no live game."""

from dataclasses import dataclass
from typing import Any

from classrooms.models import Session
from classrooms.term import sequence
from classrooms.term.plans import Plan, plan_numbered
from classrooms.term.village import village_of


@dataclass(frozen=True)
class Thing:
    """A tower, a die, a picture, or a player who may be saying a picture."""

    blocks: tuple[str, ...] = ()
    face: int = 0
    picture: str = ""
    says: str = ""


def thing(written: str) -> Thing:
    match written.split():
        case ["tower", *colours]:
            return Thing(tuple(colours))
        case ["die", face]:
            return Thing(face=int(face))
        case [colour, "says", picture]:
            return Thing((colour,), says=picture)
        case [picture] if "-" in picture:
            return Thing(picture=picture)
        case [colour]:
            return Thing((colour,))
    raise ValueError(f"A demonstration can't show {written!r}.")


def starters(session: Session) -> list[str]:
    if plan := plan_numbered(session.plan):
        return plan.words.young_starters if session.means.young else plan.words.starters
    return []


def slide(session: Session) -> dict[str, Any]:
    context: dict[str, Any] = {"session": session, "stage": session.stage}
    if session.stage in (Session.Stage.RECALL, Session.Stage.VILLAGE):
        context["village"] = village_of(session.school_class)
    if plan := plan_numbered(session.plan):
        context |= {
            "words": plan.words,
            "label": plan.label,
            "starters": starters(session),
            "last_resolution": sequence.last_resolution(session),
            "frames": _frames(plan, session),
        }
    return context


def _frames(plan: Plan, session: Session) -> list[tuple[list[Thing], str]]:
    as_planned = session.tables.filter(mode=plan.play.mode, level=plan.play.level)
    challenged = as_planned.filter(challenge=True, goal=None).exists()
    return [
        ([*map(thing, frame.shows)], caption)
        for frame, caption in zip(plan.demo, plan.words.demo, strict=True)
        if challenged or not frame.challenge
    ]
