"""Figures and sentences about several rounds together, or just one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from reports.content import voices
from reports.content.cooperative import secrets
from reports.content.parts import Figure, Point
from reports.content.words import minutes, out_of, share
from reports.measures.cooperative import CooperativeRound, How
from reports.measures.rounds import Tally, summed

Rounds = Sequence[CooperativeRound]


def figures(tally: Tally) -> Iterator[Figure]:
    yield Figure("icon-tower", out_of(tally["towers"], tally["aim"]), _("towers built"))
    if tally["squares"]:
        agreed = out_of(tally["agreed"], tally["squares"])
        yield Figure("icon-speak", agreed, _("squares agreed between pupils"))
    if tally["could_give"]:
        gifts = out_of(tally["gave"], tally["could_give"])
        yield Figure("icon-give", gifts, _("rolls given by choice"))


def went_well(rounds: Rounds) -> Iterator[Point]:
    tally = summed(played.by_children for played in rounds)
    if successes := len({played.table for played in rounds if played.reached_goal}):
        tables = len({played.table for played in rounds})
        text = ngettext(
            "%(part)d table of %(whole)d built all its towers or reached its goal.",
            "%(part)d tables of %(whole)d built all their towers or reached their goal.",
            successes,
        )
        yield Point("icon-tower", text % {"part": successes, "whole": tables})
    if _agreed(rounds)["part"]:
        yield from agreeing(rounds)
    if tally["gave"]:
        yield from giving(rounds)
    if tally["understood"]:
        yield from secrets.telling(tally)
    if tally["granted"] > tally["asked"] / 2:
        yield from asking(tally)
    if tally["followed"]:
        yield from voices.suggesting(tally)


def to_talk_about(rounds: Rounds) -> Iterator[Point]:
    tally = summed(played.by_children for played in rounds)
    ways = _ways(rounds)
    if ways[How.TEACHER]:
        text = ngettext(
            "The teacher stepped in for %(part)d of %(whole)d square. What can a trio try first?",
            "The teacher stepped in for %(part)d of %(whole)d squares. What can a trio try first?",
            ways.total(),
        )
        yield Point("icon-teacher", text % {"part": ways[How.TEACHER], "whole": ways.total()})
    if tally["told"] > tally["understood"]:
        yield Point("icon-listened", _("Some secret cards took another try. Which words helped?"))
    if unmet := tally["asked"] - tally["granted"]:
        text = ngettext(
            "No roll came for %(part)d of %(whole)d request. How do we say no kindly?",
            "No roll came for %(part)d of %(whole)d requests. How do we say no kindly?",
            tally["asked"],
        )
        yield Point("icon-hand", text % {"part": unmet, "whole": tally["asked"]})
    if ways[How.COUNTER_PROPOSAL]:
        text = ngettext(
            "Pupils first differed on %(part)d of %(whole)d square. What changed their minds?",
            "Pupils first differed on %(part)d of %(whole)d squares. What changed their minds?",
            ways.total(),
        )
        numbers = {"part": ways[How.COUNTER_PROPOSAL], "whole": ways.total()}
        yield Point("icon-speak", text % numbers)
    if tally["could_give"]:
        yield Point("icon-give", _("When is a roll of more use to a teammate than to oneself?"))
    if not all(played.position.settings.helping for played in rounds):
        text = _("Where rolls can’t be given, whoever finishes first waits. How can they help?")
        yield Point("icon-wait", text)


def for_a_family(played: CooperativeRound) -> str:
    values = {
        "part": played.position.towers_built,
        "whole": played.aim,
        "time": minutes(played.seconds),
    }
    if played.aim == 1 and not played.reached_goal:
        return _("The tower is unfinished after %(time)s of play.") % values
    if played.cards == 1:
        return _("The table built its tower, in %(time)s of play.") % values
    if played.position.finished:
        return _("The table built all %(whole)d towers, in %(time)s of play.") % values
    if played.reached_goal:
        return _goal_reached(played) % values
    return _("The table built %(part)d of %(whole)d towers, in %(time)s of play.") % values


def _goal_reached(played: CooperativeRound) -> str:
    if played.aim != played.log.goal:
        return _("The table went beyond its goal, with %(part)d towers in %(time)s of play.")
    return ngettext(
        "The table reached its goal of %(whole)d tower, in %(time)s of play.",
        "The table reached its goal of %(whole)d towers, in %(time)s of play.",
        played.aim,
    )


def agreeing(rounds: Rounds) -> Iterator[Point]:
    if (agreed := _agreed(rounds))["whole"]:
        text = ngettext(
            "Pupils agreed between themselves on %(part)d of %(whole)d square.",
            "Pupils agreed between themselves on %(part)d of %(whole)d squares.",
            agreed["whole"],
        )
        yield Point("icon-speak", text % agreed)


def giving(rounds: Rounds) -> Iterator[Point]:
    tally = summed(played.by_children for played in rounds)
    text = ngettext(
        "Pupils chose to give %(part)d of %(whole)d roll that they could have used.",
        "Pupils chose to give %(part)d of %(whole)d rolls that they could have used.",
        tally["could_give"],
    )
    sentences = [text % share(tally, "gave", "could_give")]
    if useful := sum(gift.placed_a_block for played in rounds for gift in played.gifts):
        text = ngettext(
            "%(count)d of those gifts placed a block.",
            "%(count)d of those gifts placed a block.",
            useful,
        )
        sentences.append(text % {"count": useful})
    if tally["gave"]:
        sentences.append(reasons(tally))
    yield Point("icon-give", " ".join(sentences))


def reasons(tally: Tally) -> str:
    text = _(
        "Spontaneous: %(spontaneous)d. Asked for: %(asked)d. "
        "Prompted, as no tower needed the giver’s colour: %(prompted)d."
    )
    spontaneous, prompted = tally["spontaneous"], tally["prompted"]
    asked = tally["gave"] - spontaneous - prompted
    return text % {"spontaneous": spontaneous, "asked": asked, "prompted": prompted}


def thanking(tally: Tally) -> Iterator[Point]:
    if thanked := tally["thanked"]:
        text = ngettext(
            "Pupils said thank you for %(count)d roll.",
            "Pupils said thank you for %(count)d rolls.",
            thanked,
        )
        yield Point("icon-thank-you", text % {"count": thanked})


def asking(tally: Tally) -> Iterator[Point]:
    if tally["asked"]:
        text = ngettext(
            "Pupils were given %(part)d of %(whole)d roll that they asked for.",
            "Pupils were given %(part)d of %(whole)d rolls that they asked for.",
            tally["asked"],
        )
        yield Point("icon-hand", text % share(tally, "granted", "asked"))


def _ways(rounds: Rounds) -> Counter[How]:
    """Of the squares that are agreed, those on which pupils could have agreed."""
    ways = (agreement.how for played in rounds for agreement in played.agreements)
    return Counter(how for how in ways if how not in (How.OPEN, How.NO_PEERS))


def _agreed(rounds: Rounds) -> dict[str, int]:
    return share(summed(played.totals for played in rounds), "agreed", "squares")
