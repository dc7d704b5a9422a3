"""Teachers install a wheel, which pip makes from a path, a zip file or a git URL."""

import re
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from django.conf import settings

from tests.services import program
from tests.site.processes import Server, Visitor


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The program, from a git URL, in an environment that borrows only our dependencies."""
    folder = tmp_path_factory.mktemp("installed")
    repository, git = folder / "repository", program("git", "git")
    junk = shutil.ignore_patterns(".*", "__pycache__", "*.mo", "node_modules", "tests")
    shutil.copytree(settings.BASE_DIR, repository, ignore=junk)
    shutil.copy(settings.BASE_DIR / ".gitignore", repository)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Release"]:
        subprocess.run([git, *identity, *step], cwd=repository, check=True, capture_output=True)

    venv.create(folder / "venv")
    packages = next((folder / "venv").rglob("site-packages"))
    # A folder that a .pth file names has its own left unread, so the checkout stays out of reach.
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--quiet"]
    install = [programs / "python", "-m", "pip", "install", *offline, f"git+{repository.as_uri()}"]
    subprocess.run(install, cwd=folder, check=True)
    shutil.rmtree(repository)
    return programs / "debloc", packages


def test_the_wheel_holds_every_file_that_the_site_reads(installed):
    _, packages = installed
    root, missing = settings.BASE_DIR, []
    for folder in "debloc_site", "games", "classrooms", "reports", "templates", "docs":
        for source in (root / folder).rglob("*.*"):
            if "__pycache__" not in source.parts and not source.name.startswith("."):
                name = source.relative_to(root)
                name = name.with_suffix(".mo") if name.suffix == ".po" else name
                name = Path("debloc_site", name) if folder in ("templates", "docs") else name
                missing += [] if (packages / name).exists() else [name]
    assert missing == []


def test_installed_outside_the_checkout_it_serves_its_pages_in_french(installed, tmp_path):
    command, _ = installed
    with Server(tmp_path / "data", command=[command], LANGUAGE="fr") as server:
        french = Visitor(server.url, Accept_Language="fr")
        page = french.get(server.welcome_link).text
        files = re.findall(r'"(/static/[^"#]+)', page)
        assert {french.get(file).status for file in files} == {200}
        assert "Marie" in server.create_owner().get("/account/settings/").text
        assert "Votre première séance" in french.get("/guide/").text
        assert "Create my account" not in page
        assert "is running" not in server.output
