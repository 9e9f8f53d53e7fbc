"""One end of a link, taken from its own browser's SDP and written out for the other's."""

import re
from typing import NamedTuple

from belot.errors import Refusal
from belot.pairing.addresses import Address, likeliest

ID_BYTES = 4
FINGERPRINT_BYTES = 32
USER = "[A-Za-z0-9+/]{4,64}"
PASSWORD = "[A-Za-z0-9+/]{22,64}"

_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d{1,5}) typ host", re.I | re.M)
# The host starts DTLS, against custom: a guest that started would give up while it waits.
_SDP = """v=0
o=- 1 1 IN IP4 0.0.0.0
s=-
t=0 0
a=group:BUNDLE 0
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
c=IN IP4 0.0.0.0
a=mid:0
a=ice-ufrag:{user}
a=ice-pwd:{password}
a=ice-options:trickle
a=fingerprint:sha-256 {fingerprint}
a=setup:{setup}
a=sctp-port:5000
a=max-message-size:262144
""".replace("\n", "\r\n")


class Endpoint(NamedTuple):
    """`pairing` is the same at both ends: a guest's names the host's code that it answers."""

    is_host: bool
    pairing: bytes
    user: str
    password: str
    fingerprint: bytes
    addresses: tuple[Address, ...]

    @property
    def sdp(self) -> str:
        return _SDP.format(
            user=self.user,
            password=self.password,
            fingerprint=self.fingerprint.hex(":").upper(),
            setup="active" if self.is_host else "passive",
        )


def own_endpoint(sdp: str, answering: Endpoint | None) -> Endpoint:
    digits = _line(sdp, "fingerprint:sha-256 ", "[0-9A-Fa-f]{2}(?::[0-9A-Fa-f]{2}){31}")
    fingerprint = bytes.fromhex(digits.replace(":", ""))
    return Endpoint(
        is_host=answering is None,
        # Each connection has a certificate of its own.
        pairing=answering.pairing if answering else fingerprint[:ID_BYTES],
        user=_line(sdp, "ice-ufrag:", USER),
        password=_line(sdp, "ice-pwd:", PASSWORD),
        fingerprint=fingerprint,
        addresses=likeliest((host, int(port)) for host, port in _CANDIDATE.findall(sdp)),
    )


def _line(sdp: str, name: str, value: str) -> str:
    found = re.search(rf"^a={name}({value})\r?$", sdp, re.M)
    if not found:
        raise Refusal("pairing_unsupported")
    return found[1]
