"""For the projector: what the class did together. It names nobody and compares no tables."""

from dataclasses import dataclass
from itertools import islice

from django.utils.translation import npgettext, pgettext

from games.engine.competitive import Competitive
from reports import measures
from reports.content.modes import by_mode, wording_of
from reports.content.parts import Point
from reports.content.words import we_built
from reports.measures.logs import Rows
from reports.measures.rounds import PlayedRound, towers

MOMENTS = 3


@dataclass
class Debrief:
    headline: str
    towers: list[list[str]]
    moments: list[Point]
    questions: list[Point]


def debrief(rows: Rows) -> Debrief:
    rounds = measures.measure_one(rows).begun
    # Sorted by colour, so that no table's share of the skyline can be told.
    built = sorted(towers(rounds))
    return Debrief(_headline(rounds, len(built)), built, _moments(rounds), _questions(rounds))


def _headline(rounds: list[PlayedRound], built: int) -> str:
    if built:
        return we_built(built)
    if moves := sum(played.total()["moves"] for played in rounds):
        text = npgettext("pupil", "We played %(count)d move!", "We played %(count)d moves!", moves)
        return text % {"count": moves}
    return pgettext("pupil", "Let’s talk about our game")


def _moments(rounds: list[PlayedRound]) -> list[Point]:
    """Each of another kind and, as far as can be, from another table."""
    found = [
        (played.table, rank, moment)
        for played in rounds
        for rank, moment in wording_of(played).moments(played)
    ]
    chosen: list[Point] = []
    told: list[int] = []
    while found and len(chosen) < MOMENTS:
        table, _rank, moment = min(found, key=lambda one: (told.count(one[0]), one[1]))
        chosen.append(moment)
        told.append(table)
        found = [one for one in found if one[2].picture != moment.picture]
    return chosen


def _questions(rounds: list[PlayedRound]) -> list[Point]:
    """The whole class is asked, so only about a game that at least half of its tables played."""
    tables = {played.table for played in rounds}
    against = [played for played in rounds if played.position.mode == Competitive.mode]
    asked = [
        list(wording.questions(own))
        for side in ([played for played in rounds if played not in against], against)
        if 2 * len({played.table for played in side}) >= len(tables)
        for wording, own in islice(by_mode(side), 1)
    ]
    if len(asked) > 1:
        both = pgettext("pupil", "Playing together or against each other: what was different?")
        return [*(questions[0] for questions in asked), Point("icon-people", both)]
    ahead = Point("icon-next", pgettext("pupil", "What shall we try next time?"))
    return [*(question for questions in asked for question in questions), ahead]
