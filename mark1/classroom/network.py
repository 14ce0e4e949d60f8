"""Where the server listens, and the address at which the room can find it."""

import socket
from ipaddress import IPv4Address

import psutil

from ..errors import Mark1Error, reason

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server((EVERY_NETWORK if lan else LOOPBACK, port), backlog=1024)
    except OSError as error:
        raise Mark1Error(f"Cannot listen on port {port}: {reason(error)}. Choose another with --port.") from None
    # Connections inherit this. Without it, the body of each small reply waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest first. They are read from the system, and nothing is sent."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    usable = sorted((address for address in found if not address.is_loopback), key=_unlikeliness)
    if not usable:
        raise Mark1Error("This computer is on no network. Join the room's Wi-Fi, or start a hotspot, and try again.")
    return [str(address) for address in usable]


def _unlikeliness(address: IPv4Address) -> tuple[bool, ...]:
    """Addresses that begin with 172 mostly belong to virtual machines, and those with 10 sometimes to a VPN."""
    first = address.packed[0]
    return address.is_link_local, first == 172, not address.is_private, first == 10
