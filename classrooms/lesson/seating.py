"""Who sits where, and on which device. Places change only inside `changing_session`."""

import secrets
from collections.abc import Collection

from django.core.exceptions import ValidationError

from classrooms import limits, names
from classrooms.lesson import talking
from classrooms.lesson.changes import Change
from classrooms.lesson.refusals import Refusal
from classrooms.models import Device, Kind, Place, Pupil, Seat, Table
from games.engine.fields import Json
from games.engine.seats import Colour


def place_of(change: Change, pupil: int) -> Place:
    """One who is on the class list but not in the session gets a place, at no table."""
    session = change.session
    if place := session.places.select_related("pupil").filter(pupil=pupil).first():
        return place
    if newcomer := session.people().filter(pk=pupil).first():
        return session.places.create(pupil=newcomer)
    raise Refusal("unknown")


def place_for_name(change: Change, typed_name: str, adult: bool) -> Place:
    """For a latecomer whom she names: a classmate's who has no seat, or else a new guest's."""
    session = change.session
    people = [one for one in session.people() if not one.has_left(session.school_class_id)]
    namesakes = [one for one in names.called(_clean(typed_name), people) if one.adult or not adult]
    seated = {place.pupil_id for table in change.tables for place in table.present}
    if all(one.pk in seated for one in namesakes):
        return enrol(change, typed_name, adult)
    if len(namesakes) > 1 or namesakes[0].adult != adult:
        raise Refusal("namesake")
    return place_of(change, namesakes[0].pk)


def enrol(change: Change, typed_name: str | None, adult: bool = False) -> Place:
    """A place, not yet at a table, for someone who is on no list. None makes a nameless team."""
    school_class = change.session.school_class
    if change.session.places.count() >= limits.PUPILS_PER_SESSION:
        raise Refusal("session-full")
    name = "" if typed_name is None else _clean(typed_name)
    pupil = names.new_pupil(school_class, _classmates(change), name)
    pupil.adult, pupil.guest = adult, school_class.listed
    pupil.save()
    return change.session.places.create(pupil=pupil)


def seat(change: Change, place: Place, table: Table, colour: Colour | None = None) -> None:
    """Seat, move or readmit a pupil: on the colour named, their own, a free one, or next round."""
    if colour and colour not in (seat.colour for seat in table.seats):
        raise Refusal("unknown")
    _stand_up(change, place)
    if place.table_id != table.pk:
        place.colour, place.robot, place.invitation, place.waits = "", "", "", False
        # A tablet that others play on stays at their table.
        if any(o.device_id == place.device_id for one in change.tables for o in one.present):
            place.device = None
        elif place.device:
            leave_other_tables(place.device, table)
    if place.waits and place.status != Place.Status.PRESENT:
        colour, place.waits = colour or "", False  # Back to waiting, and she is asked again.
    else:
        colour = colour or place.colour or _colour_for_a_newcomer(table)
    partners = [other for other in table.present if colour and other.colour == colour]
    if colour != place.colour and not partners:
        table.places.exclude(status=Place.Status.PRESENT).filter(colour=colour).update(colour="")
    if table.game and colour != place.colour and not place.device_id:
        _put_on(place, next((other.device_id for other in partners if other.device_id), None))
    if change.session.locked and not (place.device_id or place.invitation):
        place.invitation = _new_invitation()
    place.table, place.colour, place.waits = table, colour, place.waits and not colour
    _set_present(change, place)
    table.present = [*table.present, place]


def let_wait(change: Change, place: Place) -> None:
    """A latecomer sits in from the next round, and the console stops asking."""
    place.waits = not place.colour
    place.save()
    _log(change, Kind.PLACED, place)


def leave_other_tables(device: Device, table: Table) -> None:
    """A tablet lies on one table."""
    device.places.exclude(table=table).update(device=None)


def join(change: Change, place: Place, device: Device) -> None:
    _put_on(place, device.pk)
    place.save()
    _log(change, Kind.JOINED, place)


def leave(change: Change, place: Place) -> None:
    place.device = None
    place.save()
    _log(change, Kind.LEFT, place)


def hand_over(change: Change, place: Place, device: int) -> None:
    target = change.session.devices.filter(pk=device).first()
    if target is None:
        raise Refusal("unknown")
    _put_on(place, device)
    place.save()
    if place.table_id and not target.teacher_id:  # Her own screen has a tab for each table.
        leave_other_tables(target, change.table(place.table_id))
    _log(change, Kind.HANDED_OVER, place)


