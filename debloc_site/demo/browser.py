"""Just enough of a browser: cookies, forms and redirects."""

from dataclasses import dataclass
from http.cookiejar import CookieJar
from ssl import SSLContext
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Page:
    url: str
    status: int
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    @property
    def path(self) -> str:
        return urlsplit(self.url).path


class Browser:
    def __init__(self, site: str, tls: SSLContext | None = None) -> None:
        self.site, self.tls = site, tls
        self.jar = CookieJar()
        self._opener = build_opener(
            ProxyHandler({}), HTTPSHandler(context=tls), HTTPCookieProcessor(self.jar)
        )

    def prefer(self, language: str) -> None:
        self._opener.addheaders = [("Accept-Language", language)]

    @property
    def cookies(self) -> dict[str, str]:
        return {cookie.name: cookie.value or "" for cookie in self.jar}

    def get(self, link: str) -> Page:
        return self._open(Request(urljoin(self.site, link)))

    def post(self, link: str, body: str, kind: str = "application/json") -> Page:
        """The browser must have seen a form before, as a real one would have."""
        token = self.cookies.get("csrftoken", "")
        headers = {"Content-Type": kind, "Origin": self.site, "X-CSRFToken": token}
        return self._open(Request(urljoin(self.site, link), body.encode(), headers))

    def submit(self, link: str, /, **fields: object) -> Page:
        """Open a page, and send its form."""
        url = self.get(link).url
        return self.post(url, urlencode(fields, doseq=True), "application/x-www-form-urlencoded")

    def _open(self, request: Request) -> Page:
        try:
            response = self._opener.open(request, timeout=PATIENCE_SECONDS)
        except HTTPError as error:
            response = error
        with response:
            return Page(response.url, response.status, response.read())
