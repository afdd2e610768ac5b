"""The addresses by which others can reach this server."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

# Adapters of containers, virtual machines and VPNs, which a classroom cannot reach.
_VIRTUAL = re.compile(r"docker|veth|br-|bridge|virbr|vmnet|vmware|vbox|virtual|wsl|tun|tap|wg|zt|tailscale|cni", re.I)


def own_addresses() -> dict[str, str]:
    """This machine's, each with its adapter's name, and the likeliest first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    cards = [(name, card) for name, cards in psutil.net_if_addrs().items() if name in running for card in cards]
    found = [(name, ip_address(card.address)) for name, card in cards if card.family == socket.AF_INET]
    usable = [(name, address) for name, address in found if not (address.is_loopback or address.is_link_local)]
    return {str(address): name for name, address in sorted(usable, key=lambda card: bool(_VIRTUAL.search(card[0])))}


def is_loopback(host: str) -> bool:
    return bool(re.fullmatch(r"(.+\.)?localhost|127\.[0-9.]+|::1|0\.0\.0\.0", host))


def homes(reached: str, listening: str) -> dict[str, str]:
    """Where a link may point, each with its adapter. `reached` is the app's address in the user's own browser."""
    home = urlsplit(reached)
    if not is_loopback(home.hostname or "") or (listening != "0.0.0.0" and is_loopback(listening)):
        return {reached: ""}
    port = f":{home.port}" if home.port else ""
    offered = {
        home._replace(netloc=address + port).geturl(): adapter
        for address, adapter in own_addresses().items()
        if listening in ("0.0.0.0", "::", address)
    }
    return offered or {reached: ""}
