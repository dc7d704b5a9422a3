import pytest
from django.core.management import call_command


@pytest.fixture(autouse=True)
def data_folder(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    return settings.DATA_DIR


@pytest.fixture
def backup(owner, tmp_path):
    path = tmp_path / "sauvegarde d'été.zip"
    call_command("backup", path)
    return path
