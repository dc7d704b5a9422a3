"""From the QR links to the report."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from django.urls import resolve, reverse

from classrooms.joining.addresses import join_link
from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from debloc_site.demo.site import SiteFailed, ThrowAwaySite
from debloc_site.demo.teacher import download, open_session

TABLES_AT_ONCE = 8


@dataclass(frozen=True)
class Scenario:
    tables: Sequence[Sequence[str]]  # The first names at each.
    level: str
    language: str
    seed: str


def hold(
    scenario: Scenario, site: ThrowAwaySite, built: Callable[[], object]
) -> Iterator[tuple[str, bytes]]:
    """Play the lesson, calling `built` at each tower, and yield the teacher's downloads by name."""
    teacher = site.first_teacher()
    teacher.prefer(scenario.language)
    page = open_session(
        teacher, len(scenario.tables), len(scenario.tables[0]), scenario.level, scenario.language
    )
    with LiveScreen(teacher, page, sockets=False) as console:
        tables = console.session["tables"]
        links = [join_link(site.url, console.staff[table]["code"]) for table in tables]

    # One after the other, so that of two namesakes the same one always comes second.
    seated = [_seat(site, link, names) for link, names in zip(links, scenario.tables, strict=True)]
    with LiveScreen(teacher, page) as console:
        console.do("start")
    with ThreadPoolExecutor(TABLES_AT_ONCE) as pool:
        games = [
            pool.submit(_play, tablets, Random(f"{scenario.seed} {number}"), built)
            for number, tablets in enumerate(seated)
        ]
    for game in games:
        game.result()

    session = resolve(page).kwargs["pk"]
    yield "report.pdf", download(teacher, reverse("reports:session_pdf", args=[session]))
    yield "turns.csv", download(teacher, reverse("reports:turns_csv", args=[session]))
    for number, table in enumerate(tables, 1):
        yield f"table-{number}.json", download(teacher, reverse("reports:record", args=[table, 1]))


def _seat(site: ThrowAwaySite, link: str, names: Sequence[str]) -> list[LiveScreen]:
    browsers = [(Browser(site.url), name) for name in names]
    return [LiveScreen(one, pupils.join(one, link, name=name)) for one, name in browsers]


def _play(tablets: list[LiveScreen], chance: Random, built: Callable[[], object]) -> None:
    with ExitStack() as switched_on:
        for tablet in tablets:
            switched_on.enter_context(tablet)
        for view in pupils.play_together(tablets, chance):
            for _ in view["game"]["recent"][-1].get("built", []):
                built()
        if tablets[0].table["state"] != "over":
            raise SiteFailed(f"table {tablets[0].table['number']} did not finish")
        for tablet in tablets:
            pupils.answer_questions(tablet, chance)
