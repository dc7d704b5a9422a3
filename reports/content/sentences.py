"""A sentence for the school report, drafted from what she saw and what the child chose to do.

It says what happened, never how well or how often, and nothing of what was not seen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from classrooms.models import Observation, Sign
from classrooms.templatetags.dates import in_full
from games.engine.cooperative import Cooperative
from reports.content.parts import Cell, Chapter, Column, Grid, Point, Report, Text
from reports.content.summaries import Past, in_mode, shares_of
from reports.content.words import dotted, listed, share, typed
from reports.measures.rounds import Count, Tally
from reports.pdf.coverage import if_printable

FEWEST_FACTS = 2
FEWEST_TAPS = 2  # Of one kind: a single one may be a slip, or a neighbour's finger.
MOST_ALONE, MOST_HELPED = 3, 2
DATES_SHOWN = 3

DEEDS = {
    Sign.PROPOSES: pgettext_lazy("after a name", "put ideas to the group"),
    Sign.REASONS: pgettext_lazy("after a name", "explained a choice"),
    Sign.CONSULTS: pgettext_lazy("after a name", "asked what the others thought"),
    Sign.RECONSIDERS: pgettext_lazy("after a name", "listened and took up another view"),
    Sign.HELPS: pgettext_lazy("after a name", "helped a classmate"),
    Sign.ASKS: pgettext_lazy("after a name", "asked for help"),
    Sign.ENCOURAGES: pgettext_lazy("after a name", "encouraged or thanked classmates"),
}
THANKED = pgettext_lazy("after a name", "thanked classmates")


class Tick(NamedTuple):
    sign: str
    help: str
    day: date


@dataclass(frozen=True)
class Draft:
    text: str  # Empty when there is too little to say.
    grounds: list[Point]


class Line(NamedTuple):
    """One child's, on the class's sheet."""

    name: str
    picture: str
    text: str


def draft(pk: int, first_name: str, ticks: Sequence[Tick], sessions: Sequence[Past]) -> Draft:
    shares = [one for _past, one in shares_of(pk, sessions) if one.rounds]
    # A mission's gifts are the table's plan, and with real blocks none is known to be a choice.
    tally = in_mode(Cooperative.mode, (one.own for one in shares))
    alone, helped = (_days(ticks, taken) for taken in Observation.Help)
    tapped = _tapped(tally)
    grounds = [_attendance(len(shares), sessions), *_seen(ticks), *_on_screen(tally)]
    if alone.total() + helped.total() + tapped.total() < FEWEST_FACTS:
        return Draft("", grounds)
    # Her word comes first, and a tap never turns "with help" into "alone".
    own = sorted({*alone, *(tapped.keys() - helped)}, key=list(DEEDS).index)
    own.sort(key=lambda sign: (-alone[sign], -tapped[sign]))
    deeds = [
        THANKED if sign == Sign.ENCOURAGES and not alone[sign] else DEEDS[sign]
        for sign in own[:MOST_ALONE]
    ]
    aided = [DEEDS[sign] for sign, _count in helped.most_common() if sign not in alone]
    return Draft(_worded(first_name, listed(deeds), listed(aided[:MOST_HELPED])), grounds)


def too_little() -> str:
    return _("Too little has been seen to write a sentence yet.")


def sheet(class_name: str, lines: Sequence[Line], on_paper: bool) -> Report:
    title = _("A sentence for each child")
    rows = [
        [
            Cell(typed(if_printable(line.name)), picture=f"pupil-{line.picture}"),
            Cell(line.text or f"({too_little()})"),
        ]
        for line in lines
    ]
    grid = Grid(title, [Column(_("Pupil")), Column(_("Sentence"), 4)], rows)
    caution = Text(_("They describe what was seen during play, and grade nobody."), small=True)
    return Report(Chapter(title, typed(class_name), [caution, grid]))


def _worded(name: str, deeds: str, aided: str) -> str:
    if deeds and aided:
        text = _("In cooperative games, %(name)s %(deeds)s. With support, %(name)s also %(aided)s.")
    elif deeds:
        text = _("In cooperative games, %(name)s %(deeds)s.")
    else:
        text = _("In cooperative games, and with support, %(name)s %(aided)s.")
    return text % {"name": name, "deeds": deeds, "aided": aided}


def _days(ticks: Sequence[Tick], taken: str) -> Counter[Sign]:
    days = {(tick.sign, tick.day) for tick in ticks if tick.help == taken and tick.sign in DEEDS}
    return Counter(Sign(sign) for sign, _day in sorted(days))


def _tapped(tally: Tally) -> Counter[Sign]:
    """Voluntary acts only: not what a screen imposed or prompted."""
    counts = {
        Sign.PROPOSES: tally["proposed"] + tally["suggested"],
        Sign.HELPS: _unprompted_gifts(tally),
        Sign.ASKS: tally["asked"],
        Sign.ENCOURAGES: tally["thanked"],
    }
    return Counter({sign: count for sign, count in counts.items() if count >= FEWEST_TAPS})


def _unprompted_gifts(tally: Tally) -> int:
    return tally["gave"] - tally["prompted"]


def _attendance(attended: int, sessions: Sequence[Past]) -> Point:
    whole = sum(bool(past.summary.rounds) for past in sessions if not past.anonymous)
    text = ngettext(
        "Played in %(part)d of %(whole)d session.",
        "Played in %(part)d of %(whole)d sessions.",
        whole,
    )
    return Point("icon-people", text % {"part": attended, "whole": whole})


def _seen(ticks: Sequence[Tick]) -> Iterator[Point]:
    if not ticks:
        yield Point("icon-eye", _("You have noted no observation."))
    for sign in Sign:
        for taken in Observation.Help:
            days = sorted({one.day for one in ticks if (one.sign, one.help) == (sign, taken)})
            if days:
                what = str(sign.label)
                if taken == Observation.Help.HELPED:
                    what = _("%(sign)s, with help") % {"sign": what}
                dates = ["…"] * (len(days) > DATES_SHOWN) + [*map(in_full, days[-DATES_SHOWN:])]
                yield Point("icon-eye", dotted(what, ", ".join(dates)))


def _on_screen(tally: Tally) -> Iterator[Point]:
    if tally["proposed"]:
        text = _("First to propose a square: %(part)d of %(whole)d")
        yield Point("icon-tablet", text % share(tally, "proposed", "cards"))
    if gifts := _unprompted_gifts(tally):
        text = _("Rolls given with no prompt from the screen: %(part)d of %(whole)d")
        yield Point("icon-tablet", text % {"part": gifts, "whole": tally["could_give"]})
    others: dict[Count, str] = {
        "suggested": _("Moves suggested: %(count)d"),
        "asked": _("Rolls asked for: %(count)d"),
        "thanked": _("Thanks sent: %(count)d"),
        "with_help": _("Choices that an adult tapped: %(count)d"),
    }
    for count, text in others.items():
        if tally[count]:
            yield Point("icon-tablet", text % {"count": tally[count]})
