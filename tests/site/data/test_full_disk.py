import subprocess
import zipfile

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from debloc_site.accounts.models import Teacher
from debloc_site.data import backups
from tests.services import program
from tests.site.processes import DEBLOC, environment, refusal


@pytest.fixture
def full_disk(as_owner):
    """SQLite answers a cap on its pages with the same error as a full disk."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count=1")
    yield
    connection.close()


def test_a_full_disk_is_named_and_damages_nothing(as_owner, full_disk):
    as_owner.raise_request_exception = False
    for invited in range(100):
        page = as_owner.post(reverse("accounts:colleagues"), {"username": f"{invited:x<150}"})
        if page.status_code != 302:
            break
    assert page.status_code == 507
    assert "The disk is full" in page.text
    assert Teacher.objects.filter(is_superuser=False).count() == invited
    assert as_owner.get(reverse("accounts:colleagues")).status_code == 200


@pytest.fixture
def on_a_full_disk(backup, tmp_path):
    """Runs a command on her data, on a real disk of its own with not a byte free."""
    unshare, disk = program("unshare", "util-linux"), tmp_path / "disk"
    with zipfile.ZipFile(backup) as archive:
        archive.extractall(tmp_path / "her data")
    disk.mkdir()
    fill = 'mount -t tmpfs -o size=4m disk disk && cp "her data"/* disk && ! cp /dev/zero disk'
    script = [unshare, "--map-root-user", "--mount", "sh", "-c", f'{fill} 2>&- && exec "$@"', "sh"]
    if subprocess.run([*script, "true"], cwd=tmp_path).returncode:
        pytest.skip("needs user namespaces, to mount a small disk")
    return lambda *arguments: subprocess.run(
        [*script, *DEBLOC, *arguments],
        cwd=tmp_path,
        env=environment(disk),
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.sqlite
def test_her_data_leaves_a_full_disk_for_another(on_a_full_disk, tmp_path):
    assert "disk/b.zip can’t be written" in refusal(on_a_full_disk("backup", "disk/b.zip"))
    saved = on_a_full_disk("backup", "stick.zip")
    assert saved.returncode == 0, saved.stderr
    Teacher.objects.update(username="Somebody else")
    call_command("restore", tmp_path / "stick.zip", "--overwrite")
    assert Teacher.objects.get().username == "Marie"


@pytest.mark.sqlite
def test_downloading_a_backup_needs_no_room_in_the_data_folder(as_owner, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "nothing can be written here"
    (file := tmp_path / "b.zip").write_bytes(as_owner.post(reverse("backups:download")).getvalue())
    assert backups.is_backup(file)
