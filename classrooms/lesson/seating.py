"""Who sits where, and on which device. Places change only inside `changing_session`."""

from django.core.exceptions import ValidationError

from classrooms import limits, names
from classrooms.lesson.changes import Change
from classrooms.lesson.refusals import Refusal
from classrooms.models import Device, Kind, Place, Pupil, Seat, Table
from games.engine.fields import Json
from games.engine.seats import Colour


def place_of(change: Change, pupil: int) -> Place:
    place = change.session.places.select_related("pupil").filter(pupil=pupil).first()
    if place is None:
        raise Refusal("unknown")
    return place


def enrol(change: Change, typed_name: str | None, adult: bool = False) -> Place:
    """A place, not yet at a table, for someone who is on no list. None makes a nameless team."""
    school_class = change.session.school_class
    if change.session.places.count() >= limits.PUPILS_PER_SESSION:
        raise Refusal("session-full")
    name = "" if typed_name is None else _clean(typed_name)
    pupil = names.new_pupil(school_class, list(school_class.pupils.all()), name)
    pupil.adult, pupil.guest = adult, school_class.listed
    pupil.save()
    return change.session.places.create(pupil=pupil)


def seat(change: Change, place: Place, table: Table, colour: Colour | None = None) -> None:
    """Seat, move or readmit a pupil: on the colour named, else a free one, else next round."""
    if colour and colour not in (seat.colour for seat in table.seats):
        raise Refusal("unknown")
    if place.table_id != table.pk:
        _stand_up(change, place)
        # A tablet that others play on stays at their table.
        if place.device and place.device.places.exclude(pk=place.pk).exists():
            place.device = None
    others = [other for other in table.present if other != place]
    free = [s.colour for s in table.seats if not any(o.colour == s.colour for o in others)]
    if not colour and place.colour not in free:
        colour = free[0] if free else _smallest_team(table)
    place.table, place.colour = table, place.colour if colour is None else colour
    place.status = Place.Status.PRESENT
    place.save()
    table.present = [*others, place]
    if place.colour in free:
        _hand_back(table, place.colour)
    _log(change, Kind.PLACED, place)


def leave_other_tables(device: Device, table: Table) -> None:
    """A tablet lies on one table."""
    device.places.exclude(table=table).update(device=None)


def leave(change: Change, place: Place) -> None:
    place.device = None
    place.save()
    _log(change, Kind.LEFT, place)


def hand_over(change: Change, place: Place, device: int | None) -> None:
    """Move a pupil to a device, or to none, which frees their name for any tablet."""
    target = change.session.devices.filter(pk=device).first() if device is not None else None
    if device is not None and target is None:
        raise Refusal("unknown")
    place.device, place.wanted_by = target, None
    place.save()
    if target and place.table_id:
        leave_other_tables(target, change.table(place.table_id))
    _log(change, Kind.HANDED_OVER, place)


def turn_down(change: Change, place: Place) -> None:
    place.wanted_by = None
    place.save()
    _log(change, Kind.TURNED_DOWN, place)


def mark_absent(change: Change, place: Place, absent: bool) -> None:
    if absent:
        _send_away(change, place, Place.Status.ABSENT)
        _log(change, Kind.ABSENT, place)
    else:
        seat(change, place, change.table(place.table_id))


def remove(change: Change, place: Place) -> None:
    _send_away(change, place, Place.Status.REMOVED)
    _log(change, Kind.REMOVED, place)


def rename(change: Change, place: Place, typed_name: str) -> None:
    classmates = list(Pupil.objects.filter(school_class=place.pupil.school_class_id))
    names.give_name(place.pupil, classmates, _clean(typed_name))
    place.pupil.save()
    _log(change, Kind.RENAMED, place)


def set_aids(change: Change, seat: Seat, aids: Json, language: str | None) -> None:
    for pupil in seat.pupils:
        pupil.aids, pupil.language = pupil.aids | aids, language or pupil.language
        pupil.save(update_fields=["aids", "language"])
    change.log.add(Kind.AIDS_SET, seat.table, seat.colour)


def stand_in(change: Change, table: Table, colour: Colour, robot: bool) -> None:
    _hand_back(table, colour)
    if robot:
        table.stand_ins += (colour,)
    change.log.add(Kind.STAND_IN, table, colour, robot=robot)


def _hand_back(table: Table, colour: Colour) -> None:
    table.stand_ins = tuple(other for other in table.stand_ins if other != colour)


def _smallest_team(table: Table) -> Colour:
    """A team has room for one more. Elsewhere the teacher decides, or the next round does."""
    if table.teams and table.seats:
        return min(table.seats, key=lambda seat: len(seat.places)).colour
    return ""


def _stand_up(change: Change, place: Place) -> None:
    place.colour = ""
    for table in change.tables:
        table.present = [other for other in table.present if other != place]


def _send_away(change: Change, place: Place, status: Place.Status) -> None:
    _stand_up(change, place)
    place.status, place.device, place.wanted_by = status, None, None
    place.save()


def _clean(typed_name: str) -> str:
    try:
        return names.clean_name(typed_name)
    except ValidationError as error:
        raise Refusal(error.code or "no-name") from error


def _log(change: Change, kind: Kind, place: Place) -> None:
    table = change.table(place.table_id) if place.table_id else None
    change.log.add(kind, table, place.colour, pupil=place.pupil_id)