def free(change: Change, places: Collection[Place]) -> None:
    """They wait for a new tablet, which takes them all."""
    invitation = _new_invitation()
    for place in places:
        place.device, place.wanted_by, place.invitation = None, None, invitation
        place.save()
        _log(change, Kind.HANDED_OVER, place)


def turn_down(change: Change, place: Place) -> None:
    place.wanted_by = None
    place.save()
    _log(change, Kind.TURNED_DOWN, place)


def mark_absent(change: Change, place: Place, absent: bool) -> None:
    if absent:
        _send_away(change, place, Place.Status.ABSENT)
        _log(change, Kind.ABSENT, place)
    elif place.table_id:
        seat(change, place, change.table(place.table_id))
    else:
        _set_present(change, place)


def remove(change: Change, place: Place) -> None:
    place.device, place.invitation = None, ""
    _send_away(change, place, Place.Status.REMOVED)
    _log(change, Kind.REMOVED, place)


def rename(change: Change, place: Place, typed_name: str) -> None:
    names.give_name(place.pupil, _classmates(change), _clean(typed_name))
    place.pupil.save()
    _log(change, Kind.RENAMED, place)


def set_aids(change: Change, seat: Seat, aids: Json, language: str | None) -> None:
    """They are saved with a pupil only where the tablet can tell whose they are."""
    if len(seat.places) == 1:
        (pupil,) = seat.pupils
        pupil.aids, pupil.language = pupil.aids | aids, language or pupil.language
        pupil.save(update_fields=["aids", "language"])
    else:
        for place in seat.places:
            place.shared_aids = (
                place.shared_aids | aids | ({"language": language} if language else {})
            )
        Place.objects.bulk_update(seat.places, ["shared_aids"])
    change.log.add(Kind.AIDS_SET, seat.table, seat.colour)


def stand_in(
    change: Change, table: Table, colour: Colour, robot: bool, until_here: bool = False
) -> None:
    """For those who are on that colour now, wherever they sit later."""
    places = [place for place in table.present if place.colour == colour]
    for place in places:
        if robot and until_here:
            place.robot = "" if place.device_id else Place.Robot.UNTIL_HERE
        else:
            place.robot = Place.Robot.STANDS_IN if robot else ""
    Place.objects.bulk_update(places, ["robot"])
    change.log.add(Kind.STAND_IN, table, colour, robot=robot)


def let_robots_keep_seats(table: Table) -> None:
    """Those of the pupils who have no tablet now."""
    if table.real_blocks:
        return
    missing = [p for seat in table.seats if not seat.devices for p in seat.places if not p.robot]
    for place in missing:
        place.robot = Place.Robot.UNTIL_HERE
    Place.objects.bulk_update(missing, ["robot"])


def _colour_for_a_newcomer(table: Table) -> Colour:
    """An absentee's comes last. A team has room for one more; elsewhere, the teacher decides."""
    remembered = set(table.places.values_list("colour", flat=True))
    seats = [seat for seat in table.seats if table.teams or not seat.places]
    seats.sort(key=lambda seat: (len(seat.places), seat.colour in remembered))
    return seats[0].colour if seats else ""


def _put_on(place: Place, device: int | None) -> None:
    if device:
        place.device_id, place.wanted_by, place.invitation = device, None, ""
        if place.robot == Place.Robot.UNTIL_HERE:
            place.robot = ""


def _new_invitation() -> str:
    return secrets.token_hex(8)


def _set_present(change: Change, place: Place) -> None:
    if place.pupil.has_left(change.session.school_class_id):
        raise Refusal("off-the-list")
    place.status = Place.Status.PRESENT
    place.save()
    _log(change, Kind.PLACED, place)


def _stand_up(change: Change, place: Place) -> None:
    for table in change.tables:
        table.present = [other for other in table.present if other != place]
        talking.call_for_latecomers(table, [place], calling=False)


def _send_away(change: Change, place: Place, status: Place.Status) -> None:
    _stand_up(change, place)
    if place.status == Place.Status.PRESENT:
        place.waits = not place.colour  # Or they would come back to another absentee's colour.
    place.status, place.wanted_by, place.robot = status, None, ""
    place.save()


def _classmates(change: Change) -> list[Pupil]:
    """With no class list, each session has its own pupils."""
    school_class = change.session.school_class
    return list(school_class.everyone() if school_class.listed else change.session.people())


def _clean(typed_name: str) -> str:
    try:
        return names.clean_name(typed_name)
    except ValidationError as error:
        raise Refusal(error.code or "no-name") from error


def _log(change: Change, kind: Kind, place: Place) -> None:
    table = change.table(place.table_id) if place.table_id else None
    change.log.add(kind, table, place.colour, pupil=place.pupil_id)
