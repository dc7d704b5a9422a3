"""Missions. Hints and moves taken back are the table's, never one child's, and cost nothing."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine.actions import Move
from reports.content import voices
from reports.content.naming import Names
from reports.content.parts import Cell, Column, Figure, Grid, Part, Point, Section
from reports.content.words import minutes, out_of
from reports.measures.mission import MissionRound
from reports.measures.rounds import Tally

Rounds = Sequence[MissionRound]


def game(played: MissionRound) -> str:
    return _("Mission %(number)d") % {"number": played.position.number}


def result(played: MissionRound, names: Names) -> str:
    if played.position.finished:
        return _("Mission accomplished")
    return _("Ended by the teacher") if played.position.ended else _("Unfinished")


def for_a_family(played: MissionRound) -> str:
    time = {"time": minutes(played.seconds)}
    if played.position.finished:
        return _("The table found a plan that worked, in %(time)s.") % time
    return _("The table looked for a plan for %(time)s.") % time


def story(played: MissionRound) -> Iterator[Point]:
    yield Point("icon-flag", for_a_family(played))
    if count := played.rewinds:
        text = ngettext(
            "It went back %(count)d time to try another way.",
            "It went back %(count)d times to try another way.",
            count,
        )
        yield Point("icon-undo", text % {"count": count})
    if count := played.hints:
        text = ngettext("%(count)d hint was asked for.", "%(count)d hints were asked for.", count)
        yield Point("icon-hint", text % {"count": count})
    yield from voices.suggesting(played.by_children)


def charts(played: MissionRound, names: Names) -> Iterator[Part]:
    position, title = played.position, _("The plan that the table kept")
    heads = [Column(_("Die"), 0.5), Column(_("Whose roll")), Column(_("Who moved"))]
    rows, acts = [], iter(played.kept)
    for face, actions in zip(position.faces, position.plays, strict=False):
        if (roll := [next(acts) for _action in actions]) and isinstance(roll[-1].action, Move):
            rows.append([Cell(str(face)), names.cell(roll[0].author), names.cell(roll[-1].author)])
    if rows:
        yield Section(title, [Grid(title, heads, rows)])


def columns() -> list[Column]:
    return [Column(_("Blocks placed")), Column(_("Rolls given by choice"))]


def cells(tally: Tally, is_child: bool) -> list[Cell]:
    return [Cell(str(tally["placed"])), Cell(str(tally["gave"]) if is_child else "")]


def figures(tally: Tally) -> Iterator[Figure]:
    yield Figure(
        "icon-flag", out_of(tally["finished"], tally["rounds"]), _("missions accomplished")
    )


def went_well(rounds: Rounds) -> Iterator[Point]:
    if count := sum(played.position.finished for played in rounds):
        text = ngettext(
            "The class found a plan for %(count)d mission.",
            "The class found a plan for %(count)d missions.",
            count,
        )
        yield Point("icon-flag", text % {"count": count})


def to_talk_about(rounds: Rounds) -> Iterator[Point]:
    yield Point("icon-speak", _("Did the tables make a plan before moving? Who had a say in it?"))


def moments(played: MissionRound) -> Iterator[tuple[int, Point]]:
    table = {"table": played.table}
    if played.position.finished and played.rewinds:
        text = pgettext("pupil", "Table %(table)d went back, tried another way, and it worked.")
        yield 0, Point("icon-undo", text % table)
    if played.position.finished:
        text = pgettext("pupil", "Table %(table)d found a plan for its mission.")
        yield 3, Point("icon-flag", text % table)


def questions(rounds: Rounds) -> Iterator[Point]:
    yield Point("icon-speak", pgettext("pupil", "How did we make our plan?"))
    yield Point("icon-undo", pgettext("pupil", "What did we do when a plan didn’t work?"))


def deeds(tally: Tally, name: str) -> Iterator[Point]:
    if count := tally["gave"]:
        text = ngettext(
            "On missions, %(name)s gave %(count)d roll for the table’s plan.",
            "On missions, %(name)s gave %(count)d rolls for the table’s plan.",
            count,
        )
        yield Point("icon-give", text % {"name": name, "count": count})
