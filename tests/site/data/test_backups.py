import io
import os
import sqlite3
import zipfile
from contextlib import closing, nullcontext

import pytest
from django.contrib.auth import get_user
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from debloc_site.accounts.models import Teacher
from debloc_site.data import backups, restoring, running
from debloc_site.data.troubles import Refused
from tests.site.processes import debloc, refusal
from tests.site.released import RELEASES


def everything(path=None):
    with closing(sqlite3.connect(path or backups.live_file())) as database:
        return list(database.iterdump())


def names():
    return sorted(Teacher.objects.values_list("username", flat=True))


def zipped(database, key="k" * 64):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("debloc.sqlite3", database)
        archive.writestr("secret-key", key)
    return file.getvalue()


def database_in(backup):
    with zipfile.ZipFile(backup) as archive:
        return archive.read("debloc.sqlite3")


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaced(backup, data_folder):
    before = everything()
    Teacher.objects.create_user("Paul")
    call_command("restore", backup, "--overwrite")
    assert everything() == before

    (kept,) = data_folder.glob("backups/before-restore-*")
    call_command("restore", kept, "--overwrite")
    assert names() == ["Marie", "Paul"]


@pytest.mark.parametrize("empty_key", [False, True])
def test_a_new_computer_takes_over_the_accounts_and_the_key(backup, tmp_path, settings, empty_key):
    new = tmp_path / "new"
    if empty_key:
        new.mkdir()
        (new / "secret-key").touch()
    assert debloc("restore", backup, data=new).returncode == 0
    assert everything(new / "debloc.sqlite3") == everything()
    assert (new / "secret-key").read_text() == settings.SECRET_KEY


def test_a_backup_does_not_wait_for_a_move_nor_take_half_of_one(owner, tmp_path):
    with transaction.atomic():
        Teacher.objects.create_user("Paul")
        call_command("backup", tmp_path / "during.zip")
    call_command("restore", tmp_path / "during.zip", "--overwrite")
    assert names() == ["Marie"]


def test_restoring_never_overwrites_unasked(backup, colleague):
    with pytest.raises(CommandError, match="add --overwrite"):
        call_command("restore", backup)
    assert names() == ["Marie", "Paul"]


@pytest.mark.parametrize(("answer", "left"), [("yes", ["Marie"]), ("", ["Marie", "Paul"])])
def test_in_a_terminal_it_asks(backup, colleague, monkeypatch, answer, left):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stdin", Terminal(f"{answer}\n"))
    with nullcontext() if answer else pytest.raises(CommandError):
        call_command("restore", backup)
    assert names() == left


def test_the_command_does_not_restore_under_a_running_lesson(backup):
    with running.sole_use(), pytest.raises(CommandError, match="stop it first"):
        call_command("restore", backup, "--overwrite")


DAMAGES = {
    "empty": lambda backup: b"",
    "a class list": lambda backup: b"Lea;Martin\n",
    "cut short": lambda backup: backup.read_bytes()[:-200],
    "not a database inside": lambda backup: zipped(database=b"Lea;Martin\n" * 100),
    "an empty database inside": lambda backup: zipped(database=b""),
    "half a database inside": lambda backup: zipped(database=database_in(backup)[:40_960]),
    "no key": lambda backup: zipped(database=database_in(backup), key=""),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_backup_is_refused_untouched(backup, colleague, damage):
    before, damaged = everything(), DAMAGES[damage](backup)
    backup.write_bytes(damaged)
    with pytest.raises(CommandError, match="damaged, or is not"):
        call_command("restore", backup, "--overwrite")
    assert (everything(), backup.read_bytes()) == (before, damaged)


@settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(where=st.integers(-200, 200) | st.integers(0, 5000), change=st.integers(1, 255))
def test_a_changed_byte_is_refused_or_harmless(backup, where, change):
    content = bytearray(backup.read_bytes())
    content[where] ^= change
    try:
        with restoring.unpack(io.BytesIO(content)) as unpacked:
            assert everything(unpacked.database.settings_dict["NAME"]) == everything()
    except Refused as error:
        assert "backup" in str(error)


def test_a_backup_from_a_newer_version_is_refused(backup, colleague, tmp_path):
    newer = tmp_path / "newer.sqlite3"
    newer.write_bytes(database_in(backup))
    with closing(sqlite3.connect(newer)) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'games', '9999', '2099-01-01')"
        )
    backup.write_bytes(zipped(database=newer.read_bytes()))
    with pytest.raises(CommandError, match="newer version"):
        call_command("restore", backup, "--overwrite")
    assert names() == ["Marie", "Paul"]


