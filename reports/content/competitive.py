"""The competitive game: turns, captures, rescues and the result. It claims no collaboration."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.art import COLOUR_NAMES
from reports.content.charts import Timeline, who_to_whom
from reports.content.naming import Names
from reports.content.parts import (
    Beside,
    Cell,
    Column,
    Details,
    Figure,
    Grid,
    Part,
    Point,
    Section,
    Text,
)
from reports.content.words import NOTHING, minutes, out_of, share
from reports.measures.competitive import CompetitiveRound
from reports.measures.rounds import Tally

Rounds = Sequence[CompetitiveRound]


def game(played: CompetitiveRound) -> str:
    return _("Competitive, short") if played.position.short else _("Competitive")


def result(played: CompetitiveRound, names: Names) -> str:
    if not played.position.over:
        return _("Unfinished")
    winners = {"names": ", ".join(map(names.of, played.winners))}
    if played.position.ended:
        return _("Ended by the teacher, won by %(names)s") % winners
    return _("Won by %(names)s") % winners


def story(played: CompetitiveRound) -> Iterator[Point]:
    yield Point("icon-flag", for_a_family(played))
    yield from _chase(played.total())


def charts(played: CompetitiveRound, names: Names) -> Iterator[Part]:
    if played.position.rolls:
        yield Beside(_captures(played, names), _holdings(played))
        yield Details([_timeline(played)])


def columns() -> list[Column]:
    return [
        Column(_("Moves that captured"), 1.3),
        Column(_("Moves that took prisoners home"), 1.7),
        Column(_("Moves that rescued own blocks"), 1.7),
    ]


def cells(tally: Tally, is_child: bool) -> list[Cell]:
    counts = tally["captures"], tally["homecomings"], tally["rescues"]
    return [Cell(out_of(count, tally["moves"])) for count in counts]


def figures(tally: Tally) -> Iterator[Figure]:
    if tally["moves"]:
        captures = out_of(tally["captures"], tally["moves"])
        yield Figure("icon-capture", captures, _("moves made a capture"))


def went_well(rounds: Rounds) -> Iterator[Point]:
    if finished := sum(played.position.finished for played in rounds):
        text = ngettext(
            "The class played %(part)d of %(whole)d competitive game to the end.",
            "The class played %(part)d of %(whole)d competitive games to the end.",
            len(rounds),
        )
        yield Point("icon-flag", text % {"part": finished, "whole": len(rounds)})


def to_talk_about(rounds: Rounds) -> Iterator[Point]:
    yield Point("icon-capture", _("What is it like to be captured? What makes a good winner?"))


def moments(played: CompetitiveRound) -> Iterator[tuple[int, Point]]:
    table = {"table": played.table}
    by_children = [act.outcome for act in played.acts if act.author.is_child]
    if any(outcome.freed for outcome in by_children):
        text = pgettext("pupil", "At table %(table)d, a captured block was rescued.")
        yield 1, Point("icon-shield", text % table)
    if any(outcome.spare for outcome in by_children):
        text = pgettext("pupil", "At table %(table)d, a 6 brought a player back into the game.")
        yield 2, Point("icon-die", text % table)
    if any(outcome.jailed for outcome in by_children):
        text = pgettext("pupil", "At table %(table)d, a stack made it all the way home.")
        yield 5, Point("icon-base", text % table)
    if played.position.finished:
        text = pgettext("pupil", "Table %(table)d played its game to the very end.")
        yield 6, Point("icon-flag", text % table)


def questions(rounds: Rounds) -> Iterator[Point]:
    yield Point("icon-capture", pgettext("pupil", "How did it feel to capture, or to be captured?"))
    yield Point("icon-flag", pgettext("pupil", "What can we say to each other when a game ends?"))


def for_a_family(played: CompetitiveRound) -> str:
    time = {"time": minutes(played.seconds)}
    if played.position.finished:
        return _("The table played its game to the end, in %(time)s.") % time
    if played.position.ended:
        return _("The teacher ended the game after %(time)s of play.") % time
    return _("The game is unfinished after %(time)s of play.") % time


def deeds(tally: Tally, name: str) -> Iterator[Point]:
    named = {"name": name}
    if tally["captures"]:
        text = ngettext(
            "%(name)s made a capture on %(part)d of %(whole)d competitive move.",
            "%(name)s made a capture on %(part)d of %(whole)d competitive moves.",
            tally["moves"],
        )
        yield Point("icon-capture", text % (named | share(tally, "captures", "moves")))
    if tally["rescues"]:
        text = ngettext(
            "%(name)s made a rescue on %(part)d of %(whole)d competitive move.",
            "%(name)s made a rescue on %(part)d of %(whole)d competitive moves.",
            tally["moves"],
        )
        yield Point("icon-shield", text % (named | share(tally, "rescues", "moves")))


def _chase(tally: Tally) -> Iterator[Point]:
    if moves := tally["moves"]:
        text = ngettext(
            "%(part)d of %(whole)d move made a capture.",
            "%(part)d of %(whole)d moves made a capture.",
            moves,
        )
        yield Point("icon-capture", text % share(tally, "captures", "moves"))
        text = ngettext(
            "%(part)d of %(whole)d move took prisoners home.",
            "%(part)d of %(whole)d moves took prisoners home.",
            moves,
        )
        yield Point("icon-base", text % share(tally, "homecomings", "moves"))
        text = ngettext(
            "%(part)d of %(whole)d move rescued a player’s own blocks.",
            "%(part)d of %(whole)d moves rescued a player’s own blocks.",
            moves,
        )
        yield Point("icon-shield", text % share(tally, "rescues", "moves"))


def _timeline(played: CompetitiveRound) -> Section:
    timeline = Timeline(played)
    for act in played.acts:
        if act.outcome.captured:
            timeline.join(act, act.outcome.captured[-1])
        if act.outcome.freed or act.outcome.jailed:
            timeline.flag(act, "icon-shield" if act.outcome.freed else "icon-base")
    key = _(
        "Dot: a roll (hollow if not a pupil’s). Arrow: a capture. "
        "Corner: prisoners taken home. Shield: a rescue."
    )
    return timeline.section(for_a_family(played), key)


def _captures(played: CompetitiveRound, names: Names) -> Section:
    title = _("Who captured whom")
    if not played.captures:
        return Section(title, [Text(_("No stack was captured."), small=True)])
    return who_to_whom(title, played, {_("Captured stacks of"): played.captures}, names)


def _holdings(played: CompetitiveRound) -> Section:
    position, title = played.position, _("At the last move")
    heads = [Column(_("Colour")), Column(_("Prisoners in its base"), 2), Column(_("Still free"))]
    rows = [
        [
            Cell(str(COLOUR_NAMES[colour]), [colour]),
            Cell("" if position.prisoners[colour] else NOTHING, position.prisoners[colour]),
            Cell(_("Yes") if position.is_free(colour) else _("No")),
        ]
        for colour in position.colours
    ]
    return Section(title, [Grid(title, heads, rows)])
