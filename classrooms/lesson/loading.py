"""Reading tables with all that a change or a view needs, in a fixed number of queries."""

from django.db.models import QuerySet

from classrooms.models import Place, Session, Table
from games.fast_sql import compiled_once


def load_table(pk: int) -> Table:
    return _table.get(pk)


def load_tables(session: Session) -> list[Table]:
    """With their games and pupils, in two queries."""
    tables = {table.pk: table for table in _tables_in(session.pk)}
    for table in tables.values():
        table.session, table.present = session, []
    for place in _present_in(session.pk):
        place.session = session
        if place.table_id in tables:
            tables[place.table_id].present.append(place)
    return list(tables.values())


@compiled_once
def _table(pk: int) -> QuerySet[Table]:
    return Table.objects.filter(pk=pk).select_related("game", "session__school_class")


@compiled_once
def _tables_in(session: int) -> QuerySet[Table]:
    return Table.objects.filter(session=session).select_related("game")


@compiled_once
def _present_in(session: int) -> QuerySet[Place]:
    present = Place.objects.filter(session=session, status=Place.Status.PRESENT)
    return present.select_related("pupil")
