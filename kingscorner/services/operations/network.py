"""The addresses at which a tablet can reach this computer, found without contacting anyone."""

import re
import socket
import subprocess
import sys
from ipaddress import ip_address

import ifaddr

_EVERY_INTERFACE = ("0.0.0.0", "::", "*")
# How Linux and macOS begin such an adapter's name, and then words in Windows's descriptions.
_VIRTUAL = re.compile(
    r"^(br-|bridge1\d\d|cni|cscotun|docker|feth|gpd|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth"
    r"|virbr|vme?net|vnic|wg|zt)"
    r"|anyconnect|fortinet|hamachi|nordlynx|tailscale|tunnel|virtual|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_BEYOND_ANY_NETWORK = ("203.0.113.1", 9)  # set aside for examples, so it is nobody's


def addresses_for(host: str, port: int) -> list[str]:
    """The likeliest first."""
    hosts = _hosts(host)
    if host in _EVERY_INTERFACE and hosts != ["localhost"]:
        # The .local name outlasts a change of address by the router, and so do its cookies.
        name = _local_name()
        hosts += [f"{name}.local", "localhost"] if name else ["localhost"]
    return [f"http://{name}:{port}/" for name in hosts]


def likeliest_address(host: str, port: int) -> str:
    return f"http://{_hosts(host)[0]}:{port}/"


def _hosts(host: str) -> list[str]:
    if host in _EVERY_INTERFACE:
        return _own_addresses() or ["localhost"]
    return [f"[{host}]" if ":" in host else host]


def _own_addresses() -> list[str]:
    """A real adapter counts for more than the default route, which a VPN may own."""
    is_virtual = {
        ip.ip: _is_virtual(adapter, ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    }
    routed = _default_route_address() if len(is_virtual) > 1 else None
    return sorted(
        is_virtual, key=lambda ip: (is_virtual[ip], ip != routed, not ip.startswith("192.168."), ip)
    )


def _is_virtual(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    has_no_neighbors = ip.network_prefix >= 30  # a tunnel, whatever it is called
    return has_no_neighbors or bool(_VIRTUAL.search(adapter.nice_name))


def _default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing: the system only chooses the address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_BEYOND_ANY_NETWORK)
            return str(probe.getsockname()[0])
    except OSError:  # a network with no way out
        return None


def _local_name() -> str:
    """A Mac's host name may come from the router, and is not the one that it answers to."""
    if sys.platform == "darwin":
        ask = ["/usr/sbin/scutil", "--get", "LocalHostName"]
        return subprocess.run(ask, capture_output=True, text=True).stdout.strip().lower()
    return socket.gethostname().split(".")[0].lower()
