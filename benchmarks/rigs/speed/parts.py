"""The measurements. Each starts its own servers, and returns its share of the figures."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from django.conf import settings
from django.urls import reverse

from benchmarks.rigs.speed import classroom, cluster, load, peers, school
from benchmarks.rigs.speed.sockets import Failed, Sockets, opening_sockets
from classrooms.models import Place
from debloc_site.demo.site import ThrowAwaySite
from games.engine.fields import Json

FLAT_OUT_TABLES, CLASS_TABLES, SCHOOL_TABLES = 32, 8, 250
REPORT_TABLES = (6, 60)
YEAR = 36  # Lessons.
REPORT_SECONDS = 300
PAST_GAMES = 10_000
EARLY_MOVE, LATE_MOVE = 10, 1000
WARM_UP_SECONDS = 4
HEATS = 5


@dataclass
class Site:
    """`debloc serve`, with lessons that are ready to play."""

    server: ThrowAwaySite
    lessons: list[school.Lesson]
    past: school.Lesson | None

    @property
    def pid(self) -> int:
        return self.server.process.pid

    async def enter(self, sockets: Sockets) -> list[classroom.GameTable]:
        return await classroom.enter(sockets, self.server.url, self.lessons)


@contextmanager
def debloc(folder: Path, tables: int, past_games: int = 0, shared: bool = False) -> Iterator[Site]:
    server = ThrowAwaySite(folder, settings.GAME_SEED)
    with school.filling(server.data):
        past = school.past_lesson() if past_games else None
        school.multiply_until(past_games)
        lessons = school.begin_lessons(tables)
    if shared:
        cluster.move(server)
    with server:
        yield Site(server, lessons, past)


async def flat_out(folder: Path, seconds: float) -> Json:
    """The three servers take turns in short heats, so that they meet the same machine."""
    with ExitStack() as running:
        servers: dict[str, Site | peers.Peer] = {
            "debloc": running.enter_context(debloc(folder / "debloc", FLAT_OUT_TABLES)),
            "floor": running.enter_context(peers.floor(folder / "floor", FLAT_OUT_TABLES)),
            "otree": running.enter_context(peers.otree(folder / "otree", FLAT_OUT_TABLES)),
        }
        heats: dict[str, list[tuple[float, float]]] = {name: [] for name in servers}
        for _ in range(HEATS):
            for name, server in servers.items():
                heats[name].append(await _heat(server, seconds / HEATS / len(servers)))
    middle = {name: sorted(results)[HEATS // 2] for name, results in heats.items()}
    return {
        "commands_per_s": {name: round(rate) for name, (rate, _) in middle.items()},
        "cpu_ms_per_command": {name: round(cpu, 2) for name, (_, cpu) in middle.items()},
    }


async def one_class(folder: Path, seconds: float) -> Json:
    with debloc(folder, CLASS_TABLES) as site:
        async with opening_sockets() as sockets:
            tables = await site.enter(sockets)
            await load.paced(tables, WARM_UP_SECONDS)
            return _latencies("class", await load.paced(tables, seconds))


async def class_with_pdfs(folder: Path, seconds: float) -> Json:
    with debloc(folder, CLASS_TABLES, past_games=CLASS_TABLES) as site:
        async with opening_sockets() as sockets:
            tables = await site.enter(sockets)
            await load.paced(tables, WARM_UP_SECONDS)
            assert site.past is not None
            playing, pdfs = asyncio.create_task(load.paced(tables, seconds)), 0
            while not playing.done():
                await asyncio.to_thread(_download_report, site.server, site.past)
                pdfs += 1
            return _latencies("class_with_pdfs", playing.result()) | {"pdfs": pdfs}


async def whole_school(folder: Path, seconds: float) -> Json:
    memory: list[float] = []

    async def watch_memory(pid: int) -> None:
        while True:
            memory.append(_megabytes(pid))
            await asyncio.sleep(seconds / 10)

    with debloc(folder, SCHOOL_TABLES) as site:
        async with opening_sockets() as sockets:
            tables = await site.enter(sockets)
            await load.paced(tables, WARM_UP_SECONDS)
            sockets.keep(watch_memory(site.pid))
            began, cpu = perf_counter(), _cpu_seconds(site.pid)
            taken = await load.paced(tables, seconds)
            share = (_cpu_seconds(site.pid) - cpu) / (perf_counter() - began)
            memory.append(_megabytes(site.pid))
    return _latencies("school", taken) | {
        "rss_mb": max(memory),
        "rss_mb_over_time": memory,
        "school_cpu_percent": round(100 * share),
    }


async def idle(folder: Path, seconds: float) -> Json:
    """What the school costs while nobody plays: every screen still sends its heartbeats."""
    with debloc(folder, SCHOOL_TABLES) as site:
        async with opening_sockets() as sockets:
            tablets = sum(len(table.tablets) for table in await site.enter(sockets))
            await asyncio.sleep(WARM_UP_SECONDS)
            began, cpu = perf_counter(), _cpu_seconds(site.pid)
            await asyncio.sleep(seconds / 2)
            share = (_cpu_seconds(site.pid) - cpu) / (perf_counter() - began)
    return {"idle_cpu_ms_per_tablet_second": round(1000 * share / tablets, 3)}


async def worker(folder: Path, seconds: float) -> Json:
    """Half a school on PostgreSQL and Redis: what each worker of a district has to do."""
    with debloc(folder, SCHOOL_TABLES // 2, shared=True) as site:
        async with opening_sockets() as sockets:
            tables = await site.enter(sockets)
            await load.paced(tables, WARM_UP_SECONDS)
            began, before = perf_counter(), cluster.cpu_seconds(site.pid)
            taken = await load.paced(tables, seconds)
            lasted, after = perf_counter() - began, cluster.cpu_seconds(site.pid)
    shares = {name: round(100 * (after[name] - before[name]) / lasted) for name in after}
    return _latencies("worker", taken) | {"worker_cpu_percent": shares}


async def long_game(folder: Path, seconds: float) -> Json:
    """The twenty moves from move 10 at eight tables, and from move 1,000 at eight others."""

    async def play_to(move: int, table: classroom.GameTable) -> None:
        table.manner = classroom.dawdle
        while table.moves < move - 1:
            await table.command()

    with debloc(folder, 2 * CLASS_TABLES) as site:
        async with opening_sockets() as sockets:
            tables = await site.enter(sockets)
            young, old = tables[:CLASS_TABLES], tables[CLASS_TABLES:]
            await asyncio.gather(*(play_to(LATE_MOVE, table) for table in old))
            await asyncio.gather(*(play_to(EARLY_MOVE, table) for table in young))
            early, late = await load.in_turn(young, old, rounds=20)
    return {"p50_ms": {"move_10": early.ms(50), "move_1000": late.ms(50)}}


async def full_database(folder: Path, seconds: float) -> Json:
    """The same games on an empty database and on a full one; then start-up on the full one."""
    with (
        debloc(folder / "empty", CLASS_TABLES) as new,
        debloc(folder / "full", CLASS_TABLES, PAST_GAMES) as old,
    ):
        async with opening_sockets() as sockets:
            tables = await new.enter(sockets), await old.enter(sockets)
            empty, full = await load.in_turn(*tables, rounds=100)
        starts = [_restart(old.server) for _ in range(HEATS)]
    return {
        "p50_ms": {"empty_database": empty.ms(50), "full_database": full.ms(50)},
        "start_up_s": round(median(starts), 2),
    }


async def reports(folder: Path, seconds: float) -> Json:
    """The first PDF comes a moment after the home page, as a teacher's would."""
    server = ThrowAwaySite(folder, settings.GAME_SEED)
    with school.filling(server.data):
        small, large = map(school.past_lesson, REPORT_TABLES)
        year = school.year(YEAR, REPORT_TABLES[0])
        of_the_year = _class_reports(year)
    with server:
        _fetch(server, small, reverse("classrooms:home"))
        await asyncio.sleep(WARM_UP_SECONDS)
        taken = {"first": _download_report(server, small)}
        for name, lesson in [("six_tables", small), ("sixty_tables", large)]:
            taken[name] = median(_download_report(server, lesson) for _ in range(HEATS))
        taken["class_year_uncounted"] = _download(server, year, of_the_year["class_year"])
        for name, path in of_the_year.items():
            taken[name] = median(_download(server, year, path) for _ in range(HEATS))
    return {"report_s": {name: round(time, 2) for name, time in taken.items()}}


