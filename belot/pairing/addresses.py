"""Where a phone can be reached. An address is kept as bytes, so only numbers can reach SDP."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

MAX_ADDRESSES = 4
PORTS = range(1024, 65536)

_IPV4 = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,3}){3}")
_IPV6 = re.compile(r"[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}")
_NAME = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
# Home routers, then an iPhone's hotspot. Mobile data and VPNs favour 10.
_LIKE_WIFI = ("192.168.", "172.20.10.", "172.", "10.", "")


class Kind(IntEnum):
    IPV4 = 0
    NAME = 1  # a browser that may not use the camera hides its address behind an mDNS name
    IPV6 = 2

    @property
    def size(self) -> int:
        return 4 if self is Kind.IPV4 else 16


class Address(NamedTuple):
    kind: Kind
    number: bytes
    port: int

    @property
    def host(self) -> str:
        if self.kind is Kind.IPV4:
            return ".".join(map(str, self.number))
        if self.kind is Kind.IPV6:
            return self.number.hex(":", 2)
        digits = self.number.hex()
        parts = digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]
        return "-".join(parts) + ".local"


def likeliest(places: Iterable[tuple[str, int]]) -> tuple[Address, ...]:
    """Of a browser's hosts and ports, the few that a phone on the same Wi-Fi should try."""
    found = (_address(host.lower(), port) for host, port in places if port in PORTS)
    return tuple(sorted(dict.fromkeys(filter(None, found)), key=_rank)[:MAX_ADDRESSES])


def _address(host: str, port: int) -> Address | None:
    if _IPV4.fullmatch(host) and max(numbers := [int(part) for part in host.split(".")]) < 256:
        return Address(Kind.IPV4, bytes(numbers), port)
    if _NAME.fullmatch(host):
        return Address(Kind.NAME, bytes.fromhex(host[:36].replace("-", "")), port)
    if _IPV6.fullmatch(host):
        head, _, tail = (re.findall("[0-9a-f]+", half) for half in host.partition("::"))
        groups = (*head, *["0"] * (8 - len(head) - len(tail)), *tail)
        return Address(Kind.IPV6, bytes.fromhex("".join(group.zfill(4) for group in groups)), port)
    return None


def _rank(address: Address) -> tuple[int, int]:
    return address.kind, [address.host.startswith(start) for start in _LIKE_WIFI].index(True)
