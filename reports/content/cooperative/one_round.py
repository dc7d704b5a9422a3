"""A table's page in the session report."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classrooms.preparing.wording import LEVEL_NAMES
from reports.content import voices
from reports.content.charts import Timeline, who_to_whom
from reports.content.cooperative import overview, secrets
from reports.content.naming import Names
from reports.content.parts import Cell, Column, Details, Grid, Part, Point, Section, Text
from reports.content.words import NOTHING, duration, filled, out_of
from reports.measures.cooperative import Agreement, CooperativeRound, How
from reports.measures.rounds import Tally

HOW = {
    How.AT_ONCE: gettext_lazy("At once"),
    How.COUNTER_PROPOSAL: gettext_lazy("After a counter-proposal"),
    How.TEACHER: gettext_lazy("Through the teacher"),
    How.NO_PEERS: gettext_lazy("With robots or adults"),
    How.OPEN: gettext_lazy("Not yet"),
}


def game(played: CooperativeRound) -> str:
    return _("Cooperative, %(level)s") % {"level": LEVEL_NAMES.get(played.log.level, NOTHING)}


def result(played: CooperativeRound, names: Names) -> str:
    towers = {"part": played.position.towers_built, "whole": played.aim}
    if played.cards == 1:
        return _("Tower built") if played.position.finished else _("Unfinished")
    if played.position.finished:
        return _("%(part)d of %(whole)d towers") % towers
    if played.reached_goal:
        text = ngettext("%(part)d tower, goal reached", "%(part)d towers, goal reached", played.aim)
        return text % towers
    if played.aim == 1:
        return _("Unfinished")
    if played.position.ended:
        return _("%(part)d of %(whole)d towers, ended by the teacher") % towers
    return _("%(part)d of %(whole)d towers, unfinished") % towers


def story(played: CooperativeRound) -> Iterator[Point]:
    yield Point("icon-tower", overview.for_a_family(played))
    yield from secrets.telling(played.by_children)
    yield from _challenge(played)
    yield from overview.agreeing([played])
    if played.by_children["could_give"]:
        yield from overview.giving([played])
    elif not played.position.settings.helping:
        yield Point("icon-give", _("These rules don’t let a roll be given."))
    if forced := played.by_children["forced"]:
        text = ngettext(
            "%(count)d roll had to be given, for want of a move. That is not counted as help.",
            "%(count)d rolls had to be given, for want of a move. That is not counted as help.",
            forced,
        )
        yield Point("icon-skip", text % {"count": forced})
    yield from overview.asking(played.by_children)
    yield from overview.thanking(played.by_children)
    yield from voices.suggesting(played.by_children)
    if played.adjusted:
        yield Point("icon-settings", _("The teacher changed the rules during play."))


def charts(played: CooperativeRound, names: Names) -> Iterator[Part]:
    if played.agreements:
        yield _helping(played, names)
        yield _squares(played, names)
    if played.position.rolls:
        yield Details([_timeline(played), *_building_times(played)])


def columns() -> list[Column]:
    return [
        Column(_("Blocks placed"), 0.8),
        Column(_("First to propose"), 1),
        Column(_("Rolls given by choice"), 1.15),
        Column(_("Rolls asked for and given"), 1.3),
        Column(_("Suggestions followed"), 1.25),
    ]


def cells(tally: Tally, is_child: bool) -> list[Cell]:
    voluntary = [
        out_of(tally["proposed"], tally["cards"]),
        out_of(tally["gave"], tally["could_give"]),
        out_of(tally["granted"], tally["asked"]),
        out_of(tally["followed"], tally["suggested"]),
    ]
    return [Cell(str(tally["placed"])), *(Cell(one if is_child else "") for one in voluntary)]


def _challenge(played: CooperativeRound) -> Iterator[Point]:
    position = played.position
    rolls = {"rolls": position.rolls, "budget": position.challenge}
    if not (position.challenge and position.settings.helping):
        return
    if position.met_challenge:
        text = _("It met the team’s challenge, with %(rolls)d of the jar’s %(budget)d rolls.")
    else:
        text = _("The team’s challenge was %(budget)d rolls. Luck has a part in it too.")
    yield Point("icon-flag", text % rolls)


def _timeline(played: CooperativeRound) -> Section:
    timeline = Timeline(played)
    for gift in played.gifts:
        timeline.join(gift.act, gift.receiver.colour)
    for act in played.acts:
        for _card, colour in act.outcome.joined:
            timeline.block(act, colour)
        for card in act.outcome.built:
            timeline.flag(act, _picture(played, played.agreements[card]))
    key = _(
        "Dot: a roll (hollow if not a pupil’s). Arrow: a roll given by choice. "
        "Block: it joined a tower. Picture: a tower was finished."
    )
    return timeline.section(overview.for_a_family(played), key)


def _building_times(played: CooperativeRound) -> Iterator[Grid]:
    rows = [
        [_card(played, one), Cell(duration(one.built_after))]
        for one in played.agreements
        if one.built_after is not None
    ]
    if rows:
        yield Grid(_("Built after"), [Column(_("Tower")), Column(_("Built after"), 3)], rows)


def _helping(played: CooperativeRound, names: Names) -> Section:
    gifts = [(gift.giver, gift.receiver) for gift in played.gifts]
    advice = [(one, act.author) for one, act in played.advice_taken if one.is_child]
    title = _("Who helped whom")
    if not (gifts or advice):
        nothing = _("No help went through the tablets. It may well have been spoken.")
        return Section(title, [Text(nothing, small=True)])
    kinds = {_("Gave a roll to"): gifts, _("Had a suggestion followed by"): advice}
    return who_to_whom(title, played, kinds, names)


def _squares(played: CooperativeRound, names: Names) -> Section:
    title = _("How each square was agreed")
    heads = [Column(_("Tower")), Column(_("First proposal"), 1.25), Column(_("Agreed"), 1.9)]
    rows = [
        [_card(played, one), _proposer(one, names), Cell(str(HOW[one.how]))]
        for one in played.agreements
    ]
    return Section(title, [filled(title, heads, rows)])


def _proposer(agreement: Agreement, names: Names) -> Cell:
    author = agreement.proposer
    if author is None:
        return Cell(NOTHING)
    name = names.brief(author)
    if agreement.prompted:
        name = _("%(name)s (asked first)") % {"name": name}
    return Cell(name, [author.colour] if author.colour else [])


def _card(played: CooperativeRound, agreement: Agreement) -> Cell:
    return Cell("", agreement.tower.card.colours, _picture(played, agreement))


def _picture(played: CooperativeRound, agreement: Agreement) -> str:
    square = agreement.tower.square
    return f"square-{played.position.board.squares[square].picture}" if square else "icon-help"