async def ten_years(folder: Path, seconds: float) -> Json:
    """The most memory that the server and its workers hold, counting every lesson from its logs."""
    server = ThrowAwaySite(folder, settings.GAME_SEED)
    with school.filling(server.data):
        lesson = school.year(10 * YEAR, REPORT_TABLES[0])
        paths = _class_reports(lesson).values()
    most = 0.0
    with server:
        for path in paths:
            making = asyncio.create_task(asyncio.to_thread(_download, server, lesson, path))
            while not making.done():
                most = max(most, _megabytes(server.process.pid))
                await asyncio.sleep(0.05)
            making.result()
    return {"report_rss_mb": most}


PARTS: dict[str, Callable[[Path, float], Coroutine[None, None, Json]]] = {
    "flat-out": flat_out,
    "class": one_class,
    "pdfs": class_with_pdfs,
    "school": whole_school,
    "idle": idle,
    "long-game": long_game,
    "database": full_database,
    "reports": reports,
    "ten-years": ten_years,
}
# These need PostgreSQL and Redis, so they run only when named.
ON_REQUEST = {"worker": worker}


async def _heat(server: Site | peers.Peer, seconds: float) -> tuple[float, float]:
    """Commands a second, and the server's milliseconds of processor for each."""
    async with opening_sockets() as sockets:
        tables = await server.enter(sockets)
        began, cpu = perf_counter(), _cpu_seconds(server.pid)
        commands = await load.flat_out(tables, seconds)
        return commands / (perf_counter() - began), 1000 * (
            _cpu_seconds(server.pid) - cpu
        ) / commands


