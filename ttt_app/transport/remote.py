"""The address that a request comes from, as the limits count it."""

import ipaddress

from flask import Request


def address_of(sent: Request) -> str:
    """One household or school has a whole IPv6 /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(_without_port(sent.remote_addr or ""))
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def _without_port(address: str) -> str:
    """Some proxies forward 192.0.2.1:5000 or [2001:db8::1]:5000."""
    has_port = address.count(":") == 1 or "]:" in address
    return (address.rpartition(":")[0] if has_port else address).strip("[]")
