"""Where a class stands in the term."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from django.db.models import Max

from classrooms.models import SchoolClass, Session
from classrooms.models.sessions import latest_first
from classrooms.models.values import Means
from classrooms.term.plans import Plan, all_plans, plan_numbered


@dataclass(frozen=True)
class Standing:
    school_class: SchoolClass
    played: list[Session]  # The latest first, as are the others.
    unplayed: list[Session]

    @property
    def follows(self) -> bool:
        return self.school_class.follows_term and not self.school_class.archived

    @property
    def next_plan(self) -> Plan | None:
        """The one that she has just prepared, or else the one after that last played.

        None after the last, or if she has left the sequence.
        """
        if not self.follows:
            return None
        last = next((one for one in self.played if one.plan), None)
        for waiting in self.unplayed:
            if waiting.plan and (not last or waiting.created_at > last.held_at):
                return plan_numbered(waiting.plan)
        after = (last and last.plan) or 0
        return next((plan for number, plan in all_plans().items() if number > after), None)

    @property
    def under_way(self) -> Session | None:
        """A lesson that has started and is still open, unless she has prepared another since."""
        newest = self.newest
        return newest if newest and newest in self.played and newest.is_open else None

    def prepared(self, plan: Plan) -> Session | None:
        return next((one for one in self.unplayed if one.plan == plan.number), None)

    @property
    def newest(self) -> Session | None:
        return max([*self.played, *self.unplayed], key=attrgetter("pk"), default=None)

    @property
    def means(self) -> Means:
        """What she had for the last session that she prepared."""
        return self.newest.means if self.newest else Means()


def standings(classes: Sequence[SchoolClass]) -> list[Standing]:
    found = {one.pk: Standing(one, [], []) for one in classes}
    sessions = Session.objects.filter(school_class__in=found)
    for session in latest_first(sessions).annotate(rounds=Max("tables__round_number")):
        if session.rounds:
            found[session.school_class_id].played.append(session)
        elif not session.finished_at:
            found[session.school_class_id].unplayed.append(session)
    return list(found.values())


def standing_of(school_class: SchoolClass) -> Standing:
    return standings([school_class])[0]


def next_plan(school_class: SchoolClass) -> Plan | None:
    return standing_of(school_class).next_plan


def last_resolution(session: Session) -> str:
    """The latest that the class made before this session."""
    played = standing_of(session.school_class).played
    earlier = played[played.index(session) + 1 :] if session in played else played
    return next((one.resolution for one in earlier if one.resolution), "")
