"""The manual in docs/, as pages of the site: a classroom may have no internet."""

import re
from itertools import pairwise
from pathlib import PurePosixPath

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token


@login_not_required
@require_safe
def guide(request: HttpRequest, name: str = "") -> HttpResponse:
    """The teacher's guide in her language, or a page to which it links."""
    pages = {path.stem: path for path in settings.DOCS_DIR.glob("*.md")}
    if not name:
        name = translated if (translated := f"guide.{get_language()}") in pages else "guide.en"
    if name not in pages:
        raise Http404
    context = {
        "page": to_html(pages[name].read_text(encoding="utf-8")),
        "written_in": name.partition(".")[2] or "en",
    }
    return render(request, "guide.html", context)


def to_html(text: str) -> SafeString:
    markdown = MarkdownIt("js-default")  # With tables, and without raw HTML.
    tokens = markdown.parse(text)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = anchor(following.content)
        # An aligned column would be an inline style, which the content policy forbids.
        token.attrs.pop("style", None)
        for child in token.children or []:
            point_at_the_site(child)
    return SafeString(markdown.renderer.render(tokens, markdown.options, {}))


def anchor(heading: str) -> str:
    """As code hosts make them, so that one link works in both places."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def point_at_the_site(token: Token) -> None:
    if token.type == "image":
        picture = PurePosixPath(str(token.attrs["src"])).name
        token.attrs |= {"src": static(f"guide/{picture}"), "loading": "lazy"}
    elif (link := PurePosixPath(str(token.attrs.get("href")))).parent.name == "kits":
        token.attrs["href"] = static(f"guide/{link.name}")
    elif str(token.attrs.get("href")).startswith("../"):
        del token.attrs["href"]  # The rest of the repository is not on the site.
