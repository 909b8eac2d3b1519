"""Choosing a port, and finding the addresses by which phones can reach it."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

# Browsers keep saves by address, so the default never varies.
DEFAULT_PORT = 8642
_PORTS_TO_TRY = 50


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """On exactly `port`, or else on the first free one from the default up."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    if port is not None:
        return socket.create_server((host, port))
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY):
        try:
            return socket.create_server((host, candidate))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    return socket.create_server((host, 0))


def lan_addresses() -> list[str]:
    """The likeliest first: homes use 192.168, offices 10, and containers 172."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [IPv4Address(text) for text in found if isinstance(text, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
