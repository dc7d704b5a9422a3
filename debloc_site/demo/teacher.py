"""The teacher's part in a simulated lesson."""

from debloc_site.demo.browser import Browser
from debloc_site.demo.site import SiteFailed


def open_session(teacher: Browser, tables: int, players: int, level: str, language: str) -> str:
    """Fill in the form for a session without a class list. Returns the path of its console."""
    choices = {"tables": tables, "players": players, "level": level, "language": language}
    page = teacher.submit("/sessions/new/?class=", **choices)
    if not page.path.endswith("/console/"):
        raise SiteFailed(f"{page.path} answered {page.status}")
    return page.path


def download(teacher: Browser, path: str) -> bytes:
    page = teacher.get(path)
    if page.status != 200:
        raise SiteFailed(f"{page.path} answered {page.status}")
    return page.body
