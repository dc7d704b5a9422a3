import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from debloc_site.accounts.models import Teacher
from debloc_site.data import upgrades


@pytest.fixture
def older_version(owner):
    """The database as it was one migration ago."""
    call_command("migrate", "sessions", "zero", verbosity=0)
    yield
    call_command("migrate", verbosity=0)


def test_a_backup_is_made_before_a_migration_and_restores_up_to_date(older_version, data_folder):
    earlier = set(data_folder.glob("backups/*"))
    call_command("migrate", verbosity=0)
    (made,) = set(data_folder.glob("backups/before-upgrade-*")) - earlier

    Teacher.objects.update(username="Somebody else")
    call_command("restore", made, "--overwrite")
    assert upgrades.is_current()
    assert Teacher.objects.get().username == "Marie"


def test_nothing_to_migrate_makes_no_backup(data_folder):
    call_command("migrate", verbosity=0)
    assert not list(data_folder.glob("backups/*"))


@pytest.mark.parametrize("command", [["migrate"], ["serve", "--host=127.0.0.1", "--port=0"]])
def test_data_from_a_newer_version_is_refused(command):
    recorder = MigrationRecorder(connection)
    recorder.record_applied("games", "9999_from_the_future")
    try:
        with pytest.raises(CommandError, match="newer version"):
            call_command(*command)
    finally:
        recorder.record_unapplied("games", "9999_from_the_future")


def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
