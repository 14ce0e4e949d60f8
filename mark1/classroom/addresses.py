"""The addresses at which the room may find this computer. They are read from the system, and nothing is sent."""

import platform
import re
import socket
import time
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import psutil

from .store import Store

LOOPBACK = "127.0.0.1"
FRESH_SECONDS = 5  # a laptop may change its network while the class runs
# What virtual machines, containers, WSL and VPNs call their networks, and how their adapters' own numbers begin.
PRIVATE_NAMES = re.compile(
    r"virtual|vbox|vmnet|vmware|vnic|veth|wsl|docker|podman|vpn|wireguard|tailscale|zerotier|anyconnect|nordlynx"
    r"|mullvad|warp|hamachi|^(br-|bridge1|virbr|lx[cd]|cni|u?tun|tap|wg|zt|ppp|ipsec|gpd|cscotun)",
    re.IGNORECASE,
)
PRIVATE_ADAPTERS = ("0a:00:27", "00:50:56:c0", "00:15:5d", "02:42", "00:ff", "00:05:9a", "00:09:0f", "02:50:41")
WIRELESS_NAMES = re.compile(r"^(wl|wi-?fi|en0$)", re.IGNORECASE)
VIRTUALBOX = IPv4Network("192.168.56.0/24")
CONTAINERS = IPv4Network("172.16.0.0/12")  # but some schools use these too


@dataclass(frozen=True)
class Address:
    host: str
    network: str  # the system's name for it, such as Wi-Fi


class Addresses:
    """Those at which the class can be joined. The invitation shows the first."""

    def __init__(self, store: Store, port: int, lan: bool) -> None:
        self._store = store
        self._port = port
        self.lan = lan
        self._found: list[Address] = []
        self._read_at = -float("inf")

    def all(self) -> list[Address]:
        """The teacher's choice comes first, or else the address that has followed it on the same network."""
        if self.lan and time.monotonic() - self._read_at > FRESH_SECONDS:
            self._found = lan_addresses()
            self._read_at = time.monotonic()
        host, network = self._store.chosen_address
        in_order = sorted(self._found, key=lambda address: (address.host != host, address.network != network))
        return in_order or [Address(LOOPBACK, "")]

    def links(self) -> list[str]:
        return [f"http://{address.host}:{self._port}" for address in self.all()]

    def choose(self, host: str) -> None:
        for address in self.all():
            if address.host == host:
                self._store.choose_address(address.host, address.network)


def lan_addresses() -> list[Address]:
    """The likeliest first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    doubts = {}
    for name, entries in psutil.net_if_addrs().items():
        adapter = next((entry.address for entry in entries if entry.family == psutil.AF_LINK), "")
        for entry in entries:
            if name in working and entry.family == socket.AF_INET and not IPv4Address(entry.address).is_loopback:
                doubts[Address(entry.address, name)] = _doubts(IPv4Address(entry.address), entry.netmask, name, adapter)
    return sorted(doubts, key=doubts.__getitem__)


def is_hidden_inside_wsl(address: Address) -> bool:
    """Unless it is told to mirror those of Windows, WSL has a network of its own."""
    return "microsoft" in platform.release().lower() and IPv4Address(address.host) in CONTAINERS


def _doubts(host: IPv4Address, netmask: str | None, name: str, adapter: str) -> tuple[bool, ...]:
    """Signs that the room cannot reach this address, the surest first."""
    is_known_as_private = (
        bool(PRIVATE_NAMES.search(name))
        or adapter.lower().replace("-", ":").startswith(PRIVATE_ADAPTERS)
        or host in VIRTUALBOX
    )
    is_a_tunnel = netmask == "255.255.255.255" or not adapter
    return (
        host.is_link_local,  # no router has answered
        is_known_as_private,
        is_a_tunnel,
        not WIRELESS_NAMES.search(name),  # the students' phones are on Wi-Fi
        host in CONTAINERS,
        not host.is_private,
        host.packed[0] == 10,  # a VPN's favourite
    )
