"""Fills a throw-away site's database with classes, before its server starts."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import connection, transaction
from django.db.models import Field, Max, Model
from django.test import Client
from django.urls import reverse

from classrooms import access, names
from classrooms.joining import claims
from classrooms.lesson import moves, running
from classrooms.lesson.changes import changing_session, changing_table
from classrooms.models import (
    ClassroomEvent,
    Device,
    Place,
    Pupil,
    Round,
    SchoolClass,
    Session,
    Table,
)
from games import scenes
from games.engine.actions import read_action
from games.models import Actor, Event, Game
from games.robots.childlike import pick

TABLES_PER_CLASS = 8
FIRST_NAMES = ("Ana", "Bo", "Chloé", "Dara")


@dataclass(frozen=True)
class Pass:
    """What a browser needs to open its socket."""

    path: str
    cookies: str


@dataclass(frozen=True)
class Lesson:
    session: int
    console: Pass
    projector: Pass
    tables: list[dict[str, Pass]]  # By colour.


@contextmanager
def filling(data: Path) -> Iterator[None]:
    """Make a new data folder from this process's empty one, and turn the ORM on it."""
    connection.close()
    shutil.copytree(settings.DATA_DIR, data)
    empty = connection.settings_dict["NAME"]
    connection.settings_dict["NAME"] = data / Path(empty).name
    try:
        with transaction.atomic():
            yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = empty


def begin_lessons(tables: int) -> list[Lesson]:
    """Classes of eight tables, each with its own teacher, whose games have just started."""
    sizes = [min(TABLES_PER_CLASS, left) for left in range(tables, 0, -TABLES_PER_CLASS)]
    return [_begin_lesson(size) for size in sizes]


def past_lesson(tables: int = TABLES_PER_CLASS) -> Lesson:
    """A class that has played its games to the end."""
    lesson, chance = _begin_lesson(tables), Random(0)
    for pk in Session.objects.get(pk=lesson.session).tables.values_list("pk", flat=True):
        with changing_table(pk) as change:
            table = change.table(pk)
            assert table.game is not None
            while not table.game.position.over:
                action = pick(scenes.scene(table.game), table.game.position.colours, chance)
                moves.play(table, read_action(action), Actor.HOLDER, secrets.token_hex(8))
    with changing_session(lesson.session) as change:
        running.finish(change)
    return lesson


def year(lessons: int, tables: int) -> Lesson:
    """A class that has played one lesson, and then so many copies of it."""
    models: list[type[Model]] = [Session, Device, Game, Table, Place, Round, Event, ClassroomEvent]
    before = _last(models)
    lesson = past_lesson(tables)
    Session.objects.filter(pk=lesson.session).update(holds_code=False)  # Only one of a class may.
    after = _last(models)
    for _ in range(lessons - 1):
        shifts = {model: last - before[model] for model, last in _last(models).items()}
        for model in models:
            _copy(model, shifts, f"WHERE id > {before[model]} AND id <= {after[model]}")
    return lesson


def multiply_until(games: int) -> None:
    """Double every class, with its pupils, sessions and logs, until there are so many games."""
    models = [
        model for app in ("games", "classrooms") for model in apps.get_app_config(app).get_models()
    ]
    while Game.objects.count() < games:
        last = _last(models)
        for model in filter(last.get, models):
            _copy(model, last)


def _last(models: list[type[Model]]) -> dict[type[Model], int]:
    return {model: model._default_manager.aggregate(pk=Max("pk"))["pk"] or 0 for model in models}


def _copy(model: type[Model], last: dict[type[Model], int], where: str = "") -> None:
    table, fields = model._meta.db_table, model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    copies = ", ".join(_copy_of(field, last) for field in fields)
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} ({columns}) SELECT {copies} FROM {table} {where}")


def _copy_of(field: Field[object, object], last: dict[type[Model], int]) -> str:
    """In SQL, since the ORM would take minutes over a million events."""
    column = f'"{field.column}"'
    numbered = field.model if field.primary_key else field.related_model
    if isinstance(numbered, type) and last.get(numbered):
        return f"{column} + {last[numbered]}"
    return f"{column} || '-{last[field.model]}'" if field.unique else column


def _begin_lesson(tables: int) -> Lesson:
    teacher = get_user_model().objects.create_user(secrets.token_hex(8))
    school_class = SchoolClass.objects.create(teacher=teacher, name="CE2")
    session = Session.objects.create(school_class=school_class, holds_code=True)
    classmates: list[Pupil] = []
    with changing_session(session.pk):
        for number in range(1, tables + 1):
            table = session.tables.create(number=number)
            for first_name in FIRST_NAMES:
                classmates.append(pupil := names.new_pupil(school_class, classmates, first_name))
                pupil.save()
                session.places.create(pupil=pupil, table=table)

    with changing_session(session.pk) as change:
        passes = {}
        for table in change.tables:
            path = reverse("classrooms:tablet_live", args=[table.pk])
            for place in table.present:
                cookies = {access.DEVICE_COOKIE: secrets.token_urlsafe()}
                device = session.devices.create(token_hash=access.token_hash(cookies))
                claims.claim(change, place, device)
                passes[place.pk] = _pass(path, cookies)
        running.start(change, change.tables)
    tablets = [{place.colour: passes[place.pk] for place in one.present} for one in change.tables]

    client = Client()
    client.force_login(teacher)
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    cookies[access.PROJECTOR_COOKIE] = access.projector_pass(session)
    console, projector = (
        _pass(reverse(f"classrooms:{screen}_live", args=[session.pk]), cookies)
        for screen in ("console", "projector")
    )
    return Lesson(session.pk, console, projector, tablets)


def _pass(path: str, cookies: dict[str, str]) -> Pass:
    return Pass(path, "; ".join(f"{name}={value}" for name, value in cookies.items()))
