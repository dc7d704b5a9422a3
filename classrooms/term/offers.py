"""The lesson that her home page offers for a class."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.models import SchoolClass, Session
from classrooms.models.values import Means, PlaysWith
from classrooms.term import sequence
from classrooms.term.plans import Plan, plan_numbered
from classrooms.term.steps import in_minutes


@dataclass(frozen=True)
class Offer:
    school_class: SchoolClass
    plan: Plan
    means: Means
    prepared: Session | None
    under_way: bool = False

    @property
    def means_in_words(self) -> str:
        means = self.means
        words = [str(PlaysWith(means.plays_with).label)]
        if means.plays_with == PlaysWith.TABLETS and means.tablets:
            tablets = ngettext("%(count)d tablet", "%(count)d tablets", means.tablets)
            words = [tablets % {"count": means.tablets}]
        elif means.plays_with == PlaysWith.TABLETS:
            words = [_("A tablet for each table")]
        words.append(in_minutes(means.minutes))
        return " · ".join(words + [_("At age five")] * means.young)


def offers_for(classes: list[SchoolClass]) -> Iterator[Offer]:
    for standing in sequence.standings(classes):
        session = standing.under_way
        if session and standing.follows and (plan := plan_numbered(session.plan)):
            yield Offer(standing.school_class, plan, session.means, session, under_way=True)
        elif plan := standing.next_plan:
            prepared = standing.prepared(plan)
            yield Offer(standing.school_class, plan, (prepared or standing).means, prepared)
