"""A table's page, for one round."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import scenes
from reports.content import voices
from reports.content.modes import wording_of
from reports.content.parts import (
    Beside,
    Board,
    Cell,
    Chapter,
    Column,
    Grid,
    Links,
    Part,
    Point,
    Points,
    Section,
    Text,
)
from reports.content.words import Names, dotted, duration, out_of, round_title, table_title
from reports.measures.logs import RoundLog
from reports.measures.rounds import PlayedRound
from reports.measures.seating import Author, Role


def title(log: RoundLog) -> str:
    table = log.table
    return (
        round_title(table.number, log.number)
        if len(table.rounds) > 1
        else table_title(table.number)
    )


def anchor(log: RoundLog) -> str:
    return f"table-{log.table.number}-{log.number}"


def chapter(played: PlayedRound, on_paper: bool) -> Chapter:
    wording, log = wording_of(played), played.log
    names = Names(played.people, played.table, on_paper)
    result = wording.result(played, names)
    story, charts = list(wording.story(played)), wording.charts(played, names)
    calls = voices.calling(played.by_children)
    parts: list[Part]
    if played.position.on_screen:
        board = Board(scenes.still(played.position), _("The board at the last move"))
        points = Points([*story, *_turns(played), *calls], small=True)
        parts = [Beside(board, points, share=0.33), *charts, _players(played, names)]
    else:
        parts = [Points([*story, *calls]), *charts]
    parts.append(voices.own_view(played.answers))
    where = [log.table.pk, log.number]
    links = [
        Cell(_("Replay"), picture="icon-play", link=reverse("classrooms:replay", args=where)),
        Cell(_("Game record"), picture="icon-download", link=reverse("reports:record", args=where)),
    ]
    subtitle = dotted(wording.game(played), result)
    return Chapter(title(log), subtitle, [*parts, Links(links)], anchor=anchor(log))


def damaged(log: RoundLog) -> Chapter:
    text = _("This game’s stored data is damaged, so it is left out of every figure.")
    return Chapter(title(log), _("Damaged"), [Text(text)], anchor=anchor(log))


def _turns(played: PlayedRound) -> Iterator[Point]:
    everyone = played.total()
    if played.pace is not None:
        text = ngettext(
            "There was %(count)d roll, at a pace of %(time)s a roll.",
            "There were %(count)d rolls, at a pace of %(time)s a roll.",
            everyone["rolls"],
        )
        yield Point("icon-die", text % {"count": everyone["rolls"], "time": duration(played.pace)})
    if by_robots := played.total(Role.ROBOT)["rolls"]:
        text = ngettext(
            "Robots made %(part)d of %(whole)d roll.",
            "Robots made %(part)d of %(whole)d rolls.",
            everyone["rolls"],
        )
        yield Point("robot", text % {"part": by_robots, "whole": everyone["rolls"]})
    if by_teacher := played.total(Role.TEACHER)["actions"]:
        text = ngettext(
            "The teacher chose %(part)d of %(whole)d action.",
            "The teacher chose %(part)d of %(whole)d actions.",
            everyone["actions"],
        )
        yield Point("icon-teacher", text % {"part": by_teacher, "whole": everyone["actions"]})
    if undone := len(played.log.undone):
        text = ngettext(
            "%(count)d action was undone, and is left out.",
            "%(count)d actions were undone, and are left out.",
            undone,
        )
        yield Point("icon-undo", text % {"count": undone})
    if played.shared_a_device:
        yield Point("icon-tablet", _("A screen was shared: we don’t know whose finger it was."))


def _players(played: PlayedRound, names: Names) -> Section:
    wording, heading = wording_of(played), _("Pupil by pupil")
    heads = [Column(_("Player"), 2.1), Column(_("Rolls"), 0.95), Column(_("Moves"), 0.95)]
    rows = []
    for author in played.players:
        tally, everyone = played.tallies[author], played.turns_with(author)
        if author.people or tally["rolls"] or tally["moves"]:
            rolls, moves = (Cell(out_of(tally[key], everyone[key])) for key in ("rolls", "moves"))
            own = wording.cells(tally, author.is_child)
            rows.append([_player(played, author, names), rolls, moves, *own])
    return Section(heading, [Grid(heading, [*heads, *wording.columns()], rows)])


def _player(played: PlayedRound, author: Author, names: Names) -> Cell:
    cell, tally = names.cell(author), played.tallies[author]
    if not tally["with_help"]:
        return cell
    text = ngettext(
        "%(name)s, with help\n(%(part)d of %(whole)d action)",
        "%(name)s, with help\n(%(part)d of %(whole)d actions)",
        tally["actions"],
    )
    values = {"name": cell.text, "part": tally["with_help"], "whole": tally["actions"]}
    return cell._replace(text=text % values)
