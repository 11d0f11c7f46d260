"""Host names, looked up once. The check for private addresses and the connection use the same answer."""

import asyncio
import ipaddress
import socket
from typing import Any

from aiohttp.abc import AbstractResolver, ResolveResult

_NAT64 = ipaddress.ip_network("64:ff9b::/96")


class Resolver(AbstractResolver):
    def __init__(self) -> None:
        self._known: dict[str, list[tuple[Any, ...]]] = {}

    async def _look_up(self, host: str) -> list[tuple[Any, ...]]:
        if host not in self._known:
            found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
            self._known.setdefault(host, list(found))
        return self._known[host]

    async def is_public(self, host: str) -> bool:
        """Whether every address of the host is a public one. Raises OSError if it has none."""
        return all(_is_public(address[0]) for *_, address in await self._look_up(host))

    async def is_private(self, host: str) -> bool:
        return not any(_is_public(address[0]) for *_, address in await self._look_up(host))

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        return [
            ResolveResult(
                hostname=host, host=address[0], port=port, family=kind, proto=proto, flags=socket.AI_NUMERICHOST
            )
            for kind, _, proto, _, address in await self._look_up(host)
        ]

    async def close(self) -> None:
        self._known.clear()


def _is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(int(address) & 0xFFFFFFFF) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    return address.is_global and not address.is_multicast
