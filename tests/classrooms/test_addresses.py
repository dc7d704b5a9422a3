"""Which of a laptop's addresses goes on the codes. No packet is sent to any of them."""

from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse
from ifaddr import IP, Adapter

from classrooms.joining import addresses
from tests.lessons import make_session

WI_FI = ("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "172.20.10.2")
DOCK = ("Ethernet 2", "Realtek USB GbE Family Controller", "10.1.0.9")
HOTSPOT = (
    "Connexion au réseau local* 2",
    "Microsoft Wi-Fi Direct Virtual Adapter",
    "192.168.137.1",
)
VPN = ("Ethernet 3", "TAP-Windows Adapter V9", "10.0.8.6")
HYPER_V = ("vEthernet (Default Switch)", "Hyper-V Virtual Ethernet Adapter", "10.0.9.1")


def unix(**hosts):
    return [(name, name, host) for name, host in hosts.items()]


@pytest.fixture
def laptop(monkeypatch, settings):
    settings.LISTEN_HOST = "0.0.0.0"

    def plug(*adapters, down=()):
        listed = [Adapter(name, kind, [IP(host, 24, name)]) for name, kind, host in adapters]
        states = {one[0]: SimpleNamespace(isup=one not in down) for one in adapters}
        monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
        monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    return plug


@pytest.mark.parametrize(
    "likeliest_first",
    [
        [HOTSPOT, WI_FI, DOCK, VPN, HYPER_V],
        unix(en0="192.168.1.20", en7="10.1.0.9", utun4="10.0.8.6", bridge100="192.168.64.1"),
        unix(bridge100="192.168.2.1", en0="192.168.1.20"),
        unix(wlp2s0="192.168.1.20", enp3s0="10.42.0.1", wg0="10.0.8.6", docker0="172.17.0.1"),
    ],
)
def test_wi_fi_and_her_own_hotspot_come_before_docks_vpns_and_bridges(laptop, likeliest_first):
    laptop(*reversed(likeliest_first), *unix(lo="127.0.0.1", en9="169.254.3.4"))
    assert addresses.network_hosts() == [host for *_, host in likeliest_first]


def test_an_unplugged_adapter_is_left_out_though_it_keeps_its_address(laptop):
    laptop(WI_FI, DOCK, HOTSPOT, down=[WI_FI, HOTSPOT])
    assert addresses.network_hosts() == [DOCK[2]]


def test_the_address_that_a_tablet_reached_is_kept_until_it_is_gone(laptop, client, teacher):
    session, dock = make_session(teacher), DOCK[2]
    client.force_login(teacher)

    def projected():
        url = reverse("classrooms:projector", args=[session.pk])
        return client.get(url, headers={"host": "localhost:8000"}).context["address"]

    def scan(code, at, by):
        Client(REMOTE_ADDR=by).get(f"/j/{code}", headers={"host": f"{at}:8000"})

    laptop(WI_FI, DOCK)
    scan("WRONG", at=dock, by="10.1.0.50")
    scan(session.code, at=dock, by=dock)  # The laptop itself proves nothing.
    assert projected() == f"http://{WI_FI[2]}:8000"
    scan(session.code, at=dock, by="10.1.0.50")
    scan(session.code, at="elsewhere.test", by="10.1.0.50")
    assert projected() == f"http://{dock}:8000"
    laptop(WI_FI, DOCK, down=[DOCK])
    assert projected() == f"http://{WI_FI[2]}:8000"
