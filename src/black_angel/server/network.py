"""The addresses at which other devices can reach this computer."""

import ipaddress

import ifaddr

# Containers, virtual machines and VPNs, which a phone in the same room cannot reach.
_CONTAINERS = ("docker", "br-", "veth", "podman", "cni", "lxcbr", "lxdbr", "incusbr")
# A Mac numbers its virtual machines' bridges from bridge100. A bridge0 is a real network.
_MACHINES = ("virbr", "vmnet", "vmenet", "vnic", "vbox", "bridge10", "bridge11")
_VPNS = ("tun", "tap", "utun", "wg", "zt", "feth", "tailscale", "ipsec")
_VIRTUAL = _CONTAINERS + _MACHINES + _VPNS
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "hyper-v")


def url_of(host: str, port: int | None) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def addresses_for_others(host: str, bound: str, port: int | None) -> list[str]:
    """Returns the addresses for other devices, likeliest first. It sends nothing to find them."""
    address = ipaddress.ip_address(bound)
    if address.is_loopback:
        return []
    if not address.is_unspecified:
        return [url_of(host, port)]
    found = [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 == (address.version == 4)
    ]
    return [url_of(ip, port) for ip in likeliest_first(found)]


def likeliest_first(found: list[tuple[str, str]]) -> list[str]:
    """Returns the addresses of these (adapter name, address) pairs, likeliest to work first."""

    def doubt(pair: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, ip = pair[0].lower(), pair[1]
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        return virtual, not ip.startswith("192.168."), not ipaddress.ip_address(ip).is_private

    return [
        ip
        for _, ip in sorted(found, key=doubt)
        if not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)
    ]
