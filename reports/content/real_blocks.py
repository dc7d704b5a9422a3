"""Real blocks. Each sentence says who told the site, since the site saw nothing itself."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from classrooms.preparing.wording import LEVEL_NAMES
from games.engine.real_blocks import WOOD, RealBlocks
from reports.content.naming import Names
from reports.content.parts import Cell, Column, Figure, Part, Point, Points, Section, Skyline, Text
from reports.content.words import NOTHING, filled
from reports.measures.real_blocks import RealBlocksRound
from reports.measures.rounds import Count, Tally

Rounds = Sequence[RealBlocksRound]
COUNTS: list[Count] = ["drew", "dealer_rolled", "handed", "was_handed"]  # As `columns` heads them.


def game(played: RealBlocksRound) -> str:
    return _("Real blocks, %(level)s") % {"level": LEVEL_NAMES.get(played.log.level, NOTHING)}


def result(played: RealBlocksRound, names: Names) -> str:
    if not (built := played.position.towers_built):
        return _("No tower recorded")
    text = ngettext("%(count)d tower recorded", "%(count)d towers recorded", built)
    return text % {"count": built}


def story(played: RealBlocksRound) -> Iterator[Point]:
    by_teacher = played.counted_by_teacher
    if by_teacher:
        text = ngettext(
            "The teacher counted %(count)d tower.",
            "The teacher counted %(count)d towers.",
            by_teacher,
        )
        yield Point("icon-teacher", text % {"count": by_teacher})
    if told := played.position.towers_built - by_teacher:
        text = ngettext(
            "The table told its dealer of %(count)d finished tower.",
            "The table told its dealer of %(count)d finished towers.",
            told,
        )
        yield Point("icon-tower", text % {"count": told})
    yield from _agreeing([played])
    yield from _giving([played])
    if played.had_a_dealer:
        text = _(
            "A screen dealt for this table. It saw no move, no real die and no talk, nor whose "
            "finger tapped it."
        )
    else:
        text = _("This table had no screen. Its cards, rolls, moves and talk were not recorded.")
    yield Point("icon-eye", text)


def charts(played: RealBlocksRound, names: Names) -> Iterator[Part]:
    built = played.position.finished_towers
    if any(WOOD not in tower for tower in built):  # Plain ones add nothing to their count.
        yield Skyline(built)
    people = [one for one in played.players if one.people]
    if any(played.tallies[one][count] for one in people for count in COUNTS):
        title = _("At this table")
        rows = [[names.cell(one), *cells(played.tallies[one], one.is_child)] for one in people]
        yield Section(title, [filled(title, [Column(_("Player"), 2), *columns()], rows)])
    elif seated := dict.fromkeys(name for one in people for name in names.each(one)):
        yield Points([Point("icon-people", ", ".join(seated))])


def columns() -> list[Column]:
    return [
        Column(_("Cards drawn")),
        Column(_("Rolls made on the screen")),
        Column(_("Rolls given, as told")),
        Column(_("Rolls received, as told")),
    ]


def cells(tally: Tally, is_child: bool) -> list[Cell]:
    return [Cell(str(tally[count] or NOTHING)) for count in COUNTS]


def figures(tally: Tally) -> Iterator[Figure]:
    built = tally["towers"]
    label = ngettext("tower built with real blocks", "towers built with real blocks", built)
    yield Figure("icon-tower", str(built), label)


def went_well(rounds: Rounds) -> Iterator[Point]:
    tables = len({played.table for played in rounds})
    if building := len({played.table for played in rounds if played.position.towers_built}):
        text = ngettext(
            "With real blocks, %(part)d table of %(whole)d built at least one tower.",
            "With real blocks, %(part)d tables of %(whole)d built at least one tower.",
            building,
        )
        yield Point("icon-tower", text % {"part": building, "whole": tables})
    yield from _agreeing(rounds)
    yield from _giving(rounds)


def to_talk_about(rounds: Rounds) -> Iterator[Point]:
    yield Point("icon-speak", _("How did the tables with real blocks settle where to meet?"))
    if any(played.position.helping for played in rounds):
        yield Point("icon-give", _("Who passed the die to a teammate, and what made them do it?"))


def moments(played: RealBlocksRound) -> Iterator[tuple[int, Point]]:
    table = {"table": played.table}
    if played.gifts:
        text = pgettext("pupil", "At table %(table)d, someone gave their roll to a friend.")
        yield 4, Point("icon-helped", text % table)
    if played.agreed:
        text = pgettext("pupil", "Table %(table)d said: “We agree!”")
        yield 5, Point("icon-check", text % table)
    if played.position.towers_built:
        text = pgettext("pupil", "At table %(table)d, real blocks met and made a tower.")
        yield 6, Point("icon-tower", text % table)


def questions(rounds: Rounds) -> Iterator[Point]:
    yield Point("icon-speak", pgettext("pupil", "How did we agree on where to meet?"))
    yield Point("icon-helped", pgettext("pupil", "How did we help each other?"))


def for_a_family(played: RealBlocksRound) -> str:
    if not (built := played.position.towers_built):
        return _("The table played on a real board, and its moves were not recorded.")
    text = ngettext(
        "The table built %(count)d tower on a real board. Its moves were not recorded.",
        "The table built %(count)d towers on a real board. Its moves were not recorded.",
        built,
    )
    return text % {"count": built}


def deeds(tally: Tally, name: str) -> Iterator[Point]:
    if handed := tally["handed"]:
        text = ngettext(
            "With real blocks, the table noted %(count)d roll that %(name)s gave to a teammate.",
            "With real blocks, the table noted %(count)d rolls that %(name)s gave to teammates.",
            handed,
        )
        yield Point("icon-give", text % {"name": name, "count": handed})
    if rolled := tally["dealer_rolled"]:
        text = ngettext(
            "With real blocks, %(name)s rolled the screen’s die %(count)d time.",
            "With real blocks, %(name)s rolled the screen’s die %(count)d times.",
            rolled,
        )
        yield Point("icon-die", text % {"name": name, "count": rolled})


def unseen(modes: Iterable[str]) -> Iterator[Text]:
    if RealBlocks.mode in modes:
        text = _(
            "With real blocks, the site knows only what was tapped: it saw no move, no talk and no "
            "playing time. What is missing here may well have happened. A plain wooden tower is "
            "one whose colours it was not told."
        )
        yield Text(text, small=True)


def _agreeing(rounds: Rounds) -> Iterator[Point]:
    if agreed := sum(played.agreed for played in rounds):
        cards = sum(played.cards_dealt for played in rounds)
        text = ngettext(
            "Pupils told a dealer “we agree” for %(part)d of %(whole)d card.",
            "Pupils told a dealer “we agree” for %(part)d of %(whole)d cards.",
            cards,
        )
        yield Point("icon-speak", text % {"part": agreed, "whole": cards})


def _giving(rounds: Rounds) -> Iterator[Point]:
    if gifts := sum(len(played.gifts) for played in rounds):
        text = ngettext(
            "Pupils told a dealer of %(count)d roll given, by choice or for want of a move.",
            "Pupils told a dealer of %(count)d rolls given, by choice or for want of a move.",
            gifts,
        )
        yield Point("icon-give", text % {"count": gifts})
