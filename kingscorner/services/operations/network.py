"""The addresses at which a tablet can reach this computer, found without contacting anyone."""

import socket
from ipaddress import ip_address

import ifaddr

_EVERY_INTERFACE = ("0.0.0.0", "::", "*")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "utun", "tun", "tailscale")


def addresses_for(host: str, port: int) -> list[str]:
    """The likeliest first."""
    hosts = [f"[{host}]" if ":" in host else host]
    if host in _EVERY_INTERFACE:
        # The .local name outlasts a change of address by the router, and so do its cookies.
        local_name = f"{socket.gethostname().split('.')[0].lower()}.local"
        on_the_network = _own_addresses()
        hosts = [*on_the_network, local_name, "localhost"] if on_the_network else ["localhost"]
    return [f"http://{name}:{port}/" for name in hosts]


def _own_addresses() -> list[str]:
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]
