"""Real servers on PostgreSQL and Redis, seen from outside: one with two workers, one beside it."""

import json
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from random import Random

import psycopg
import pytest
import redis
from django.urls import reverse

from classrooms import limits
from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from tests.lessons import phase, play_until
from tests.services import Nginx, PostgreSQL, Redis, free_port, wait_until
from tests.site.processes import PASSWORD, Server, Visitor, debloc, refusal

NEW_SESSIONS = """
import json
from tests.lessons import make_session
for _ in range(12):
    session = make_session(Teacher.objects.get(), level="discovery")
    places = list(session.places.values_list("pupil", flat=True))
    print(json.dumps([session.pk, session.tables.get().code, places]))
"""


class Cluster(ExitStack):
    def start(self, folder):
        self.folder, self.postgresql = folder, self.enter_context(PostgreSQL())
        self.redis = self.enter_context(Redis())
        self.database = self.postgresql.new_database()
        self.variables = {
            "DEBLOC_DATABASE_URL": self.database,
            "DEBLOC_REDIS_URL": self.redis.url,
            "DEBLOC_GAME_SEED": "tests",
        }
        self.main = self.enter_context(self.server("--workers=2"))
        self.beside = self.enter_context(self.server())
        self.owner = self.main.create_owner()
        made = self.debloc("shell", "--verbosity=0", "--command", NEW_SESSIONS)
        self.sessions = map(json.loads, made.stdout.splitlines())

    def server(self, *arguments, **options):
        return Server(self.folder / "data", *arguments, **self.variables, **options)

    def debloc(self, *arguments):
        return debloc(*arguments, data=self.folder / "data", **self.variables)

    def query(self, sql, *values):
        with psycopg.connect(self.database) as connection:
            return connection.execute(sql, values).fetchall()

    def workers(self):
        return [
            child
            for child in self.main.process.children()
            if "--multiprocessing-fork" in child.cmdline()
        ]

    def worker_of(self, screen):
        port = screen.socket.local_address[1]
        return next(
            worker
            for worker in self.workers()
            if any(link.raddr and link.raddr.port == port for link in worker.net_connections())
        )

    def move_to(self, worker, screen):
        """The system hands a connection to any worker that is awake."""
        others = [other for other in self.workers() if other != worker]
        for other in others:
            other.suspend()
        try:
            screen.hang_up()
            screen.refresh()
            assert self.worker_of(screen) == worker
        finally:
            for other in others:
                other.resume()


class Tablet(LiveScreen):
    """Remembers which of its commands the server acknowledged."""

    acknowledged = ()

    def send(self, command):
        answer = super().send(command)
        if answer["type"] == "done" and command["do"] == "act":
            self.acknowledged += (command["id"],)
        return answer


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster() as cluster:
        cluster.start(tmp_path_factory.mktemp("cluster"))
        yield cluster


@contextmanager
def started_table(cluster, teacher, browsers):
    session, code, places = next(cluster.sessions)
    with ExitStack() as screens:
        page = teacher.get(reverse("classrooms:console", args=[session])).path
        console = screens.enter_context(LiveScreen(teacher, page))
        link = reverse("classrooms:join", args=[code])
        tablets = [
            screens.enter_context(Tablet(browser, pupils.join(browser, link, pupil=pupil)))
            for browser, pupil in zip(browsers, places, strict=True)
        ]
        assert console.do("start")["type"] == "done"
        yield console, tablets


@pytest.fixture
def table(cluster):
    """Its three tablets are on three processes."""
    browsers = [Browser(server.url) for server in (cluster.main, cluster.main, cluster.beside)]
    with started_table(cluster, cluster.owner, browsers) as (console, tablets):
        for worker, tablet in zip(cluster.workers(), tablets[:2], strict=True):
            cluster.move_to(worker, tablet)
        play_until(tablets, phase("roll"))
        yield console, tablets


def next_roll(tablets):
    """Whose go it is, and their command."""
    roll = play_until(tablets, phase("roll"))["options"][0]["action"]
    for tablet in tablets:
        tablet.refresh()
    (mover,) = (tablet for tablet in tablets if roll["by"] in tablet.mine["seats"])
    return mover, mover.command("act", action=roll, **mover.seen())


def news_reaches_everybody(tablets):
    """Without the heartbeats that would make up for lost news."""
    mover, roll = next_roll(tablets)
    assert mover.send(roll)["type"] == "done"
    try:
        for tablet in set(tablets) - {mover}:
            view = {}
            while view.get("revision", 0) < mover.table["revision"]:
                view = json.loads(tablet.socket.recv(timeout=3)).get("table", {})
            assert view["game"] == mover.table["game"]
    except TimeoutError:
        return False
    return True


