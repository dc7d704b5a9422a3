import re
from pathlib import Path
from urllib.parse import unquote, urljoin

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

from debloc_site.guide import to_html

pytestmark = pytest.mark.django_db

ROOT = Path(__file__).parents[2]
THE_COMPUTERS_WORDS = {
    "Python",
    "Dé-bloc",
    "Allow",
    "Autoriser",
    "Auto-Lock",
    "Verrouillage automatique",
}


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_anybody_reads_the_guide_in_their_language_and_its_links_and_pictures_work(
    client, language
):
    page = client.get(reverse("guide"), headers={"Accept-Language": language}).text
    (article,) = re.findall(rf'<article[^>]*lang="{language}">(.*)</article>', page, re.DOTALL)
    links = re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', article)
    assert links
    for link, anchor in links:
        target = client.get(urljoin(reverse("guide"), link), headers={"Accept-Language": language})
        assert target.status_code == 200, link
        assert not anchor or f'id="{unquote(anchor)}"' in target.text


@pytest.mark.parametrize(("language", "side"), [("en", "id"), ("fr", "string")])
def test_what_the_guide_puts_in_bold_is_written_on_a_screen(language, side):
    labels = set()
    for catalogue in ROOT.glob("debloc_site/locale/fr/LC_MESSAGES/*.po"):
        with catalogue.open("rb") as file:
            labels |= {getattr(message, side) for message in read_po(file)}
    guide = (ROOT / "docs" / f"guide.{language}.md").read_text(encoding="utf-8")
    quoted = set(re.findall(r"\*\*(.+?)\*\*", re.sub(r"\n *", " ", guide)))
    assert len(quoted) > 40
    assert quoted - labels - THE_COMPUTERS_WORDS == set()


def test_nothing_but_the_manual_is_served(client):
    assert client.get("/guide/..%2FREADME.md").status_code == 404
    assert client.get("/guide/missing.md").status_code == 404


def test_pictures_and_tables_keep_to_the_content_policy():
    html = to_html("## L'été\n![A tablet](images/tablet.png) [code](../games)\n\n|a|\n|-:|\n|1|")
    assert '<h2 id="lété">' in html
    assert f'src="{static("guide/tablet.png")}"' in html
    assert "style=" not in html
    assert "href=" not in html
