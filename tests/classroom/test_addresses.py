"""The choice of an address for --lan. The networks are made up, and every server listens on loopback."""

import platform
import socket
from types import SimpleNamespace

import psutil
import pytest
from class_rigs import running, seen

from mark1.classroom import addresses, server

REAL = "a4:83:e7:01:02:03"


@pytest.fixture
def networks(monkeypatch):
    def have(*rows):
        """Each row has a network's name, this computer's address there, and its adapter's own number."""
        entries = {
            name: [
                SimpleNamespace(family=socket.AF_INET, address=host, netmask="255.255.255.0"),
                *([SimpleNamespace(family=psutil.AF_LINK, address=adapter)] if adapter else []),
            ]
            for name, host, adapter in [("lo", "127.0.0.1", ""), *rows]
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(entries, SimpleNamespace(isup=True)))

    monkeypatch.setattr(addresses, "FRESH_SECONDS", -1)
    return have


@pytest.mark.parametrize(
    "room",
    [("Wi-Fi", "10.20.1.7", REAL), ("Беспроводная сеть", "172.20.10.2", REAL), ("enp3s0", "10.0.0.9", REAL)],
    ids=["wireless", "hotspot", "wired"],
)
@pytest.mark.parametrize(
    "other",
    [
        ("Ethernet 2", "192.168.99.1", "0A-00-27-00-00-11"),
        ("Ethernet 3", "192.168.56.1", REAL),
        ("vEthernet (WSL)", "192.168.160.1", REAL),
        ("VMware Network Adapter VMnet8", "192.168.80.1", REAL),
        ("docker0", "172.17.0.1", REAL),
        ("virbr0", "192.168.122.1", REAL),
        ("bridge100", "192.168.64.1", REAL),
        ("utun4", "192.168.200.6", ""),
        ("school", "192.168.7.2", ""),
        ("Ethernet", "169.254.3.4", REAL),
    ],
    ids=lambda row: row[0],
)
def test_the_rooms_network_comes_first(networks, room, other):
    networks(other, room)
    assert [address.host for address in addresses.lan_addresses()] == [room[1], other[1]]


def test_the_board_offers_each_address_and_the_choice_lasts(networks, folder):
    networks(("Wi-Fi", "10.0.0.5", REAL), ("Ethernet", "192.168.1.7", REAL))
    with running(folder, lan=True) as room:
        first = seen(room, "invitation")
        assert [address["network"] for address in seen(room)["addresses"]] == ["Wi-Fi", "Ethernet"]
        for host in ("192.168.1.7", "not.this.computer"):
            room.teacher.ask("teacher/address", {"host": host})
        second = seen(room, "invitation")
        assert second["address"] == f"http://192.168.1.7:{room.port}" and second["picture"] != first["picture"]
    networks(("Wi-Fi", "10.0.0.6", REAL), ("Ethernet", "192.168.1.8", REAL))
    with running(folder, lan=True) as room:
        assert "192.168.1.8" in seen(room, "tray")["invitation"]
        networks(("Wi-Fi", "10.0.0.7", REAL))
        assert "10.0.0.7" in seen(room, "invitation")["address"]


def test_only_lan_listens_beyond_loopback(networks, folder, cli, monkeypatch):
    asked = []
    on_loopback = socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda at, **_: asked.append(at) or on_loopback(("127.0.0.1", 0)))
    monkeypatch.setattr(server, "serve", lambda *_: None)
    monkeypatch.setattr(platform, "release", lambda: "5.15-microsoft-standard-WSL2")
    networks(("docker0", "172.17.0.1", REAL), ("eth0", "192.168.1.7", REAL))
    assert "join at http://127.0.0.1:" in cli("class", folder).out
    said = cli("class", folder, "--lan").out
    assert "join at http://192.168.1.7:" in said and "WSL" not in said
    assert asked == [("127.0.0.1", 8060), ("0.0.0.0", 8060)]
    networks(("eth0", "172.28.3.4", "00:15:5d:01:02:03"))
    assert "inside WSL" in cli("class", folder, "--lan").out
    networks()
    assert cli("class", folder, "--lan").refused("no network")
