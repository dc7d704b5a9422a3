"""The address at which tablets reach the site, which is seldom the one in the teacher's browser."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

from classrooms.models import Preferences

EVERY_ADDRESS = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = ("docker", "veth", "br-", "vir", "vbox", "vmnet", "vmware", "tun", "tailscale")


def network_hosts() -> list[str]:
    """This computer's addresses on its networks, the likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, not address.is_private, str(address)))
    return [host for *_, host in sorted(found)]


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
    if is_local(host) and (hosts := reachable_hosts()):
        picked = Preferences.objects.filter(teacher=request.user.pk, host__in=hosts).first()
        _, port = split_domain_port(host)
        host = (picked.host if picked else hosts[0]) + (f":{port}" if port else "")
    return f"{request.scheme}://{host}"


def reachable_hosts() -> list[str]:
    """Of this computer's addresses, those that the server listens on."""
    hosts, listening = network_hosts(), settings.LISTEN_HOST
    return hosts if listening in EVERY_ADDRESS else [h for h in hosts if h == listening]


def join_link(address: str, code: str) -> str:
    return address + reverse("classrooms:join", args=[code])
