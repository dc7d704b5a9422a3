"""A device takes its seats."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from classrooms.lesson import running, seating
from classrooms.lesson.changes import Change, changing_session
from classrooms.lesson.refusals import Refusal
from classrooms.live import presence
from classrooms.models import Device, Place, Table


@contextmanager
def arriving(
    session: int, token_hash: str, command_id: str = ""
) -> Iterator[tuple[Change, Device]]:
    with changing_session(session, command_id) as change:
        device, _ = change.session.devices.get_or_create(token_hash=token_hash)
        transaction.on_commit(partial(presence.hear, device.pk))
        change.session.opened_at = timezone.now()
        yield change, device
    # A tablet that passes to the next class keeps nothing of the last.
    for earlier in Device.objects.filter(token_hash=token_hash).exclude(session=session):
        with changing_session(earlier.session_id):
            earlier.delete()


def claim(change: Change, place: Place, device: Device) -> None:
    """A pupil taps their name. A seat on another device is the teacher's to move."""
    if place.status == Place.Status.REMOVED or place.table_id is None:
        raise Refusal("closed")
    table = change.table(place.table_id)
    if place.status == Place.Status.ABSENT:
        seating.seat(change, place, table)
    elif place.device_id not in (None, device.pk):
        raise Refusal("taken")
    invited = [p for p in table.present if place.invitation and p.invitation == place.invitation]
    if table.real_blocks:  # A dealer stays at the table, whichever child leaves it.
        invited = [p for p in table.present if p.device_id in (None, device.pk)]
    for one in invited or [place]:
        seating.join(change, one, device)


def claim_table(change: Change, table: Table, device: Device) -> None:
    """Every seat that no other device holds."""
    free = [place for place in table.present if place.device_id in (None, device.pk)]
    if not free:
        raise Refusal("taken")
    for place in free:
        seating.join(change, place, device)


def give_name(change: Change, table: Table, name: str | None, device: Device) -> None:
    """Where there is no class list, a pupil brings their own name."""
    place = seating.enrol(change, name)
    seating.seat(change, place, table)
    claim(change, place, device)


def ask_for(place: Place, device: Device) -> None:
    if place.device_id != device.pk:
        place.wanted_by = device
        place.save()


def stop_asking(session: int, token_hash: str) -> None:
    with changing_session(session) as change:
        for table in change.tables:
            for place in table.present:
                if place.wanted_by and place.wanted_by.token_hash == token_hash:
                    place.wanted_by = None
                    place.save()


def play_here(change: Change, table: Table, device: Device, teacher: int | None) -> None:
    """The teacher's own screen takes a table; an empty one gets a nameless team on each colour."""
    device.teacher_id = teacher
    device.save()
    screens = set(change.session.devices.exclude(teacher=None).values_list("pk", flat=True))
    for place in table.present:
        if place.device_id in screens:  # She has gone to another computer.
            place.device = device
    if table.present:
        claim_table(change, table, device)
    else:
        for _ in range(table.seat_count):
            give_name(change, table, None, device)
    if len(change.tables) == 1:
        running.start(change, [table])
        running.resume(change, [table] if table.seats_freed else [])
