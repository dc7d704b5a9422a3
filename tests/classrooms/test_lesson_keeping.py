"""A table is kept in memory between moves, and never outlives what the database holds."""

import pytest
from django.db.models import F

from classrooms.lesson import keeping, moves, running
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


def test_what_a_table_stores_cannot_be_edited_behind_the_saving(table):
    table.earlier_towers, table.held = [["red"]], {"helping": False}
    with pytest.raises(AttributeError):
        table.earlier_towers[0].append("blue")
    with pytest.raises(AttributeError):
        table.talk.calls = ("red",)
    with pytest.raises(TypeError):
        table.held["helping"] = True


def test_talk_is_stored_as_it_always_was(table):
    stored = {
        "suggestions": [{"by": "red", "from": "base", "to": "r3"}],
        "answered": [[7, "helped"]],
    }
    Table.objects.update(talk=stored)
    Table.objects.get().save()
    assert Table.objects.get().talk.suggestions[0].start == "base"
    assert Table.objects.values_list("talk", flat=True).get().items() >= stored.items()


def test_a_change_made_behind_the_sites_back_is_seen_before_long(table, monkeypatch):
    Table.objects.update(paused=True)
    monkeypatch.setattr(keeping, "TRUSTED_SECONDS", 0)
    assert at_the_next_change(table).paused


def test_a_move_that_was_not_committed_is_forgotten(table):
    draw = next(table.game.position.players_actions())
    with pytest.raises(ZeroDivisionError), changing_table(table.pk) as change:
        moves.play(change.table(table.pk), draw, Actor.HOLDER)
        raise ZeroDivisionError

    game = at_the_next_change(table).game
    assert (game.version, game.position.phase) == (0, "draw")


def at_a_look(table):
    with keeping.looking_at(table.session_id) as (seen,):
        return seen


def test_a_console_looks_at_the_kept_table_until_another_worker_changes_it(table):
    assert at_a_look(table) is table
    Table.objects.update(paused=True, revision=F("revision") + 1)
    assert (read := at_a_look(table)).paused
    assert at_the_next_change(table) is read


def test_a_move_leaves_alone_the_table_that_a_console_is_looking_at(table):
    with keeping.looking_at(table.session_id):
        assert at_the_next_change(table) is not table
    assert at_a_look(table).revision == table.revision + 1


def test_a_table_that_was_being_looked_at_does_not_outlive_a_restore(table):
    with keeping.looking_at(table.session_id):
        Table.objects.update(paused=True)
        keeping.forget_all()
    assert at_the_next_change(table).paused


def test_only_so_many_tables_are_kept(table, teacher, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_KEPT", 1)
    at_the_next_change(make_session(teacher).tables.get())
    assert at_the_next_change(table) is not table
