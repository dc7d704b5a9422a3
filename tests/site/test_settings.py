import pytest
from django.core.exceptions import ImproperlyConfigured

from debloc_site import environment
from tests.site.processes import debloc, refusal


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    arguments = ("check", "--deploy", "--fail-level=WARNING")
    result = debloc(*arguments, data=tmp_path, DEBLOC_URL="https://debloc.example.org")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_bad_variable_gets_one_sentence_that_does_not_repeat_its_password(tmp_path):
    result = debloc("check", data=tmp_path, DEBLOC_DATABASE_URL="mysql://me:s3cret@127.0.0.1/db")
    assert "DEBLOC_DATABASE_URL must be" in refusal(result)
    assert "s3cret" not in result.stderr


@pytest.mark.parametrize(
    "url", ["school.test", "https://", "http://school.test:port", "http://school.test/debloc"]
)
def test_the_sites_address_must_be_a_whole_one_without_a_path(monkeypatch, url):
    monkeypatch.setenv("DEBLOC_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DEBLOC_URL must"):
        environment.origin(environment.address("DEBLOC_URL", "https", "http"))


def test_a_database_address_may_hold_escapes_and_options(monkeypatch):
    monkeypatch.setenv("URL", "postgresql://me:p%40ss@db.test:5433/debloc?sslmode=require")
    entry = environment.postgresql(environment.address("URL", "postgresql"))
    assert (entry["PASSWORD"], entry["PORT"], entry["NAME"]) == ("p@ss", 5433, "debloc")
    assert entry["OPTIONS"] == {"sslmode": "require"}


def test_a_changed_script_changes_the_build(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "board.js").write_text("one")
    before = environment.fingerprint(tmp_path)
    (tmp_path / "games" / "board.js").write_text("two")
    assert environment.fingerprint(tmp_path) != before
