"""A table's page, for one round."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import scenes
from reports.content import voices
from reports.content.modes import wording_of
from reports.content.naming import Names
from reports.content.parts import (
    Beside,
    Board,
    Cell,
    Chapter,
    Column,
    Details,
    Links,
    Part,
    Point,
    Points,
    Section,
    Text,
)
from reports.content.words import dotted, duration, filled, out_of, round_title, table_title
from reports.measures.logs import RoundLog
from reports.measures.rounds import PlayedRound
from reports.measures.seating import Author, Role


def title(log: RoundLog) -> str:
    table = log.table
    if len(table.rounds) > 1:
        return round_title(table.number, log.number)
    return table_title(table.number)


def anchor(log: RoundLog) -> str:
    return f"table-{log.table.number}-{log.number}"


def chapter(played: PlayedRound, on_paper: bool) -> Chapter:
    wording, log = wording_of(played), played.log
    names = Names(played.people, played.table, on_paper)
    result = wording.result(played, names)
    story, shown = list(wording.story(played)), list(wording.charts(played, names))
    charts = [one for one in shown if not isinstance(one, Details)]
    folded = [part for one in shown if isinstance(one, Details) for part in one.parts]
    calls = voices.calling(played.by_children)
    parts: list[Part]
    if played.position.on_screen:
        board = Board(scenes.still(played.position), _("The board at the last move"))
        points = Points([*story, *_turns(played), *calls], small=True)
        parts = [Beside(board, points, share=0.33), _players(played, names), *charts]
        folded.append(Text(_times(played)))
    else:
        parts = [Points([*story, *calls]), *charts]
    if played.answers:
        parts.append(voices.own_view(played.answers))
    where = [log.table.pk, log.number]
    replay = Cell(_("Replay"), picture="icon-play", link=reverse("classrooms:replay", args=where))
    record = reverse("reports:record", args=where)
    folded.append(Links([Cell(_("Game record"), picture="icon-download", link=record)]))
    parts += [Links([replay]), Details(folded)]
    subtitle, short = dotted(wording.game(played), result), not played.position.on_screen
    return Chapter(title(log), subtitle, parts, anchor=anchor(log), short=short)


def damaged(log: RoundLog) -> Chapter:
    text = _("This game’s stored data is damaged, so it is left out of every figure.")
    return Chapter(title(log), _("Damaged"), [Text(text)], anchor=anchor(log), short=True)


def _times(played: PlayedRound) -> str:
    time = _("Playing time, without pauses: %(time)s") % {"time": duration(played.seconds)}
    pace = played.pace and _("Pace: %(time)s a roll") % {"time": duration(played.pace)}
    return dotted(time, pace or "")


def _turns(played: PlayedRound) -> Iterator[Point]:
    everyone = played.total()
    if rolls := everyone["rolls"]:
        text = ngettext("There was %(count)d roll.", "There were %(count)d rolls.", rolls)
        yield Point("icon-die", text % {"count": rolls})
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
    return Section(heading, [filled(heading, [*heads, *wording.columns()], rows)])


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
