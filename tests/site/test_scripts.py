import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.mark.skipif(sys.platform == "win32", reason="Needs sh.")
@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("fr_FR.UTF-8", ["Installation de Dé-bloc", "L’installation a échoué"]),
        ("de_DE.UTF-8", ["Installing Dé-bloc", "The installation failed"]),
    ],
)
def test_the_first_start_speaks_the_computers_language(tmp_path, locale, said):
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    programs = tmp_path / ".venv" / "bin"
    programs.mkdir(parents=True)
    (programs / "pip").touch()
    (programs / "python").symlink_to(shutil.which("false"))  # So the installation fails at once.
    environment = {"PATH": os.environ["PATH"], "LANG": locale, "PYTHONUTF8": "1"}
    run = subprocess.run([tmp_path / "scripts" / "run"], env=environment, capture_output=True)
    assert run.returncode == 1
    assert all(sentence in run.stderr.decode() for sentence in said)
