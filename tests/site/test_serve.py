import asyncio
import http.client
import signal
import socket
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from debloc_site.desktop.windows_loop import accept_patiently
from debloc_site.server import listen
from tests.services import wait_until
from tests.site.processes import PASSWORD, Server, Visitor, debloc, refusal

RECORD = Path(__file__).parent.parent / "games" / "records" / "coop-000.json"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A first start, on a computer whose browser only notes what it is asked to open."""
    home = tmp_path_factory.mktemp("laptop")
    (home / "browser.py").write_text("import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))")
    (home / "opened").touch()
    browser = f'"{sys.executable}" "{home / "browser.py"}" "{home / "opened"}" %s'
    screen = {"DISPLAY": ":0", "BROWSER": browser}
    with Server(home / "données d'école", **screen) as server:
        server.screen = screen
        server.opened = lambda: (home / "opened").read_text().split()
        server.owner = server.create_owner()
        yield server


def test_the_first_start_opens_the_link_that_makes_her_account(server):
    assert wait_until(server.opened)[0] == server.welcome_link
    assert f"For the teacher: {server.url}/" in server.output
    assert "Marie" in server.owner.get("/account/settings/").text


def test_starting_twice_opens_the_running_site(server):
    again = debloc("serve", "--host=127.0.0.1", "--port=0", data=server.data, **server.screen)
    assert again.returncode == 0
    assert "already running" in again.stdout
    assert "welcome" not in again.stdout
    wait_until(lambda: f"{server.url}/" in server.opened())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's folder private itself")
def test_the_key_and_the_data_are_for_their_owner_alone(server):
    files = list(server.data.iterdir())
    assert {"secret-key", "debloc.sqlite3"} <= {file.name for file in files}
    assert [file.name for file in [server.data, *files] if file.stat().st_mode & 0o077] == []


def test_behind_a_proxy_a_lock_is_on_the_guessers_own_address(server):
    def sign_in(address, password):
        url = "/account/sign-in/?next=/account/settings/"
        return Visitor(server.url, X_Forwarded_For=address).submit(
            url, username="Marie", password=password
        )

    assert [sign_in("10.0.0.1", "a guess").status for _ in range(6)] == [200] * 5 + [429]
    assert sign_in("10.0.0.2", PASSWORD).url.endswith("/account/settings/")
    assert "Marie" not in server.output


def test_an_enormous_upload_is_refused_before_it_is_stored(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", "/account/sign-in/", headers={"Content-Length": str(10**10)})
    assert connection.getresponse().status == 413
    connection.close()


def test_ctrl_c_stops_it_quietly_and_she_is_still_signed_in_next_time(tmp_path):
    with Server(tmp_path / "data") as first:
        owner = first.create_owner()
        first.process.send_signal(signal.SIGINT)
        assert first.process.wait(timeout=30) == 0
        assert "Traceback" not in first.output
    with Server(tmp_path / "data", port=first.port) as second:
        assert "welcome" not in second.output
        assert owner.get("/account/settings/").url.endswith("/account/settings/")


def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = debloc("serve", "--host", "127.0.0.1", "--port", port, data=tmp_path)
    assert f"Port {port} is in use" in refusal(result)


@pytest.mark.parametrize(("host", "family"), [("127.0.0.1", "AF_INET"), ("::1", "AF_INET6")])
def test_a_program_that_holds_the_port_on_loopback_alone_is_noticed(host, family):
    with (
        socket.create_server((host, 0), family=getattr(socket, family)) as other,
        pytest.raises(CommandError, match="is in use"),
    ):
        listen("0.0.0.0", other.getsockname()[1]).close()


def test_a_client_that_resets_while_it_is_accepted_is_passed_over():
    outcomes = [OSError(22, "The network name is no longer available"), ConnectionResetError()]

    async def accept(listener):
        if outcomes:
            raise outcomes.pop()
        return "the next tablet"

    with socket.socket() as listener:
        assert asyncio.run(accept_patiently(accept, listener)) == "the next tablet"
    outcomes.append(ConnectionAbortedError())
    with pytest.raises(ConnectionAbortedError):  # It is closed, so the site is stopping.
        asyncio.run(accept_patiently(accept, listener))


@pytest.fixture
def unwritable(tmp_path):
    (tmp_path / "a file").touch()
    return tmp_path / "a file" / "data"


def test_an_unwritable_data_folder_gets_one_sentence(unwritable):
    assert "set DEBLOC_DATA" in refusal(debloc("serve", "--host=127.0.0.1", data=unwritable))


def test_replaying_a_record_needs_no_data_folder(unwritable):
    result = debloc("replay", RECORD, data=unwritable)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_command_that_needs_data_says_so_and_makes_none(tmp_path):
    assert "run debloc serve once" in refusal(debloc("changepassword", data=tmp_path / "data"))
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("argument", "advice"),
    [
        ("--workers=2", "need PostgreSQL and Redis"),
        ("--workers=0", "at least one"),
        ("--port=70000", "from 0 to 65535"),
    ],
)
def test_a_bad_value_is_refused(argument, advice):
    with pytest.raises(CommandError, match=advice):
        call_command("serve", "--host=127.0.0.1", argument)


def test_a_value_of_the_wrong_kind_gets_one_sentence(tmp_path):
    assert "--port" in refusal(debloc("serve", "--port", "eight", data=tmp_path))


def test_the_bare_command_shows_where_to_begin(tmp_path):
    assert "debloc serve" in debloc(data=tmp_path).stdout
