"""Who sits at which table, before the lesson."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import combinations, count
from random import Random

from classrooms import limits
from classrooms.lesson import seating
from classrooms.lesson.changes import Change, changing_session
from classrooms.lesson.refusals import Refusal
from classrooms.models import Pairing, Place, Pupil, SchoolClass, Session, Table
from classrooms.models.values import plain
from classrooms.preparing.grouping import SMALLEST, USUAL, Pair, Wishes, form_tables, table_sizes
from classrooms.term.plans import plan_numbered
from games.engine.fields import Json

SHARED = ("mode", "level", "short", "challenge", "mission", "free_missions")
SET_UP = (*SHARED, "changes", "deck", "goal", "players", "teams")


def set_up_of(table: Table) -> Json:
    return {name: plain(getattr(table, name)) for name in SET_UP}


def commonest(set_ups: Iterable[Json]) -> Json:
    """The game and level that most tables play. A goal or a rule made for one table stays there."""
    counted = Counter(tuple(set_up[name] for name in SHARED) for set_up in set_ups)
    return dict(zip(SHARED, counted.most_common(1)[0][0], strict=True))


def wishes_of(school_class: SchoolClass) -> Wishes:
    pairings = list(Pairing.objects.filter(one__school_class=school_class))
    return Wishes(
        apart=[(pair.one_id, pair.other_id) for pair in pairings if not pair.together],
        together=[(pair.one_id, pair.other_id) for pair in pairings if pair.together],
    )


def _meetings(school_class: SchoolClass) -> Counter[Pair]:
    """How often two pupils have played at one table. The whole class as teams says nothing."""
    places = Place.objects.filter(
        session__school_class=school_class,
        status=Place.Status.PRESENT,
        table__round_number__gt=0,
        table__teams=False,
    )
    tables = defaultdict(list)
    for table, pupil in places.order_by("pupil").values_list("table", "pupil"):
        tables[table].append(pupil)
    return Counter(pair for pupils in tables.values() for pair in combinations(pupils, 2))


def propose(
    school_class: SchoolClass, people: Collection[Pupil], size: int, most: int | None = None
) -> list[list[int]]:
    """Adults sit only where a table is short of three, or with a pupil to whom they are tied."""
    wishes = wishes_of(school_class)
    seated = [person.pk for person in people if not person.adult]
    tied = {one for pair in wishes.together if set(pair) & set(seated) for one in pair}
    for adult in sorted((p.pk for p in people if p.adult), key=lambda pk: pk not in tied):
        if adult in tied or len(seated) < SMALLEST:
            seated.append(adult)
    sizes = table_sizes(len(seated), size)
    if most and most < len(sizes):  # Past six at a table, pupils pair up on a colour.
        sizes = [(len(seated) + number) // most for number in range(most)]
    return form_tables(seated, sizes, wishes, _meetings(school_class), Random())


def regroup(
    session: Session, size: int = USUAL, teams: bool = False, only: Collection[Pupil] = ()
) -> None:
    """Form the tables again, with `size` pupils at each; or else one table of `size` teams."""
    away = session.places.exclude(status=Place.Status.PRESENT).values("pupil")
    people = only or list(session.people().exclude(pk__in=away))
    # The search runs before the change begins, so that it holds up no other class's move.
    if teams:
        groups = [[person.pk for person in people if not person.adult]]
    elif only and len(only) <= size + 1:
        groups = [[person.pk for person in only]]
    else:
        groups = propose(session.school_class, people, size)
    with changing_session(session.pk) as change:
        if any(table.game for table in change.tables):
            raise Refusal("started")
        if only:
            session.places.exclude(pupil__in=only).delete()
            session.places.update(status=Place.Status.PRESENT)
        for table in change.tables[len(groups) :]:
            table.delete()
        del change.tables[len(groups) :]
        for table, group in zip(change.tables, groups, strict=False):
            if table.teams != teams:
                table.goal, table.changes = None, table.changes if session.plan else {}
            table.teams, table.players = teams, size if teams else 0
            if len(table.deck) != (size if teams else len(group)):
                table.deck = ()
        while len(change.tables) < len(groups):
            add_table(change)
        _seat_groups(session, change.tables, groups)


def _seat_groups(session: Session, tables: Sequence[Table], groups: list[list[int]]) -> None:
    table_of = {
        pupil: table for table, group in zip(tables, groups, strict=True) for pupil in group
    }
    places = {place.pupil_id: place for place in session.places.all()}
    Place.objects.bulk_create(
        Place(session=session, pupil_id=pupil, table=table)
        for pupil, table in table_of.items()
        if pupil not in places
    )
    absent = [pupil for pupil, place in places.items() if place.status == Place.Status.ABSENT]
    _find_tables_for(absent, tables, table_of, wishes_of(session.school_class))
    for pupil, place in places.items():
        table = table_of.get(pupil)
        if place.table_id != (table and table.pk):
            place.table, place.device, place.wanted_by = table, None, None
        place.colour = ""
    Place.objects.bulk_update(places.values(), ["table", "device", "wanted_by", "colour"])


def _find_tables_for(
    absent: Iterable[int], tables: Sequence[Table], table_of: dict[int, Table], wishes: Wishes
) -> None:
    """An absentee who comes after all finds their name where her wishes and the room allow."""

    def cost(pupil: int, table: Table) -> tuple[int, int, int]:
        with_them = table_of | {pupil: table}
        unmet = wishes.unmet([p for p in with_them if with_them[p] == one] for one in tables)
        return len(unmet.apart), len(unmet.together), list(table_of.values()).count(table)

    for pupil in absent:
        table_of[pupil] = min(tables, key=partial(cost, pupil))


def add_table(change: Change) -> Table:
    """Set up like most of the others, with the lowest number that is free."""
    if len(change.tables) >= limits.TABLES_PER_SESSION:
        raise Refusal("too-many-tables")
    taken = {table.number for table in change.tables}
    last = change.tables[-1]
    like = commonest(map(set_up_of, change.tables)) | {"players": last.players, "teams": last.teams}
    if plan := plan_numbered(change.session.plan):
        like |= plan.set_up_for(change.session.means)
    number = next(number for number in count(1) if number not in taken)
    table = change.session.tables.create(number=number, **like)
    change.tables.append(table)
    return table


def can_go(table: Table, tables: Collection[Table]) -> bool:
    return len(tables) > 1 and not table.present and not table.round_number


def remove_table(change: Change, table: Table) -> None:
    if not can_go(table, change.tables):
        raise Refusal("table-in-use")
    change.tables.remove(table)
    table_of = {place.pupil_id: other for other in change.tables for place in other.present}
    absent = list(table.places.values_list("pupil", flat=True))
    _find_tables_for(absent, change.tables, table_of, wishes_of(change.session.school_class))
    for pupil in absent:
        table.places.filter(pupil=pupil).update(table=table_of[pupil], colour="", device=None)
    table.delete()


def move(change: Change, pupils: Collection[Pupil], table: Table | None) -> None:
    """To a table, or else among the absent."""
    for pupil in pupils:
        place, _ = change.session.places.get_or_create(pupil=pupil)
        if table:
            seating.seat(change, place, table)
        else:
            seating.mark_absent(change, place, absent=True)
