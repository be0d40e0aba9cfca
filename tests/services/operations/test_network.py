"""Adapters, routes and names are all stand-ins: no real socket is opened."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from ifaddr import IP, Adapter

from kingscorner.services.operations import network
from kingscorner.web.links import for_another_device


@pytest.fixture
def computer(monkeypatch):
    """Takes the default route's address, and each adapter's name and `address/prefix`."""
    sockets = MagicMock(**{"gethostname.return_value": "Kitchen.lan"})
    probe = sockets.socket.return_value.__enter__.return_value
    monkeypatch.setattr(network, "socket", sockets)
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform="linux"))

    def plug_in(routed, adapters):
        probe.connect.side_effect = None if routed else OSError
        probe.getsockname.return_value = (routed, 50000)
        found = [
            Adapter(name, name, [IP(address, int(prefix or 24), name)])
            for name, text in ({"lo": "127.0.0.1"} | adapters).items()
            for address, _, prefix in [text.partition("/")]
        ]
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
        return probe

    return plug_in


def first():
    return network.addresses_for("0.0.0.0", 80)[0]


def test_the_default_route_decides_between_real_adapters_and_nothing_is_sent(computer):
    probe = computer("10.0.0.7", {"eth0": "192.168.1.2", "wlan0": "10.0.0.7"})
    assert first() == "http://10.0.0.7:80/"
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]


@pytest.mark.parametrize(
    ("name", "prefix"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", 24),
        ("Hyper-V Virtual Ethernet Adapter", 20),
        ("VMware Virtual Ethernet Adapter for VMnet8", 24),
        ("TAP-Windows Adapter V9", 24),
        ("WireGuard Tunnel", 24),
        ("bridge100", 24),
        ("utun4", 24),
        ("wg0", 24),
        ("docker0", 16),
        ("office", 32),
    ],
)
def test_a_virtual_adapter_loses_even_with_the_default_route(computer, name, prefix):
    computer("192.168.56.1", {name: f"192.168.56.1/{prefix}", "Intel(R) Wi-Fi 6": "10.0.0.7"})
    assert first() == "http://10.0.0.7:80/"


def test_a_hyper_v_switch_that_holds_the_real_network_is_found_by_its_route(computer):
    switch = "Hyper-V Virtual Ethernet Adapter"
    computer("172.30.0.9", {switch: "172.17.0.1", f"{switch} #2": "172.30.0.9"})
    assert first() == "http://172.30.0.9:80/"


def test_with_no_default_route_a_home_network_comes_first(computer):
    computer(None, {"eth0": "10.0.0.7", "wlan0": "192.168.1.2", "eth1": "169.254.3.3"})
    hosts = ("192.168.1.2", "10.0.0.7", "kitchen.local", "localhost")
    assert network.addresses_for("0.0.0.0", 80) == [f"http://{host}:80/" for host in hosts]


def test_with_no_network_or_one_host_there_is_one_address(computer):
    computer(None, {})
    assert network.addresses_for("0.0.0.0", 80) == ["http://localhost:80/"]
    assert network.addresses_for("::1", 80) == ["http://[::1]:80/"]


@pytest.mark.parametrize(
    ("answer", "names"), [("Anas-MacBook\n", ["http://anas-macbook.local:80/"]), ("", [])]
)
def test_a_mac_is_asked_for_its_local_name(computer, monkeypatch, answer, names):
    computer("10.0.0.7", {"en0": "10.0.0.7"})
    network.sys.platform = "darwin"
    commands = MagicMock(**{"run.return_value.stdout": answer})
    monkeypatch.setattr(network, "subprocess", commands)
    assert network.addresses_for("0.0.0.0", 80)[1:-1] == names
    assert commands.run.call_args.args[0][1:] == ["--get", "LocalHostName"]


def test_a_link_follows_the_computer_to_another_network_unless_an_address_is_set(computer, app):
    def link(origin="http://localhost:80"):
        with app.test_request_context(base_url=origin):
            return for_another_device("/join")

    assert link() == "http://localhost/join"
    app.config["LISTENS_ON"] = ("0.0.0.0", 80)
    for address in ("192.168.1.2", "10.0.0.7"):
        computer(address, {"wlan0": address})
        assert link() == f"http://{address}:80/join"
    assert link("http://den.test") == "http://den.test/join"
    app.config["ADDRESS"] = "http://kitchen.test/"
    assert link() == "http://kitchen.test/join"
