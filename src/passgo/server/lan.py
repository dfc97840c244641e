"""Finding this machine's address on the local network, by asking only the operating system."""

import socket
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address

# Containers, virtual machines and tunnels, which no phone in the room can reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "tun", "utun", "tap", "wg")
_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR


def lan_address() -> str | None:
    return likeliest(interfaces())


def likeliest(found: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, address) pairs, the private address that most looks like a home's."""
    ranked = []
    for name, text in found:
        address = IPv4Address(text)
        if address.is_private and not (address.is_loopback or address.is_link_local):
            ranked.append((name.startswith(_VIRTUAL), not text.startswith("192.168."), address))
    return str(min(ranked)[2]) if ranked else None


def interfaces() -> Iterator[tuple[str, str]]:
    if sys.platform == "win32":
        # Windows answers for its own name from its list of adapters.
        with suppress(OSError):
            yield from (("", text) for text in socket.gethostbyname_ex(socket.gethostname())[2])
    else:
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(handle, _GET_ADDRESS, name.encode().ljust(64, b"\0"))
                    yield name, socket.inet_ntoa(answer[20:24])
