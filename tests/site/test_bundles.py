import gzip
import re
from pathlib import Path

import pytest
from django.conf import settings
from django.templatetags.static import static

from debloc_site import bundles

LINKED = re.compile(r"static '([^']+\.(?:js|css))'")


def test_every_script_and_style_sheet_of_a_page_comes_whole_in_one_request(client):
    templates = Path(settings.BASE_DIR, "templates").rglob("*.html")
    names = {name for file in templates for name in LINKED.findall(file.read_text("utf-8"))}
    assert {"classrooms/tablet/main.js", "site/css/site.css"} <= names

    for name in names:
        response = client.get(static(name), headers={"Accept-Encoding": "gzip"})
        body = response.content
        text = (gzip.decompress(body) if "Content-Encoding" in response else body).decode()
        assert not re.search(r"^@?import\b", text, re.MULTILINE), name
        assert "immutable" in response["Cache-Control"]


def test_a_font_is_still_found_from_the_sheet_that_took_its_rule(client):
    fonts = re.findall(r'url\("(.+?)"\)', client.get(static("site/css/site.css")).text)

    assert {client.get(font).status_code for font in fonts} == {200}


def test_a_developer_gets_the_files_as_they_are_written(client, settings):
    settings.DEBUG = True

    assert b'import { el } from "./dom.js";' in client.get(static("site/js/patch.js")).getvalue()


@pytest.mark.parametrize(
    ("case", "other", "cause"),
    [
        ("cycle", 'import { a } from "./entry.js";', "import each other"),
        ("variable", "export let b = 1;", "not: export let b = 1;"),
        ("star", 'import * as all from "./entry.js";', r"not: import \* as all"),
        ("typo", 'import { c } from "./gone.js";', "typo/gone.js is imported, but there is no"),
    ],
)
def test_a_module_that_would_break_once_joined_is_refused(settings, tmp_path, case, other, cause):
    settings.STATICFILES_DIRS = [(case, tmp_path)]
    (tmp_path / "entry.js").write_text('import { b } from "./other.js";')
    (tmp_path / "other.js").write_text(other)

    with pytest.raises(bundles.Unjoinable, match=cause):
        bundles.script(f"{case}/entry.js")


def test_the_tablets_code_crosses_a_poor_wifi_in_half_a_second():
    code = bundles.script("classrooms/tablet/main.js")
    code += bundles.styles("classrooms/tablet/css/tablet.css")

    assert len(gzip.compress(code.encode())) * 8 < 1_500_000 / 2