def _latencies(name: str, taken: load.Latencies) -> Json:
    return {
        "commands": {name: len(taken)},
        "p50_ms": {name: taken.ms(50)},
        "p99_ms": {name: taken.ms(99)},
        "worst_ms": {name: taken.ms(100)},
    }


def _class_reports(lesson: school.Lesson) -> dict[str, str]:
    pupil = Place.objects.filter(session=lesson.session).earliest("pk").pupil
    return {
        "class_year": reverse("reports:class_pdf", args=[pupil.school_class_id]),
        "pupil_year": reverse("reports:pupil_pdf", args=[pupil.pk]),
        "sentences_year": reverse("reports:sentences_pdf", args=[pupil.school_class_id]),
    }


def _download_report(server: ThrowAwaySite, lesson: school.Lesson) -> float:
    return _download(server, lesson, reverse("reports:session_pdf", args=[lesson.session]))


def _download(server: ThrowAwaySite, lesson: school.Lesson, path: str) -> float:
    """Returns the seconds from the request to the last byte."""
    began = perf_counter()
    if not _fetch(server, lesson, path).startswith(b"%PDF"):
        raise Failed("The report is not a PDF.")
    return perf_counter() - began


def _fetch(server: ThrowAwaySite, lesson: school.Lesson, path: str) -> bytes:
    request = Request(server.url + path, headers={"Cookie": lesson.console.cookies})
    with build_opener(ProxyHandler({})).open(request, timeout=REPORT_SECONDS) as response:
        return bytes(response.read())


def _restart(server: ThrowAwaySite) -> float:
    server.kill()
    began = perf_counter()
    server.start()
    return perf_counter() - began


def _cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def _megabytes(pid: int) -> float:
    server = psutil.Process(pid)
    resident = sum(one.memory_info().rss for one in [server, *server.children(recursive=True)])
    return round(resident / 1e6, 1)
