"""Statements whose SQL is written once, for the few that every move and heartbeat runs.

The ORM takes several times longer to write a statement than SQLite takes to run it. Anywhere
else, use the ORM: these send no signals, and lean on private parts of Django.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, JSONField, Model, QuerySet
from django.db.models.query import get_related_populators

Row = TypeVar("Row")

# Stands for the key while the SQL is written.
KEY = 2_000_000_011


class compiled_once(Generic[Row]):
    """Turns a function from a key to a queryset into one from a key to the queryset's rows.

    The queryset may filter, order, and `select_related` or `values_list`. Only the key may vary.
    """

    def __init__(self, queryset_for: Callable[[int], QuerySet[Any, Row]]) -> None:
        self.queryset_for = queryset_for

    def __call__(self, key: int) -> list[Row]:
        sql, parameters, read = self._compiled
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, [key if one == KEY else one for one in parameters])
            return read(cursor.fetchall())

    def get(self, key: int) -> Row:
        for row in self(key):
            return row
        raise ObjectDoesNotExist

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], Callable[[Any], list[Row]]]:
        compiler: Any = self.queryset_for(KEY).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        make: Any = _model_maker(compiler) if compiler.query.default_cols else tuple
        return (
            sql,
            parameters,
            lambda rows: [*map(make, compiler.apply_converters(rows, converters))],
        )


def _model_maker(compiler: Any) -> Callable[[Sequence[object]], Model]:
    names = [compiler.select[at][0].target.attname for at in compiler.klass_info["select_fields"]]
    related = get_related_populators(  # type: ignore[call-arg]  # Stubs of a later Django.
        compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS
    )

    def make(values: Sequence[object]) -> Model:
        row: Model = compiler.query.model.from_db(DEFAULT_DB_ALIAS, names, values[: len(names)])
        for populator in related:
            populator.populate(values, row)
        return row

    return make


def insert(row: Model) -> None:
    """As `row.save()` on a new row, but the row is not told its key."""
    _write(row, *_insert_sql(type(row)))


def update(row: Model, names: Sequence[str]) -> None:
    """As `row.save(update_fields=names)`."""
    if names:
        _write(row, *_update_sql(type(row), tuple(names)))


Fields = list["Field[Any, Any]"]


@cache
def _insert_sql(model: type[Model]) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join("%s" for _ in fields)
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({blanks})', fields


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields, key = [by_name[name] for name in names], model._meta.pk
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{key.column}" = %s'
    return sql, [*fields, key]


def _write(row: Model, sql: str, fields: Fields) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [_prepared(field, getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)


def _prepared(field: "Field[Any, Any]", value: object, connection: BaseDatabaseWrapper) -> Any:
    if isinstance(field, JSONField):  # The standard library's encoder is many times slower.
        return msgspec.json.encode(field.get_prep_value(value)).decode()
    return value if type(value) in (int, str) else field.get_db_prep_save(value, connection)
