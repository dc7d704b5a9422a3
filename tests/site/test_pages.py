import gzip
import re
from pathlib import Path

import pytest
from django.conf import settings
from django.templatetags.static import static
from django.test import Client
from django.urls import path, reverse

from debloc_site import urls
from debloc_site.logs import DiscreetFormatter

pytestmark = pytest.mark.django_db


def failing_view(request, token):
    raise ValueError(request.GET["name"])


urlpatterns = [path("bug/<token>", failing_view), *urls.urlpatterns]
handler400, handler500 = urls.handler400, urls.handler500


def test_pages_allow_no_inline_script_no_frame_and_no_caching(client):
    page = client.get(reverse("accounts:login"), headers={"Host": "tablet.test:8000"})
    policy = page["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "connect-src 'self' ws://tablet.test:8000;" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert "no-store" in page["Cache-Control"]


def test_no_template_needs_what_the_policy_forbids():
    inline = re.compile(r"<script(?![^>]*\bsrc=)|<style|\s(style|on[a-z]+)=[\"']")
    templates = list(Path(settings.BASE_DIR, "templates").rglob("*.html"))
    assert templates
    assert [file.name for file in templates if inline.search(file.read_text("utf-8"))] == []


def test_scripts_travel_compressed_and_are_kept_until_the_next_upgrade(client):
    response = client.get(static("site/js/dom.js"), headers={"Accept-Encoding": "gzip"})
    assert b"export function" in gzip.decompress(response.getvalue())
    assert "immutable" in response["Cache-Control"]
    assert settings.BUILD in static("site/js/dom.js")
    assert client.get("/static/0123456789/site/js/dom.js").status_code == 404


def test_the_browser_gets_its_words_in_the_language_that_it_names(client):
    french = client.get(reverse("words", args=[settings.BUILD, "fr"]))
    assert french.json()["formats"]["DECIMAL_SEPARATOR"] == ","
    assert "immutable" in french["Cache-Control"]
    assert "immutable" not in client.get(reverse("words", args=["old", "fr"]))["Cache-Control"]
    assert client.get(reverse("words", args=[settings.BUILD, "xx"])).status_code == 404


def test_a_wrong_address_a_bad_request_and_a_stale_form_are_explained(client):
    stale = Client(enforce_csrf_checks=True).post(reverse("accounts:login"))
    for page, status, words in [
        (client.get("/no/such/page/here"), 404, "There is no page here"),
        (client.get("/", headers={"Host": "a b"}), 400, "could not read this request"),
        (stale, 403, "This page had expired"),
    ]:
        assert page.status_code == status
        assert words in page.text


@pytest.mark.urls(__name__)
def test_a_bug_gets_an_apology_and_a_log_without_names_or_tokens(as_owner, caplog):
    as_owner.raise_request_exception = False
    page = as_owner.get("/bug/s3cret", {"name": "Léa"})
    assert page.status_code == 500
    assert "Something went wrong" in page.text
    assert "Léa" not in page.text

    (logged,) = map(DiscreetFormatter().format, caplog.records)
    assert all(clue in logged for clue in ("500 at /bug/<token>", "failing_view", "ValueError"))
    assert "s3cret" not in logged
    assert "Léa" not in logged
