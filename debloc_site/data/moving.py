"""Copies every row from one database to another, with its id and its times."""

from itertools import islice

from django.apps import apps
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

# Migrating fills these by itself, and nothing of ours points at them.
DJANGO_CATALOGUES = {"auth", "contenttypes"}


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    """All or nothing. The order is free, because foreign keys are checked at the commit."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label not in DJANGO_CATALOGUES and not model._meta.proxy
    ]
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        count = sum(copy_table(model, source, target) for model in models)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return count


def copy_table(model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    # Plain SQL: the ORM would stamp auto_now fields again, and dumpdata rounds times.
    fields, quote = model._meta.concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    stored = model._base_manager.using(source.alias)
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator()
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, 1000)):
            cursor.executemany(insert, batch)
    return stored.count()
