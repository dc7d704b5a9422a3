"""What the children hear at the debrief, and what their families read."""

from collections.abc import Iterator, Sequence

from django.utils.translation import ngettext, pgettext

from reports.content.cooperative import overview, secrets
from reports.content.parts import Point
from reports.content.words import share
from reports.measures.cooperative import CooperativeRound, How
from reports.measures.rounds import Tally


def moments(played: CooperativeRound) -> Iterator[tuple[int, Point]]:
    ways = {agreement.how for agreement in played.agreements}
    possible = [
        (
            any(gift.finished_a_tower for gift in played.gifts),
            "icon-give",
            pgettext("pupil", "A roll given at table %(table)d finished a tower."),
        ),
        (
            played.by_children["understood"] > 0,
            "icon-listened",
            pgettext("pupil", "At table %(table)d, a secret tower was built at the first try."),
        ),
        (
            How.COUNTER_PROPOSAL in ways,
            "icon-speak",
            pgettext("pupil", "At table %(table)d, players chose different squares, then agreed."),
        ),
        (
            any(gift.asked_for for gift in played.gifts),
            "icon-hand",
            pgettext("pupil", "At table %(table)d, someone asked for a roll, and was given it."),
        ),
        (
            any(adviser.is_child and act.author.is_child for adviser, act in played.advice_taken),
            "icon-eye",
            pgettext("pupil", "At table %(table)d, someone followed a teammate’s idea."),
        ),
        (
            bool(played.gifts),
            "icon-helped",
            pgettext("pupil", "At table %(table)d, someone could have moved, but gave the roll."),
        ),
        (
            How.AT_ONCE in ways,
            "icon-check",
            pgettext("pupil", "At table %(table)d, players agreed on a square straight away."),
        ),
        (
            played.position.towers_built > 0,
            "icon-tower",
            pgettext("pupil", "At table %(table)d, the colours met and made a tower."),
        ),
    ]
    for rank, (happened, picture, text) in enumerate(possible):
        if happened:
            yield rank, Point(picture, text % {"table": played.table})


def questions(rounds: Sequence[CooperativeRound]) -> Iterator[Point]:
    if any(played.by_children["told"] for played in rounds):
        yield Point("icon-listened", pgettext("pupil", "What helped us to understand each other?"))
    else:
        yield Point("icon-speak", pgettext("pupil", "How did we agree on where to meet?"))
    if any(played.gifts for played in rounds):
        yield Point(
            "icon-give", pgettext("pupil", "How did it feel to give a roll, or to get one?")
        )
    else:
        yield Point("icon-helped", pgettext("pupil", "How did we help each other?"))


def deeds(tally: Tally, name: str) -> Iterator[Point]:
    named = {"name": name}
    if placed := tally["placed"]:
        text = ngettext(
            "%(name)s brought %(count)d block to a tower.",
            "%(name)s brought %(count)d blocks to the towers.",
            placed,
        )
        yield Point("icon-tower", text % (named | {"count": placed}))
    if tally["proposed"]:
        text = ngettext(
            "%(name)s proposed a meeting square first on %(part)d of %(whole)d card.",
            "%(name)s proposed a meeting square first on %(part)d of %(whole)d cards.",
            tally["cards"],
        )
        yield Point("icon-speak", text % (named | share(tally, "proposed", "cards")))
    if tally["gave"]:
        text = ngettext(
            "%(name)s chose to give a teammate %(part)d of %(whole)d roll that could be given.",
            "%(name)s chose to give a teammate %(part)d of %(whole)d rolls that could be given.",
            tally["could_give"],
        )
        gave = text % (named | share(tally, "gave", "could_give"))
        yield Point("icon-give", f"{gave} {overview.reasons(tally)}")
    if received := tally["received"]:
        text = ngettext(
            "%(name)s received %(count)d roll that a teammate chose to give.",
            "%(name)s received %(count)d rolls that teammates chose to give.",
            received,
        )
        yield Point("icon-helped", text % (named | {"count": received}))
    if thanked := tally["thanked"]:
        text = ngettext(
            "%(name)s said thank you for %(count)d roll.",
            "%(name)s said thank you for %(count)d rolls.",
            thanked,
        )
        yield Point("icon-thank-you", text % (named | {"count": thanked}))
    yield from secrets.deeds(tally, name)
    if tally["asked"]:
        text = ngettext(
            "%(name)s asked for %(whole)d roll, and got %(part)d.",
            "%(name)s asked for %(whole)d rolls, and got %(part)d.",
            tally["asked"],
        )
        yield Point("icon-hand", text % (named | share(tally, "granted", "asked")))
    if tally["suggested"]:
        text = ngettext(
            "%(name)s suggested %(whole)d move, and teammates followed %(part)d.",
            "%(name)s suggested %(whole)d moves, and teammates followed %(part)d.",
            tally["suggested"],
        )
        yield Point("icon-eye", text % (named | share(tally, "followed", "suggested")))
