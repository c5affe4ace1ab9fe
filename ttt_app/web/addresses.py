"""The address to put in an invitation: one that the friend's device can reach."""

import ipaddress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno

from ttt_app.settings import Settings

# Likeliest to be the home network first; 172.16/12 is more often a container bridge.
_HOMES = ("192.168.", "10.")
_ROOT = Path("/")


class Link(NamedTuple):
    url: str
    is_local: bool  # it works on this computer alone

    @property
    def qr(self) -> str:
        # Choosing the best mask would take several times as long, for no gain on a screen.
        code = segno.make_qr(self.url, mask=2)
        return code.svg_data_uri(border=2, light="#fff", dark="#211d2e", omitsize=True)


def link_for_others(settings: Settings, own_url: str, path: str) -> Link:
    """`own_url` is how the inviter reached the server."""
    base = settings.public_url or own_url.rstrip("/")
    if not settings.public_url and _is_local(base):
        base = _network_url(settings) or base
    return Link(base + path, _is_local(base))


def own_addresses(settings: Settings) -> list[str]:
    host = "127.0.0.1" if _is_wildcard(settings.host) else settings.host
    found = (_url(host, settings.port), settings.public_url or _network_url(settings))
    return [url for url in dict.fromkeys(found) if url]


def is_own_origin(settings: Settings, origin: str, host: str) -> bool:
    """Whether a page from `origin` is one of ours, for a request sent to `host`."""
    return origin in (settings.public_url, f"http://{host}", f"https://{host}")


def _network_url(settings: Settings) -> str | None:
    if not _is_wildcard(settings.host):
        return None
    routed = _default_adapter()
    found = [
        (adapter.name != routed, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
        if _linux_says(f"sys/class/net/{adapter.name}/operstate") != "down"
    ]
    found.sort(key=lambda each: (each[0], [not each[1].startswith(home) for home in _HOMES]))
    return next((_url(ip, settings.port) for _is_aside, ip in found), None)


def _default_adapter() -> str | None:
    """The kernel lists its routes as adapter, destination and so on, the preferred one first."""
    routes = (line.split() for line in _linux_says("proc/net/route").splitlines())
    return next((route[0] for route in routes if route[1] == route[7] == "00000000"), None)


def _linux_says(path: str) -> str:
    """Nothing, on other systems."""
    try:
        return (_ROOT / path).read_text().strip()
    except OSError:
        return ""


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_wildcard(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def _is_local(url: str) -> bool:
    try:
        address = ipaddress.ip_address(urlsplit(url).hostname or "")
    except ValueError:
        return url.partition("//")[2].partition(":")[0].endswith("localhost")
    return address.is_loopback or address.is_unspecified
