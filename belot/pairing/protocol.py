"""Pairing two phones: this one's code, and what the other's code says."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict


class OwnDescription(TypedDict):
    """The browser's local SDP. A guest also gives the host's code that it is `answering`."""

    sdp: Annotated[str, range(20_000)]
    answering: NotRequired[str]


class PairingCode(TypedDict):
    """A host's code and the reply to it share a `pairing`. An address is a host and a port."""

    code: str
    pairing: str
    addresses: Sequence[tuple[str, int]]


class ReadCodeRequest(TypedDict):
    """`text` was scanned or pasted. `own` are this phone's codes that still wait."""

    text: str
    isHost: bool
    own: Sequence[str]


class OtherPhone(PairingCode):
    sdp: str
