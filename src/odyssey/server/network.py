"""Taking a port, and working out the address to share."""

import errno
import os
import socket
from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from odyssey.core.errors import InvalidInput, quoted

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "tun", "utun")


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise InvalidInput(f"There is no host {quoted(host)}. Try 127.0.0.1, or 0.0.0.0 for your network.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InvalidInput(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise InvalidInput(f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def own_url(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if ip_address(address).is_unspecified else address, port)


def network_url(listener: socket.socket) -> str | None:
    """Where other machines reach this listener, if they can."""
    if is_loopback(listener):
        return None
    address, port = listener.getsockname()[:2]
    return _url(_outward_address() if ip_address(address).is_unspecified else address, port)


def _outward_address() -> str:
    """The machine's address that other devices most likely reach: a real adapter's, on a home network if any."""
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), not address.ip.startswith("192.168."), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else socket.gethostname()


def checked_url(url: str, flag: str) -> str:
    """A site's address, as a browser would spell its origin."""
    try:
        parts = urlsplit(url.strip().lower())
        whole_site = parts.hostname and not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and whole_site and parts.port != 0:
            usual_port = ":443" if parts.scheme == "https" else ":80"
            return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
    except ValueError:
        pass
    raise InvalidInput(f"{flag} must be a site's address with no path, such as https://games.example.org.")


def in_both_families(networks: Iterable[str]) -> list[str]:
    """A listener on `::` sees an IPv4 caller as ::ffff:a.b.c.d."""
    found = [ip_network(network) for network in networks]
    mapped = [f"::ffff:{four.network_address}/{96 + four.prefixlen}" for four in found if four.version == 4]
    return [*map(str, found), *mapped]


def checked_proxy(proxy: str) -> str:
    try:
        network = ip_network(proxy.strip(), strict=False)
    except ValueError:
        raise InvalidInput(f"--trusted-proxy must be an IP address or a network, not {quoted(proxy)}.") from None
    return str(network)
