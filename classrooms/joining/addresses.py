"""The address at which tablets reach the site, which is seldom the one in the teacher's browser."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr
import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from classrooms.models import Preferences, SchoolClass

EVERY_ADDRESS = ("0.0.0.0", "::")
# Adapters are known by their name, and on Windows by their maker's description too.
VIRTUAL = re.compile(
    r"^(docker|veth|br-|bridge|virbr|vnic|vmenet|u?tun|tap|wg|ppp|ipsec|zt)|virtual|vbox|vmnet"
    r"|vmware|vpn|tap-windows|tunnel|wintun|tailscale|zerotier|anyconnect|fortinet|bluetooth",
    re.IGNORECASE,
)
WI_FI = re.compile(r"^wl|^en0\b|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)
# The address that Windows, macOS and Linux each take when they share their connection.
OWN_HOTSPOTS = {
    "192.168.137.1": re.compile(r"wi-fi direct|hosted network|\*", re.IGNORECASE),
    "192.168.2.1": re.compile("^bridge"),
    "10.42.0.1": WI_FI,
}


def network_hosts() -> list[str]:
    """This computer's addresses on its networks, the likeliest first."""
    # Windows lists an unplugged adapter with the address that it last had.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in (ip for ip in adapter.ips if ip.is_IPv4 and ip.nice_name not in down):
            address = IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_link_local):
                rank = _rank(f"{ip.nice_name} {adapter.nice_name}", str(address))
                found.append((rank, not address.is_private, str(address)))
    return [host for *_, host in sorted(found)]


def _rank(adapter: str, host: str) -> int:
    """Her own hotspot, which she turned on for the tablets; Wi-Fi; a cable; then the rest."""
    if host in OWN_HOTSPOTS and OWN_HOTSPOTS[host].search(adapter):
        return 0
    if VIRTUAL.search(adapter):
        return 3
    return 1 if WI_FI.search(adapter) else 2


def is_local(address: str) -> bool:
    """Whether an address, or its host alone, means "this same computer"."""
    domain, _ = split_domain_port(address.rpartition("//")[2])
    with suppress(ValueError):
        number = ip_address(domain.strip("[]"))
        return number.is_loopback or number.is_unspecified
    return domain.rpartition(".")[2] == "localhost"


def tablet_address(request: HttpRequest) -> str:
    """Such as "http://192.168.1.20:8000". Only with no network at all is it a local one."""
    if settings.SITE_URL:
        return str(settings.SITE_URL)
    host = request.get_host()
    if is_local(host) and (best := best_host(request.user.pk)):
        _, port = split_domain_port(host)
        host = best + (f":{port}" if port else "")
    return f"{request.scheme}://{host}"


def best_host(teacher: int | None) -> str:
    """The one that she picked or that a tablet reached, while this computer still has it."""
    hosts, saved = reachable_hosts(), Preferences.of(teacher).host
    return saved if saved in hosts else next(iter(hosts), "")


def remember_reached(request: HttpRequest, session: int) -> None:
    """A tablet has come with a valid code, which proves the address that it used."""
    host, _ = split_domain_port(request.get_host())
    if settings.SITE_URL or is_local(host) or request.META.get("REMOTE_ADDR") == host:
        return
    for teacher in SchoolClass.objects.filter(sessions=session).values_list("teacher", flat=True):
        if Preferences.of(teacher).host != host and host in reachable_hosts():
            Preferences.objects.update_or_create(teacher_id=teacher, defaults={"host": host})


def reachable_hosts() -> list[str]:
    """Of this computer's addresses, those that the server listens on."""
    hosts, listening = network_hosts(), settings.LISTEN_HOST
    return hosts if listening in EVERY_ADDRESS else [h for h in hosts if h == listening]


def join_link(address: str, code: str) -> str:
    return address + reverse("classrooms:join", args=[code])