def play_through(cluster, console, tablets, trouble):
    """Every tablet plays on to the end while `trouble` strikes, and then nothing is missing."""
    game, before = tablets[0].table["game"]["id"], tablets[0].table["game"]["version"]
    with ThreadPoolExecutor() as threads:
        playing = [threads.submit(pupils.play, tablet, Random(1)) for tablet in tablets]
        console.wait(lambda: console.table["game"]["version"] > before + 3)
        trouble()
        for player in playing:
            player.result()
    log = cluster.query("SELECT command_id FROM games_event WHERE game_id = %s", game)
    assert sorted(id for (id,) in log) == sorted(id for t in tablets for id in t.acknowledged)
    console.wait(lambda: console.table["state"] == "over")
    assert all(tablet.table["game"] == console.table["game"] for tablet in tablets)
    assert console.table["game"]["version"] == len(log)


def test_a_tables_tablets_can_be_on_different_workers(table):
    assert news_reaches_everybody(table[1])


def test_commands_racing_on_different_servers_leave_one_event(cluster, table):
    _, tablets = table
    for _ in range(3):
        mover, roll = next_roll(tablets)
        elsewhere = Browser(({cluster.main.url, cluster.beside.url} - {mover.browser.site}).pop())
        for cookie in mover.browser.jar:
            elsewhere.jar.set_cookie(cookie)
        with (
            LiveScreen(elsewhere, reverse("classrooms:play", args=[mover.table["id"]])) as tab,
            ThreadPoolExecutor() as threads,
        ):
            rival = roll | {"id": roll["id"][::-1]}
            answers = threads.map(LiveScreen.send, [mover, tab], [roll, rival])
            assert sorted(answer["type"] for answer in answers) == ["done", "refused"]
        events = "SELECT count(*) FROM games_event WHERE game_id = %s AND number > %s"
        assert cluster.query(events, roll["game"], roll["version"]) == [(1,)]


def test_killing_a_worker_loses_nothing(cluster, table):
    console, tablets = table
    victim = cluster.worker_of(tablets[0])
    play_through(cluster, console, tablets, victim.kill)
    wait_until(lambda: not victim.is_running() and len(cluster.workers()) == 2)


def test_restarting_redis_loses_nothing_and_news_flows_again(cluster, table):
    console, tablets = table
    cluster.redis.stop()
    try:
        mover, roll = next_roll(tablets)
        assert mover.send(roll)["type"] == "done"
    finally:
        cluster.redis.start()
    assert any(news_reaches_everybody(tablets) for _ in range(4))
    play_through(cluster, console, tablets, lambda: cluster.redis.stop() or cluster.redis.start())


def test_a_crash_of_postgresql_shows_in_healthz_and_loses_nothing(cluster, table):
    def crash():
        cluster.postgresql.stop()
        try:
            assert cluster.beside.health() == 503
        finally:
            cluster.postgresql.start()

    play_through(cluster, *table, crash)
    wait_until(lambda: cluster.beside.health() == 200)


def test_throttles_are_shared(cluster):
    guessers = [Visitor(s.url, X_Forwarded_For="10.0.0.9") for s in (cluster.main, cluster.beside)]
    tries = [
        guessers[turn % 2].submit("/account/sign-in/", username="Marie", password="a guess").status
        for turn in range(6)
    ]
    assert tries == [200] * 5 + [429]

    here, there = guessers
    here.get("/j/")
    for cookie in here.jar:
        there.jar.set_cookie(cookie)
    codes = (f"/j/XXXX{a}{b}" for a in "CDFHJ" for b in "CDFHJ")
    for _ in range(limits.WRONG_CODES_PER_BROWSER):
        assert here.get(next(codes)).status == 404
    assert there.get(next(codes)).status == 429


def test_many_sockets_share_a_few_connections_to_redis(cluster, table):
    tablet = table[1][2]
    page = reverse("classrooms:play", args=[tablet.table["id"]])
    with redis.Redis.from_url(cluster.redis.url) as server, ExitStack() as tabs:
        before = server.info()["total_connections_received"]
        for _ in range(8):
            tabs.enter_context(LiveScreen(tablet.browser, page))
        assert server.info()["total_connections_received"] - before < 4


def test_a_game_is_played_through_nginx_with_tls(cluster):
    port = free_port()
    with Nginx(port) as nginx, cluster.server(port=port, DEBLOC_URL=nginx.url):
        tls = ssl.create_default_context(cafile=nginx.certificate)
        teacher, *browsers = (Browser(nginx.url, tls) for _ in range(4))
        teacher.submit("/account/sign-in/", username="Marie", password=PASSWORD)
        with started_table(cluster, teacher, browsers) as (console, tablets):
            play_until(tablets, phase("roll"))
            assert all(screen.socket for screen in (console, *tablets))
            play_through(cluster, console, tablets, lambda: None)
    assert all(cookie.secure for browser in (teacher, *browsers) for cookie in browser.jar)


def test_backups_point_to_pg_dump(cluster):
    assert "pg_dump" in refusal(cluster.debloc("backup", cluster.folder / "backup.zip"))
    assert "pg_dump" in cluster.owner.get("/backups/").text


def test_an_upgrade_waits_for_somebody_to_make_a_backup(cluster):
    older = {"data": cluster.folder / "data"}
    older["DEBLOC_DATABASE_URL"] = cluster.postgresql.new_database()
    assert debloc("migrate", "accounts", **older).returncode == 0
    assert "pg_dump" in refusal(debloc("serve", "--host=127.0.0.1", "--port=0", **older))
