"""Serves each script and style sheet joined with all that it imports.

A tablet's page is some sixty small files, and on a poor Wi-Fi every six of them cost a round trip.
Joining them here, once for each process, spares developers a build step.
"""

import posixpath
import re
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.templatetags.static import static

from debloc_site.middleware import View, keep_for_good

NAME = re.compile(r"\w[\w/-]*\.(js|css)")
# Comments that begin a line, and indentation: a third of the weight.
REMARKS = re.compile(r"^[ \t]*(/\*.*?\*/|//[^\n]*)?[ \t]*\n?", re.MULTILINE | re.DOTALL)
IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
OTHER_FORM = re.compile(r"^(import|export)\b(?! \{\};).*|await import\(.*", re.MULTILINE)
CSS_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
CSS_URL = re.compile(r'url\("(\.[^"]+)"\)')


class Unjoinable(Exception):
    """Browser code that only separate modules could run."""


def serve_bundles(get_response: View) -> View:
    if settings.DEBUG:
        raise MiddlewareNotUsed  # The browser's debugger then shows the files as they are written.

    def middleware(request: HttpRequest) -> HttpResponseBase:
        name = request.path.removeprefix(str(settings.STATIC_URL))
        if request.method != "GET" or not NAME.fullmatch(name) or not finders.find(name):
            return get_response(request)
        join, kind = (script, "javascript") if name.endswith(".js") else (styles, "css")
        response = HttpResponse(join(name), f"text/{kind}; charset=utf-8")
        keep_for_good(response)
        return response

    return middleware


@cache
def styles(name: str) -> str:
    text = CSS_URL.sub(lambda url: f'url("{static(_beside(name, url[1]))}")', _source(name))
    return CSS_IMPORT.sub(lambda line: styles(_beside(name, line[1])), text)


@cache
def script(entry: str) -> str:
    """Each imported module runs in a function of its own, before those that import it."""
    imports, unread = {}, [entry]
    while unread:
        name = unread.pop()
        imports[name] = [_beside(name, path) for _, path in IMPORT.findall(_source(name))]
        unread += [other for other in imports[name] if other not in imports]
    try:
        *imported, _ = TopologicalSorter(imports).static_order()
    except CycleError as cycle:
        raise Unjoinable(f"These import each other: {', '.join(cycle.args[1])}") from None
    return "\n".join(["const $modules = {};", *map(_enclosed, imported), _linked(entry)])


def _enclosed(name: str) -> str:
    text = _linked(name)
    exports = ", ".join(export for _, export in EXPORT.findall(text))
    body = EXPORT.sub(r"\1", text)
    if other := OTHER_FORM.search(body):
        raise Unjoinable(f"{name} needs named imports and constant exports, not: {other[0]}")
    return f'$modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'


def _linked(name: str) -> str:
    def lookup(line: re.Match[str]) -> str:
        return f'const {line[1].replace(" as ", ": ")} = $modules["{_beside(name, line[2])}"];'

    text = IMPORT.sub(lookup, _source(name))
    return text.replace("import.meta.url", f'new URL("{static(name)}", import.meta.url).href')


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))


@cache
def _source(name: str) -> str:
    if not (path := finders.find(name)):
        raise Unjoinable(f"{name} is imported, but there is no such file.")
    return REMARKS.sub("", Path(path).read_text(encoding="utf-8"))