def test_a_bug_in_a_migration_is_not_blamed_on_her_backup(owner, monkeypatch):
    monkeypatch.setattr("django.db.migrations.Migration.apply", lambda *arguments: {}["typo"])
    with pytest.raises(KeyError, match="typo"):
        call_command("restore", RELEASES[0].backup, "--overwrite")
    assert names() == ["Marie"]


def test_damaged_data_is_named_and_a_backup_mends_it(backup, tmp_path):
    data = tmp_path / "laptop"
    data.mkdir()
    (data / "debloc.sqlite3").write_bytes(b"scratched" * 1000)
    assert "debloc restore" in refusal(
        debloc("serve", "--host", "127.0.0.1", "--port", 0, data=data)
    )
    assert debloc("restore", backup, "--overwrite", data=data).returncode == 0
    assert next(data.glob("backups/*.damaged")).read_bytes() == b"scratched" * 1000
    assert everything(data / "debloc.sqlite3") == everything()


def test_a_backup_replaces_an_earlier_one_but_no_other_file(backup, colleague, tmp_path):
    earlier = backup.read_bytes()
    call_command("backup", backup)
    assert backup.read_bytes() != earlier

    (essay := tmp_path / "essay.txt").write_text("Once upon a time")
    for precious in essay, backups.live_file(), tmp_path:
        with pytest.raises(CommandError, match="choose another name"):
            call_command("backup", precious)
    assert essay.read_text() == "Once upon a time"


def test_a_missing_folder_or_file_gets_a_sentence(owner, tmp_path):
    with pytest.raises(CommandError, match="check that its folder exists"):
        call_command("backup", tmp_path / "usb stick" / "backup.zip")
    with pytest.raises(CommandError, match="There is no file"):
        call_command("restore", tmp_path / "backup.zip")


def test_a_backup_that_cannot_be_opened_is_not_called_damaged(owner, tmp_path):
    with pytest.raises(CommandError, match="cannot be opened"):
        call_command("restore", tmp_path / ("long" * 100))


def test_safety_copies_go_after_a_month(owner, data_folder):
    backups.keep_safety_copy("upgrade")
    os.utime(next(data_folder.glob("backups/*")), (0, 0))
    backups.keep_safety_copy("restore")
    backups.drop_old_safety_copies()
    assert [path.name.split("-")[1] for path in data_folder.glob("backups/*")] == ["restore"]


def test_what_a_crash_left_of_a_backup_goes_too(data_folder):
    (left := data_folder / "debloc-scratch-old").mkdir()
    (left / "debloc.sqlite3").write_text("Léa", encoding="utf-8")
    os.utime(left, (0, 0))
    with restoring.scratch_folder() as in_use:
        backups.drop_old_safety_copies()
        assert list(map(str, data_folder.iterdir())) == [in_use]


def test_the_owner_backs_up_and_restores_from_her_pages(as_owner):
    content = as_owner.post(reverse("backups:download")).getvalue()
    Teacher.objects.create_user("Paul")

    def upload(content, **fields):
        file = SimpleUploadedFile("backup.zip", content)
        return as_owner.post(reverse("backups:page"), {"file": file, **fields}, follow=True).text

    assert "required" in upload(content)
    assert "damaged" in upload(content[100:], overwrite="on")
    assert names() == ["Marie", "Paul"]
    assert "Sign in with the user name “Marie”" in upload(content, overwrite="on")
    assert names() == ["Marie"]
    assert get_user(as_owner).is_anonymous


def test_a_commit_survives_a_power_cut_and_an_erased_name_is_overwritten():
    with connection.cursor() as cursor:
        pragmas = ("journal_mode", "synchronous", "secure_delete")
        assert [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == ["wal", 2, 1]
