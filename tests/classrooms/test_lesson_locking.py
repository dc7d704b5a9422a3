"""A table is kept in memory between moves, and never outlives what the database holds."""

from datetime import timedelta

import pytest
from django.db.models import F

from classrooms.lesson import locking, moves, running
from classrooms.lesson.changes import changing_session, changing_table
from classrooms.models import Table
from games.models import Actor
from tests.lessons import make_session


@pytest.fixture
def table(transactional_db, teacher):
    with changing_session(make_session(teacher).pk) as change:
        running.start(change, change.tables)
    return at_the_next_change(change.tables[0])


def at_the_next_change(table):
    with changing_table(table.pk) as change:
        return change.table(table.pk)


def test_a_table_that_nobody_else_has_changed_is_not_read_again(table):
    assert at_the_next_change(table) is table


def test_what_another_worker_has_changed_is_seen(table):
    Table.objects.update(paused=True, revision=F("revision") + 1)
    assert at_the_next_change(table).paused


def test_a_restored_table_is_told_from_a_kept_one_of_the_same_revision(table):
    Table.objects.update(paused=True, waiting_since=table.waiting_since - timedelta(days=1))
    assert at_the_next_change(table).paused


def test_a_change_made_behind_the_sites_back_is_seen_before_long(table, monkeypatch):
    Table.objects.update(paused=True)
    monkeypatch.setattr(locking, "TRUSTED_SECONDS", 0)
    assert at_the_next_change(table).paused


def test_a_move_that_was_not_committed_is_forgotten(table):
    draw = next(table.game.position.players_actions())
    with pytest.raises(ZeroDivisionError), changing_table(table.pk) as change:
        waiting_since = table.waiting_since
        moves.play(change.table(table.pk), draw, Actor.HOLDER)
        table.waiting_since = waiting_since
        raise ZeroDivisionError

    game = at_the_next_change(table).game
    assert (game.version, game.position.phase) == (0, "draw")


def test_only_so_many_tables_are_kept(table, teacher, monkeypatch):
    monkeypatch.setattr(locking, "MOST_KEPT", 1)
    at_the_next_change(make_session(teacher).tables.get())
    assert at_the_next_change(table) is not table
