"""Her taps on the grid, which may arrive late, twice or out of order.

A tap says what a box now holds and when she tapped it, and the latest tap wins. So a repeat
changes nothing, and a phone that was offline can't undo what she has since done on her laptop.
"""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from classrooms.models import Attempt, Goal, Observation, Pupil, Session, Sign

MOST_AT_ONCE = 200
CLOCK_WAS_SET_BACK = timedelta(minutes=1)


class Tap(msgspec.Struct, frozen=True):
    day: date
    pupil: int
    row: Sign | int  # A sign, or one of the pupil's goals.
    help: str  # Blank: taken back.
    at: Annotated[float, msgspec.Meta(ge=0)]  # In seconds, by the server's clock.


def read(body: bytes) -> list[Tap]:
    """Raises `msgspec.DecodeError`."""
    taps: list[Tap] = msgspec.json.decode(
        body, type=Annotated[list[Tap], msgspec.Meta(max_length=MOST_AT_ONCE)]
    )
    return taps


@transaction.atomic
def record(session: Session, taps: Sequence[Tap]) -> int:
    """Returns how many could not be kept, such as those for a pupil who has since been erased."""
    children = Pupil.objects.filter(places__session=session, adult=False).named()
    # The lock makes an erasure come wholly before these taps, or wholly after.
    pupils = set(children.select_for_update(of=["self"]).values_list("pk", flat=True))
    goals = set(Goal.objects.filter(pupil__in=pupils).values_list("pupil", "pk"))
    lost = 0
    for tap in taps:
        if tap.pupil not in pupils or tap.day > timezone.localdate():
            lost += 1
        elif isinstance(tap.row, Sign) and tap.help in ("", *Observation.Help):
            _fill(Observation, tap, session=session, pupil_id=tap.pupil, sign=tap.row)
        elif (tap.pupil, tap.row) in goals and tap.help in ("", *Attempt.Help):
            _fill(Attempt, tap, session=session, goal_id=tap.row)
        else:
            lost += 1
    return lost


def _fill(model: type[Observation] | type[Attempt], tap: Tap, **box: object) -> None:
    now = timezone.now()
    at = datetime.fromtimestamp(min(tap.at, now.timestamp()), UTC)
    content = {"help": tap.help, "tapped_at": at}
    row, _made = model.with_emptied.get_or_create(content, day=tap.day, **box)
    older = Q(tapped_at__lt=at) | Q(tapped_at__gt=now + CLOCK_WAS_SET_BACK)
    model.with_emptied.filter(older, pk=row.pk).update(**content)
