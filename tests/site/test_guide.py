import re
from urllib.parse import unquote, urljoin

import pytest
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

from debloc_site.guide import to_html

pytestmark = pytest.mark.django_db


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


def test_nothing_but_the_manual_is_served(client):
    assert client.get("/guide/..%2FREADME.md").status_code == 404
    assert client.get("/guide/missing.md").status_code == 404


def test_pictures_and_tables_keep_to_the_content_policy():
    html = to_html("## L'été\n![A tablet](images/tablet.png) [code](../games)\n\n|a|\n|-:|\n|1|")
    assert '<h2 id="lété">' in html
    assert f'src="{static("guide/tablet.png")}"' in html
    assert "style=" not in html
    assert "href=" not in html
