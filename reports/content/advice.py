"""The box that opens a report, for her alone: whom to look at next, and the fact that says why."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.letters import folded
from games.engine.cooperative import Cooperative
from games.engine.real_blocks import RealBlocks
from reports.content import voices
from reports.content.naming import pupil_name
from reports.content.parts import Advice, Cell, Links, Part, Point, Points
from reports.content.summaries import Past, Summary, shares_of
from reports.measures.logs import People
from reports.measures.rounds import Tally

LOOKING_BACK = 6  # Sessions, with the one reported on.
OFTEN = 3
A_TABLEFUL = 6  # As many children as she can watch in a lesson.


class Lesson(NamedTuple):
    number: int
    title: str
    link: str


@dataclass(frozen=True)
class Facts:
    sessions: list[Past]  # The last is the one reported on.
    unwatched: list[int]  # Those who have waited longest first.
    in_play: bool
    next_lesson: Lesson | None


def advice(facts: Facts, people: People, on_paper: bool) -> Advice:
    box = _Box(facts, people, on_paper)
    points = [*box.noes(), *box.tables(), *box.requests()] or [box.nothing()]
    points += box.unwatched()
    parts: list[Part] = [Points(points)]
    if lesson := facts.next_lesson:
        text = _("Next for this class, lesson %(number)d: %(title)s") % lesson._asdict()
        link = Cell(_("See this lesson"), picture="icon-book", link=lesson.link)
        parts = [Points([*points, Point("icon-next", text)]), Links([link])]
    # During a lesson, her screen may be the one on the wall.
    return Advice(_("For you alone: what to look at next"), parts, folded=facts.in_play)


@dataclass
class _Box:
    facts: Facts
    people: People
    on_paper: bool

    @cached_property
    def latest(self) -> Summary:
        return self.facts.sessions[-1].summary

    def nothing(self) -> Point:
        if {played.mode for played in self.latest.rounds} == {RealBlocks.mode}:
            text = _("With real blocks, the site sees too little to advise. Go by what you saw.")
            return Point("icon-teacher", text)
        return Point("icon-check", _("Nothing that the screens saw calls for a closer look."))

    def noes(self) -> Iterator[Point]:
        """Each child once: by their count if it is high, or else under the first question."""
        by_question = defaultdict(list)
        for pk in self._in_order(self.latest.shares):
            today = self.latest.share(pk).answers
            if refused := [one for one in voices.QUESTIONS if today.get(one) == "no"]:
                shares = shares_of(pk, self.facts.sessions)
                answers = [one for _past, share in shares for one in share.answers.values()]
                if (count := answers.count("no")) >= OFTEN or len(refused) > 1:
                    text = _("“no” to %(part)d of the last %(whole)d closing questions.")
                    yield self._naming(
                        "icon-no", text % {"part": count, "whole": len(answers)}, [pk]
                    )
                else:
                    by_question[refused[0]].append(pk)
        for question, asked in voices.QUESTIONS.items():
            if pks := by_question[question]:
                text = _("“no” to “%(question)s”") % {"question": asked}
                yield self._naming("icon-no", text, pks)

    def tables(self) -> Iterator[Point]:
        totals: defaultdict[int, Tally] = defaultdict(Tally)
        seated: defaultdict[int, set[int]] = defaultdict(set)
        for played in self.latest.rounds:
            totals[played.table].update(played.totals)
            seated[played.table].update(played.pupils)
        for table, total in totals.items():
            if total["squares"] and not total["agreed"]:
                text = ngettext(
                    "table %(table)d needed you to agree on %(count)d square, its only one.",
                    "table %(table)d needed you to agree on all %(count)d squares.",
                    total["squares"],
                ) % {"table": table, "count": total["squares"]}
                yield self._naming("icon-speak", text, self._in_order(seated[table]))

    def requests(self) -> Iterator[Point]:
        for pk in self._in_order(self.latest.shares):
            tally = Tally(self.latest.share(pk).own.get(Cooperative.mode, {}))
            if tally["asked"] >= OFTEN and not (tally["granted"] or tally["received"]):
                text = _("asked for %(count)d rolls, and was given none.")
                yield self._naming("icon-hand", text % {"count": tally["asked"]}, [pk])

    def unwatched(self) -> Iterator[Point]:
        pks = self.facts.unwatched
        if others := len(pks[A_TABLEFUL:]):
            text = ngettext(
                "not observed lately, like %(count)d other pupil.",
                "not observed lately, like %(count)d other pupils.",
                others,
            )
            yield self._naming("icon-eye", text % {"count": others}, pks[:A_TABLEFUL])
        elif pks:
            yield self._naming("icon-eye", _("not observed lately."), pks)

    def _in_order(self, pks: Collection[int]) -> list[int]:
        named = (pk for pk in pks if self.people[pk].name)
        return sorted(named, key=lambda pk: folded(self.people[pk].name))

    def _naming(self, picture: str, text: str, pks: Iterable[int]) -> Point:
        names = ", ".join(pupil_name(self.people[pk], self.on_paper) for pk in pks)
        told = _("%(names)s: %(fact)s") % {"names": names, "fact": text}
        return Point(picture, told if names else capfirst(text))
